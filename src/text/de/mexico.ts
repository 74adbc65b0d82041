import { type Chips, ONE_CHIP } from "../../engine/chips.ts";
import type { Catalogue } from "../catalogue.ts";
import { amount, counted, listed, percent } from "./grammar.ts";

const help: Catalogue["mexico"]["help"] = {
  title: "🌶️ So geht Mexico",
  lines: [
    "Alle werfen zwei Würfel. Der höhere ist der Zehner, 4 und 5 ergibt also **54**.",
    "Der niedrigste Wurf zahlt den Einsatz in den Pott. Ohne Chips bist du raus, und wer übrig bleibt, gewinnt.",
    "Haben mehrere den niedrigsten Wurf, gehen sie ins Stechen.",
    "### Von hoch nach niedrig",
    "🥇 **21**, genannt Mexico",
    "🥈 Päsche, **66** bis **11**",
    "🥉 Der Rest, **65** bis **31**",
    "### Live: Kneipenregeln",
    "Wer vorlegt, würfelt bis zu dreimal, die anderen dann höchstens genauso oft. Nur der letzte Wurf zählt.",
    "Eine vorgelegte 21 verdoppelt den Einsatz, und die nächste Person legt vor. Wer verliert, legt in der nächsten Runde vor.",
    "### Probier mal",
    "`/mexico` Buy-in 25, Einsatz 5",
    "`/mexico 10 5` Buy-in 10, Einsatz 5",
    "`/mexico 10 5 @a @b` mit deinen Leuten",
    "`/mexico live @a` reihum per Button",
    "`/mexico slow @a` genauso, über Tage: 24 Stunden pro Wurf, Abbruch nach 14 Tagen Pause",
    "`/mexico mexen @a` live, und du darfst eine 1 oder 2 halten",
    "`/mexico pub @a` Kneipenregeln, auch wo live Mexen heißt",
    "`/mexico party` K.-o.-Turnier für bis zu 100",
    "`/mexico compact` eine kurze Nachricht",
    "`/mexico demo` dem Haus zuschauen",
  ],
  footer: "Der Buy-in muss ein Vielfaches des Einsatzes sein. Chips sind Spielgeld.",
};

export const mexico: Catalogue["mexico"] = {
  title: "Mexico",
  description: "Zwei Würfel, der niedrigste Wurf zahlt, und wer zuletzt noch Chips hat, gewinnt",
  optionHint: "10 5 @name (Buy-in, Einsatz, deine Leute). Außerdem: live, mexen, slow, compact, demo, help",
  summary:
    "`/mexico 10 5 @a @b`\nZwei Würfel. Der niedrigste Wurf zahlt; wer zuletzt noch Chips hat, gewinnt. `10 5` heißt: je 10 Chips, und jede verlorene Runde kostet 5.",
  help,
  scoring:
    "21 ist Mexico und schlägt alles, dann Päsche von 66 bis 11, dann 65 bis 31. Der niedrigste Wurf zahlt.",
  hands: { Mexico: "Mexico", double: "Pasch" },

  stakes: (buyIn, bet) =>
    `Buy-in **${amount(buyIn)}** · Einsatz **${amount(bet)}** · je ${counted(buyIn / bet, "Leben", "Leben")}`,
  chips: (chips) => `${amount(chips)} ${chips === ONE_CHIP ? "Chip" : "Chips"}`,
  headlines: { mexico: "Mexico!", knockout: "K. o.!", tie: "Gleichstand", tieBreak: "Stechen" },
  mexicoFor: (names) => `### 🌶️ Mexico für ${listed(names)}!`,
  tie: "Gleichstand. Noch mal würfeln!",
  onlyTheyThrow: (names) => `Jetzt würfeln nur ${listed(names)}.`,
  tiedForLowest: "🔁 **Stechen um den letzten Platz: je ein Wurf**",
  winsRound: (names) => `${listed(names)} ${names.length > 1 ? "gewinnen" : "gewinnt"} diese Runde`,
  pays: (name, chips, pot) => `💸 ${name} zahlt ${amount(chips)} · Pott ${amount(pot)}`,
  paysDouble: (name, chips, pot) =>
    `💸 ${name} zahlt ${amount(chips)} (doppelter Einsatz) · Pott ${amount(pot)}`,
  isOut: (name) => `### 💥 ${name} ist raus!`,
  takesPot: (kept: Chips, pot: Chips, rounds: number): string =>
    `💰 ${amount(kept)} behalten + ${amount(pot)} im Pott = **${amount(kept + pot)}**\n🏁 ${counted(rounds, "Runde", "Runden")}`,
  outInRound: (round) => `raus in Runde ${round}`,

  leadsOff: (name, die) => `-# ${name} legt vor, mit dem höchsten Einzelwürfel: ${die}`,
  betAndPot: (bet, pot) => `-# Einsatz ${amount(bet)} · Pott ${amount(pot)}`,
  betDoubled: (bet: Chips): string => `💰 **Der Einsatz verdoppelt sich auf ${amount(bet)}**`,
  goals: {
    beat: (score, names) => `🎯 Schlag **${score}** (${listed(names)})`,
    match: (score, names) => `🎯 Zieh mit **${score}** gleich (${listed(names)})`,
    level: (score, names) => `🎯 Gleichauf mit **${score}** (${listed(names)})`,
    beaten: (score, names) => `✅ Das schlägt **${score}** (${listed(names)})`,
  },
  youLead: "🎯 Du legst vor: Die anderen dürfen nur so oft würfeln wie du.",
  hintFirstThrow: (risk) =>
    `Würfle: Bei bestem Spiel beträgt dein Risiko, diese Runde zu zahlen, ${percent(risk)}.`,
  hintStand: (score, standing, throwing) =>
    `Bleib bei ${score}: Dein Risiko zu zahlen beträgt ${percent(standing)}, mit einem neuen Wurf ${percent(throwing)}.`,
  hintThrow: (score, standing, throwing) =>
    `Würfle noch mal: Dein Risiko zu zahlen beträgt ${percent(throwing)}. Bleibst du bei ${score}, beträgt es ${percent(standing)}.`,
  losesRound: (name: string, round: number, lives: number): string =>
    `### 💔 ${name} verliert Runde ${round}${lives > 1 ? ` und ${lives} Leben` : ""}`,
};
