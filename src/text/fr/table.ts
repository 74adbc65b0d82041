import type { Catalogue } from "../catalogue.ts";
import { counted, listed, percent, withPercentSign } from "./grammar.ts";

export const table: Catalogue["table"] = {
  unnamedSeat: (number) => `Place ${number}`,
  tryCommand: (command) => `Essaie \`${command}\``,
  settingUp: "🎲 On prépare la table…",
  live: "live",
  slow: "partie lente",
  gameNumber: (number) => `partie ${number}`,
  commitment: (hash) => `Empreinte des dés\u00a0: ${hash}`,
  leftOut: (people) =>
    `On joue sans ${counted(people, "personne qui refuse", "personnes qui refusent")} les mentions ici.`,
  dealtIn: (tags, starter) => `${tags} ${starter} t'a gardé une place à table\u00a0!`,
  firstRound: (countdown) => `⏳ **La manche 1 commence ${countdown}**`,
  round: (number) => `Manche ${number}`,
  latestOnly: "-# Seules les dernières manches s'affichent ici. Elles sont toutes dans Historique.",
  skipped: "⏩ Directement à la fin. Toutes les manches sont dans Historique.",
  won: (winners) => `${listed(winners)} ${winners.length > 1 ? "ont" : "a"} gagné la partie\u00a0!`,
  winners: (names) => `🏆 Victoire\u00a0: ${listed(names)}`,
  chance(chance) {
    if (chance > 0 && chance < 0.01) return `**<${withPercentSign(1)}**`;
    if (chance > 0.99 && chance < 1) return `**>${withPercentSign(99)}**`;
    return `**${withPercentSign(Math.round(chance * 100))}**`;
  },
  chanceKey: "Le % indique les chances de gagner",
  comeback: (name, chance, round) =>
    `📈 **Quelle remontée\u00a0!** ${name} était à ${percent(chance)} après la manche ${round}`,
  series: (scores) => `⚔️ Série\u00a0: ${scores}`,
  streak: (name, wins, game) => `🔥 ${name} a gagné **${wins} parties d'affilée** (${game})`,
  rivals: (name, ahead, behind, rival) =>
    `🤺 Rivalité\u00a0: ${name} **${ahead}–${behind}** ${rival}, depuis le début`,
  plainWin: (game, seats) =>
    seats.length > 1
      ? `${game}\u00a0: les places ${listed(seats.map(String))} ont gagné la partie\u00a0!`
      : `${game}\u00a0: la place ${listed(seats.map(String))} a gagné la partie\u00a0!`,
  plainCancelled: (game) => `${game}\u00a0: partie annulée.`,
  plainCause: "Discord a refusé d'afficher cette partie, peut-être à cause d'un nom.",
  startingLate: "🎲 Ta partie se prépare. Elle arrive ici dans un instant.",
  previewsOff: "-# Pas de carte\u00a0? Active les aperçus de liens (Paramètres, Discussion).",
  pasteCommand: "Colle la commande entière\u00a0: chaque long nombre y redevient une mention.",
};
