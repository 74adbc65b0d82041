import type { Catalogue } from "../catalogue.ts";
import { counted, decimal } from "./grammar.ts";

export const records: Catalogue["records"] = {
  modes: { classic: "Klassiek", live: "Live" },
  periods: { month: "deze maand", all: "aller tijden" },
  noneInDms:
    "Een privégesprek bewaart alleen het dagspel, en er is nog niets te zien. Probeer `/dice daily` of vraag het in een server.",
  whatCounts: (command) =>
    `Een spel telt mee zodra het met twee of meer mensen is uitgespeeld. Probeer \`/${command} @vriend\`.`,

  statsOf: (name) => `📊 **${name}** in deze server`,
  unnamedPlayer: "Die speler",
  youHaveNone: "Je hebt hier nog geen potjes op je naam staan.",
  theyHaveNone: (name) => `📊 ${name} heeft hier nog geen potjes die meetellen.`,
  career: (game, games) => `### ${game} · ${counted(games, "potje", "potjes")}`,
  won: (wins) => `**${decimal(wins)} gewonnen**`,
  byChance: (wins) => `${decimal(wins)} verwacht`,
  streak: (current, best) => `🔥 Reeks ${current} · record ${best}`,
  headToHead: (games) => `### Onderling · ${counted(games, "potje", "potjes")}`,
  ahead: (games, name) => `**${games}** keer ${name} hoger`,
  tied: (games) => `**${games}** keer gelijk`,
  diceThrown: (dice) => `${counted(dice, "dobbelsteen", "dobbelstenen")} gegooid`,

  leaderboard: "🏆 **Ranglijst**",
  allGames: "alle spellen",
  unknownPlayer: "Onbekende speler",
  noneThisMonth: (game) =>
    game
      ? `Er zijn hier deze maand geen potjes ${game} vastgelegd.`
      : "Er zijn hier deze maand geen potjes vastgelegd.",
  noneYet: (game) =>
    game ? `Er zijn hier nog geen potjes ${game} vastgelegd.` : "Er zijn hier nog geen potjes vastgelegd.",
  earlierMonths: "Kies voor eerdere maanden de periode ‘aller tijden’.",

  champions: "👑 **Kampioenen**",
  noChampions:
    "Hier zijn nog geen kampioenen. Win een `/mexico party` met vijf of meer spelers, of sta aan het eind van een maand bovenaan de ranglijst.",
  latestParties: "Laatste toernooien",
  partyWin: (name: string, seats: number, day: string): string =>
    `${day} ${name} won een toernooi met ${seats} spelers`,
  mostTitles: "Meeste titels",
  titles: (name, titles) => `${name} ${counted(titles, "titel", "titels")}`,
  moreMonths: (months) => `En ${counted(months, "eerdere maand", "eerdere maanden")}.`,
  deletedPlayer: "*Iemand (gegevens gewist)*",
  parties: "Toernooien",
  finalsReached: (finals: number): string => `🏁 **${counted(finals, "finale", "finales")}**`,
  titlesWon: (titles: number): string => `🏆 **${counted(titles, "titel", "titels")}**`,
  tooFewDice: "te weinig voor een oordeel",
  usualDice: "niets bijzonders",
  unusualDice: "**opvallend scheef**",
  monthLeaders: { classic: "Geluksvogels per maand", live: "Koplopers per maand: live" },
  boards: { classic: "Geluk (klassiek)", live: "Live" },
  leaderboardKeys: {
    classic: "Zeges boven verwachting, dan zeges/potjes. Alleen de dobbelstenen beslissen.",
    live: "Zeges boven verwachting, dan zeges/potjes. Vaker spelen levert niets op.",
  },
  wonOf: (wins: number, games: number): string =>
    `${decimal(wins)} van ${counted(games, "potje", "potjes")} gewonnen`,
  placeThisMonth: (place: number): string => `Plaats **${place}** deze maand`,
  unranked: "⏸️ Deze maand buiten de ranglijst",
  unrankedUntil: (day: string): string =>
    `⏸️ Na het wissen tot ${day} buiten de ranglijst. Potjes tot dan tellen voor geen enkele ranglijst.`,
  deletionUnranks:
    "Heb je hier resultaten, dan sta je daarna **tot volgende maand buiten de ranglijst** (UTC). Wat je tot dan speelt, ook het dagspel, telt nooit voor een ranglijst.",
};
