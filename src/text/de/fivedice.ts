import type { Catalogue } from "../catalogue.ts";
import { counted, grouped, listed, oneDecimal, percent } from "./grammar.ts";

const help: Catalogue["fiveDice"]["help"] = {
  title: "🎲 So geht Fünf Würfel",
  lines: [
    "Alle werfen fünf Würfel und zählen die Punkte zu ihrem Stand dazu.",
    "Das Spiel endet nach der Runde, in der jemand das Ziel erreicht. Wer die meisten Punkte hat, gewinnt.",
    "### Punkte",
    "Fünferpasch: **50**",
    "Full House: **25**",
    "Dreier- oder Viererpasch: **alle fünf Würfel zählen**",
    "Alles andere, auch Straßen: **0**",
    "### Live: mit Halten",
    "Du hast bis zu drei Würfe pro Zug. Tipp Würfel an, um sie zu halten, und wirf dann den Rest oder bleib. Ein **Halte**-Button hält und würfelt in einem.",
    "### Probier mal",
    "`/fivedice` Rennen bis 200",
    "`/fivedice 100` ein kürzeres Rennen",
    "`/fivedice @a @b` mit deinen Leuten",
    "`/fivedice live @a` reihum per Button",
    "`/fivedice slow @a` genauso, über Tage: 24 Stunden pro Wurf, Abbruch nach 14 Tagen Pause",
    "`/fivedice compact` eine kurze Nachricht",
    "`/fivedice demo` dem Haus zuschauen",
  ],
  footer:
    "Das Ziel liegt zwischen 10 und 1.000. Bots füllen einen klassischen Tisch auf fünf Plätze auf, einen Live-Tisch auf zwei.",
};

export const fiveDice: Catalogue["fiveDice"] = {
  title: "Fünf Würfel",
  description: "Fünf Würfel und ein Rennen bis 200 Punkte",
  optionHint: "100 @name (Ziel, deine Leute). Außerdem: live, slow, compact, demo, help",
  summary: "`/fivedice @a`\nFünf Würfel und ein Rennen bis 200.",
  help,
  scoring:
    "Ein Fünferpasch bringt 50, ein Full House 25, ein Dreier- oder Viererpasch die Augensumme, der Rest 0.",
  hands: {
    "five of a kind": "Fünferpasch",
    "full house": "Full House",
    "four of a kind": "Viererpasch",
    "three of a kind": "Dreierpasch",
    nothing: "nichts",
  },
  shortHands: {
    "five of a kind": "5er-Pasch",
    "full house": "Full House",
    "four of a kind": "4er-Pasch",
    "three of a kind": "3er-Pasch",
  },

  stakes: (target) => `Rennen bis **${grouped(target)}** Punkte`,
  luckyHeadline: "Fünferpasch!",
  fiveOfAKindFor: (names) => `### 🔥 Fünferpasch für ${listed(names)}!`,
  nobodyScored: "-# Niemand hat gepunktet.",
  takesLead: (name) => `👑 **${name} geht in Führung**`,
  finalScore: (points, rounds) =>
    `🏁 **${grouped(points)}** Punkte nach ${counted(rounds, "Runde", "Runden")}`,

  lastRound: (total, name, needed) =>
    `🎯 **Letzte Runde!** Schlag **${total}** (${name}): Du brauchst ${needed}`,
  behind: (target: number, name: string, gap: number): string =>
    `🎯 Ziel **${target}**: Du liegst ${gap} hinter ${name}`,
  firstTo: (target, total) => `🎯 Das Ziel ist **${target}**: Du hast ${total}`,
  worth: (points, hand) => `Bringt **${points}**: ${hand}`,
  worthNothing: "Bringt bisher **0**",
  howToHold: "🔓 Zum Halten eine Zahl antippen",
  keep: (dice) => `Halte ${dice.join(" ")}`,
  lastTurn: "-# Voriger Zug",
  holding: (dice) => `🔒 Gehalten: ${dice}`,
  hintStand: (points, chance) => `Bleib bei ${points}: Deine Siegchance beträgt ${percent(chance)}.`,
  hintThrow: (kept, points, chance) =>
    `${kept.length > 0 ? `Halte ${kept.join(" ")} und wirf den Rest.` : "Wirf alle fünf."} ` +
    `Deine Siegchance beträgt ${percent(chance)}, und der Zug bringt im Schnitt ${oneDecimal(points)} Punkte.`,
};
