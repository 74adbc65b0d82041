import type { Catalogue } from "../catalogue.ts";
import { counted, listed, percent } from "./grammar.ts";

export const table: Catalogue["table"] = {
  unnamedSeat: (number) => `Speler ${number}`,
  tryCommand: (command) => `Probeer \`${command}\``,
  settingUp: "🎲 De tafel wordt klaargezet…",
  live: "live",
  slow: "langzaam",
  gameNumber: (number) => `potje ${number}`,
  commitment: (hash) => `Vingerafdruk van de worpen: ${hash}`,
  leftOut: (people) =>
    `Weggelaten: ${counted(people, "persoon die hier niet getagd wil worden", "mensen die hier niet getagd willen worden")}.`,
  dealtIn: (tags, starter) => `${tags} ${starter} heeft je aan tafel gezet!`,
  firstRound: (countdown) => `⏳ **Ronde 1 begint ${countdown}**`,
  round: (number) => `Ronde ${number}`,
  latestOnly: "-# Hier zie je alleen de laatste rondes. In Verslag staan ze allemaal.",
  skipped: "⏩ Naar het einde gesprongen. In Verslag staat elke ronde.",
  won: (winners) =>
    winners.length > 1 ? `${listed(winners)} hebben gewonnen!` : `${listed(winners)} heeft gewonnen!`,
  winners: (names) => `🏆 ${names.length > 1 ? "Winnaars" : "Winnaar"}: ${listed(names)}`,
  chance(chance) {
    if (chance > 0 && chance < 0.01) return "**<1%**";
    return chance > 0.99 && chance < 1 ? "**>99%**" : `**${Math.round(chance * 100)}%**`;
  },
  chanceKey: "% is de kans om te winnen",
  comeback: (name, chance, round) =>
    `📈 **Wat een inhaalrace!** ${name} stond na ronde ${round} op ${percent(chance)}`,
  series: (scores) => `⚔️ Tussenstand: ${scores}`,
  streak: (name, wins, game) => `🔥 ${name} won **${wins} keer op rij** met ${game}`,
  rivals: (name, ahead, behind, rival) =>
    `🤺 Rivalen: ${name} **${ahead}–${behind}** ${rival}, over alle potjes`,
  plainWin(game, seats) {
    const winners = listed(seats.map((seat) => `Speler ${seat}`));
    return seats.length > 1 ? `${game}: ${winners} hebben gewonnen!` : `${game}: ${winners} heeft gewonnen!`;
  },
  plainCancelled: (game) => `${game}: geannuleerd.`,
  plainCause: "Discord wilde dit spel niet tonen, misschien vanwege een naam.",
  startingLate: "🎲 Je spel wordt klaargezet. Het verschijnt hier zo.",
  previewsOff: "-# Geen kaart? Zet linkvoorbeelden aan (Instellingen, Chat).",
  pasteCommand: "Plak het hele commando: elk lang getal erin wordt weer de tag van een vriend.",
};
