import type { Catalogue } from "../catalogue.ts";
import { counted, decimal } from "./grammar.ts";

export const records: Catalogue["records"] = {
  modes: { classic: "Classique", live: "En live" },
  periods: { month: "ce mois-ci", all: "depuis le début" },
  noneInDms:
    "Un MP ne garde que le défi du jour, et il n'y a encore rien à montrer. Essaie `/dice daily`, ou redemande sur un serveur.",
  whatCounts: (command) =>
    `Une partie compte une fois terminée, avec au moins deux personnes. Essaie \`/${command} @pote\`.`,

  statsOf: (name) => `📊 **${name}** sur ce serveur`,
  unnamedPlayer: "Cette personne",
  youHaveNone: "Tu n'as encore aucune partie enregistrée ici.",
  theyHaveNone: (name) => `📊 ${name} n'a encore aucune partie enregistrée ici.`,
  career: (game, games) => `### ${game} · ${counted(games, "partie")}`,
  won: (wins) => `**${decimal(wins)} ${wins < 2 ? "gagnée" : "gagnées"}**`,
  byChance: (wins) => `${decimal(wins)} selon le hasard`,
  streak: (current, best) => `🔥 Série de ${current} · record ${best}`,
  headToHead: (games) => `### Face-à-face · ${counted(games, "partie")}`,
  ahead: (games, name) => `**${games}** ${name} devant`,
  tied: (games) => `**${games}** à égalité`,
  diceThrown: (dice) => counted(dice, "dé lancé", "dés lancés"),

  leaderboard: "🏆 **Classement**",
  allGames: "tous les jeux",
  unknownPlayer: "Anonyme",
  noneThisMonth: (game) =>
    game
      ? `Aucune partie de ${game} n'est enregistrée ici ce mois-ci.`
      : "Aucune partie n'est enregistrée ici ce mois-ci.",
  noneYet: (game) =>
    game
      ? `Aucune partie de ${game} n'est encore enregistrée ici.`
      : "Aucune partie n'est encore enregistrée ici.",
  earlierMonths: "Pour les mois précédents, choisis la période «\u00a0depuis le début\u00a0».",

  champions: "👑 **Palmarès**",
  noChampions:
    "Pas encore de palmarès ici. Gagne un `/mexico party` à cinq ou plus, ou finis un mois en tête du classement.",
  latestParties: "Derniers tournois",
  partyWin: (name: string, seats: number, day: string): string =>
    `${day} ${name} a gagné un tournoi à ${seats} personnes`,
  mostTitles: "Le plus de titres",
  titles: (name, titles) => `${name} ${counted(titles, "titre")}`,
  moreMonths: (months) => `Et ${counted(months, "mois plus ancien", "mois plus anciens")}.`,
  deletedPlayer: "*Quelqu'un (résultats supprimés)*",
  parties: "Tournois",
  finalsReached: (finals: number): string => `🏁 **${counted(finals, "finale")}**`,
  titlesWon: (titles: number): string => `🏆 **${counted(titles, "titre")}**`,
  tooFewDice: "trop peu pour juger",
  usualDice: "rien d'inhabituel",
  unusualDice: "**écart inhabituel**",
  monthLeaders: { classic: "Les plus chanceux par mois", live: "En tête par mois, en live" },
  boards: { classic: "Chance (classique)", live: "En live" },
  leaderboardKeys: {
    classic: "Victoires au-delà du hasard, puis victoires/parties. Seuls les dés décident.",
    live: "Victoires au-delà du hasard, puis victoires/parties. Jouer plus ne rapporte rien.",
  },
  wonOf: (wins: number, games: number): string =>
    `Victoires\u00a0: ${decimal(wins)} sur ${counted(games, "partie", "parties")}`,
  placeThisMonth: (place: number): string => `Place **${place}** ce mois-ci`,
  unranked: "⏸️ Hors classement ce mois-ci",
  unrankedUntil: (day: string): string =>
    `⏸️ Hors classement jusqu'au ${day}, après une suppression. D'ici là, les parties ne comptent dans aucun classement.`,
  deletionUnranks:
    "Si tu as des résultats ici, tu seras ensuite **hors classement jusqu'au mois prochain** (UTC). Ce que tu joues d'ici là, défi du jour compris, ne comptera dans aucun classement.",
};
