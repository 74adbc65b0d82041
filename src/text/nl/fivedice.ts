import type { Catalogue } from "../catalogue.ts";
import { counted, grouped, listed, oneDecimal, percent } from "./grammar.ts";

const help: Catalogue["fiveDice"]["help"] = {
  title: "🎲 Zo speel je Vijf Stenen",
  lines: [
    "Iedereen gooit vijf dobbelstenen en telt de score op bij het eigen totaal.",
    "Het spel stopt na de ronde waarin iemand het doel haalt. Het hoogste totaal wint.",
    "### Punten",
    "Vijf gelijke: **50**",
    "Full house: **25**",
    "Drie of vier gelijke: **som van alle vijf**",
    "Al het andere, ook een straat: **0**",
    "### Live: met vasthouden",
    "Je mag tot drie keer per beurt gooien. Tik op stenen om ze vast te houden, en gooi dan de rest of pas. Met een **Houd**-knop houd je vast en gooi je in één tik.",
    "### Probeer",
    "`/fivedice` race naar 200",
    "`/fivedice 100` een kortere race",
    "`/fivedice @a @b` met vrienden",
    "`/fivedice live @a` om de beurt, met knoppen",
    "`/fivedice slow @a` hetzelfde, maar dagenlang: 24 uur per worp, en vervalt na 14 stille dagen",
    "`/fivedice compact` één kort bericht",
    "`/fivedice demo` kijk hoe het huis speelt",
  ],
  footer:
    "Het doel ligt tussen 10 en 1000. Het huis vult een klassieke tafel aan tot vijf spelers, en een live tafel tot twee.",
};

export const fiveDice: Catalogue["fiveDice"] = {
  title: "Vijf Stenen",
  description: "Vijf dobbelstenen en een race naar 200 punten",
  optionHint: "100 @vriend (doel, vrienden). Ook: live, slow, compact, demo, help",
  summary: "`/fivedice @a`\nVijf dobbelstenen en een race naar 200.",
  help,
  scoring: "Vijf gelijke is 50 waard, een full house 25, drie of vier gelijke de som van de ogen, de rest 0.",
  hands: {
    "five of a kind": "vijf gelijke",
    "full house": "full house",
    "four of a kind": "carré",
    "three of a kind": "drie gelijke",
    nothing: "niets",
  },
  shortHands: {
    "five of a kind": "5 gelijke",
    "full house": "full house",
    "four of a kind": "carré",
    "three of a kind": "3 gelijke",
  },

  stakes: (target) => `Race naar **${grouped(target)}** punten`,
  luckyHeadline: "Vijf gelijke!",
  fiveOfAKindFor: (names) => `### 🔥 Vijf gelijke voor ${listed(names)}!`,
  nobodyScored: "-# Niemand scoorde.",
  takesLead: (name) => `👑 **${name} neemt de leiding**`,
  finalScore: (points, rounds) => `🏁 **${grouped(points)}** punten na ${counted(rounds, "ronde", "rondes")}`,

  lastRound: (total, name, needed) =>
    `🎯 **Laatste ronde!** Versla **${total}** (${name}): je hebt ${needed} nodig`,
  behind: (target: number, name: string, gap: number): string =>
    `🎯 Als eerste naar **${target}**: je staat ${gap} achter op ${name}`,
  firstTo: (target, total) => `🎯 Als eerste naar **${target}**: je hebt ${total}`,
  worth: (points, hand) => `Goed voor **${points}**: ${hand}`,
  worthNothing: "Voorlopig goed voor **0**",
  howToHold: "🔓 Tik op een cijfer om het vast te houden",
  keep: (dice) => `Houd ${dice.join(" ")}`,
  lastTurn: "-# Vorige beurt",
  holding: (dice) => `🔒 Vast: ${dice}`,
  hintStand: (points, chance) => `Pas met ${points} punten: je winkans is ${percent(chance)}.`,
  hintThrow: (kept, points, chance) =>
    kept.length > 0
      ? `Houd ${kept.join(" ")} vast en gooi de rest: je winkans is ${percent(chance)}, en de beurt levert gemiddeld ${oneDecimal(points)} punten op.`
      : `Gooi alle vijf: je winkans is ${percent(chance)}, en de beurt levert gemiddeld ${oneDecimal(points)} punten op.`,
};
