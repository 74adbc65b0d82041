import type { Catalogue } from "../catalogue.ts";
import { counted, listed, percent } from "./grammar.ts";

function won(winners: readonly string[]): string {
  return `${listed(winners)} ${winners.length > 1 ? "haben" : "hat"} gewonnen!`;
}

export const table: Catalogue["table"] = {
  unnamedSeat: (number) => `Gast ${number}`,
  tryCommand: (command) => `Probier \`${command}\``,
  settingUp: "🎲 Der Tisch wird vorbereitet…",
  live: "live",
  slow: "langsam",
  gameNumber: (number) => `Spiel ${number}`,
  commitment: (hash) => `Würfel-Prüfwert: ${hash}`,
  leftOut: (people) =>
    `Nicht dabei: ${counted(people, "Person, die hier nicht erwähnt werden will", "Personen, die hier nicht erwähnt werden wollen")}.`,
  dealtIn: (tags, starter) => `${tags} ${starter} bittet an den Würfeltisch!`,
  firstRound: (countdown) => `⏳ **Runde 1 beginnt ${countdown}**`,
  round: (number) => `Runde ${number}`,
  latestOnly: "-# Hier stehen nur die letzten Runden. Im Protokoll findest du alle.",
  skipped: "⏩ Zum Ende vorgespult. Im Protokoll steht jede Runde.",
  won,
  winners: (names) => `🏆 Sieg für ${listed(names)}`,
  // No space before the sign, since this shares a phone's line with dice and a name.
  chance(chance) {
    if (chance > 0 && chance < 0.01) return "**<1%**";
    return chance > 0.99 && chance < 1 ? "**>99%**" : `**${Math.round(chance * 100)}%**`;
  },
  chanceKey: "% ist die Siegchance",
  comeback: (name, chance, round) =>
    `📈 **Aufholjagd!** ${name} lag nach Runde ${round} bei ${percent(chance)}`,
  series: (scores) => `⚔️ Gesamtstand: ${scores}`,
  streak: (name, wins, game) => `🔥 ${name} hat bei ${game} **${wins}-mal in Folge** gewonnen`,
  rivals: (name, ahead, behind, rival) => `🤺 Ewiges Duell: ${name} **${ahead}:${behind}** ${rival}`,
  plainWin: (game, seats) => `${game}: ${won(seats.map((seat) => `Sitzplatz ${seat}`))}`,
  plainCancelled: (game) => `${game}: abgebrochen.`,
  plainCause: "Discord wollte dieses Spiel nicht anzeigen, vielleicht wegen eines Namens.",
  startingLate: "🎲 Dein Spiel wird vorbereitet. Es erscheint gleich hier.",
  previewsOff: "-# Keine Karte? Aktiviere Link-Vorschauen (Einstellungen, Chat).",
  pasteCommand: "Füg den ganzen Befehl ein: Jede lange Zahl darin wird wieder zur Erwähnung.",
};
