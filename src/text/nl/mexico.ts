import { type Chips, ONE_CHIP } from "../../engine/chips.ts";
import type { Catalogue } from "../catalogue.ts";
import { amount, counted, listed, percent } from "./grammar.ts";

const help: Catalogue["mexico"]["help"] = {
  title: "🌶️ Zo speel je Mexico",
  lines: [
    "Iedereen gooit twee dobbelstenen. De hoogste steen is het tiental, dus 4 en 5 is **54**.",
    "De laagste worp betaalt de inzet aan de pot. Zonder fiches lig je eruit, en wie als laatste overblijft, wint.",
    "Hebben meer spelers de laagste worp, dan gooien zij opnieuw.",
    "### Van hoog naar laag",
    "🥇 **21**, oftewel Mexico",
    "🥈 Dubbels, van **66** tot **11**",
    "🥉 De rest, van **65** tot **31**",
    "### Live: kroegregels",
    "Wie begint, gooit tot drie keer, en de anderen mogen niet vaker gooien dan die speler deed. Alleen de laatste worp telt.",
    "Gooit wie begint 21, dan verdubbelt de inzet en bepaalt de volgende het aantal worpen. De verliezer begint de volgende ronde.",
    "### Probeer",
    "`/mexico` inleg 25, inzet 5",
    "`/mexico 10 5` inleg 10, inzet 5",
    "`/mexico 10 5 @a @b` met vrienden",
    "`/mexico live @a` om de beurt, met knoppen",
    "`/mexico slow @a` hetzelfde, maar dagenlang: 24 uur per worp, en vervalt na 14 stille dagen",
    "`/mexico mexen @a` Mexen: live, en je mag een 1 of 2 houden",
    "`/mexico pub @a` kroegregels, ook waar live Mexen is",
    "`/mexico party` een afvalrace voor max. 100",
    "`/mexico compact` één kort bericht",
    "`/mexico demo` kijk hoe het huis speelt",
  ],
  footer: "De inleg moet een veelvoud van de inzet zijn. Fiches zijn speelgeld.",
};

export const mexico: Catalogue["mexico"] = {
  title: "Mexico",
  description: "Twee dobbelstenen, de laagste betaalt, en de laatste met fiches wint",
  optionHint: "10 5 @vriend (inleg, inzet, vrienden). Ook: live, mexen, slow, compact, demo, help",
  summary:
    "`/mexico 10 5 @a @b`\nTwee dobbelstenen. De laagste betaalt; de laatste met fiches wint. `10 5` is 10 fiches per speler, en 5 voor elke ronde die je verliest.",
  help,
  scoring: "21 is Mexico en wint van alles, dan dubbels van 66 tot 11, dan 65 tot 31. De laagste betaalt.",
  hands: { Mexico: "Mexico", double: "dubbel" },

  stakes: (buyIn, bet) =>
    `Inleg **${amount(buyIn)}** · inzet **${amount(bet)}** · elk ${counted(buyIn / bet, "leven", "levens")}`,
  chips: (chips) => `${amount(chips)} ${chips === ONE_CHIP ? "fiche" : "fiches"}`,
  headlines: { mexico: "Mexico!", knockout: "Uitgeschakeld!", tie: "Gelijk", tieBreak: "Overgooien" },
  mexicoFor: (names) => `### 🌶️ Mexico voor ${listed(names)}!`,
  tie: "Gelijkspel. Gooi opnieuw!",
  onlyTheyThrow: (names) => `Nu gooien alleen ${listed(names)}.`,
  tiedForLowest: "🔁 **Samen het laagst: ieder één worp**",
  winsRound: (names) =>
    names.length > 1 ? `${listed(names)} winnen deze ronde` : `${listed(names)} wint deze ronde`,
  pays: (name, chips, pot) => `💸 ${name} betaalt ${amount(chips)} · pot ${amount(pot)}`,
  paysDouble: (name, chips, pot) =>
    `💸 ${name} betaalt ${amount(chips)} (dubbele inzet) · pot ${amount(pot)}`,
  isOut: (name) => `### 💥 ${name} ligt eruit!`,
  takesPot: (kept: Chips, pot: Chips, rounds: number): string =>
    `💰 ${amount(kept)} over + de pot van ${amount(pot)} = **${amount(kept + pot)}**\n🏁 ${counted(rounds, "ronde", "rondes")}`,
  outInRound: (round) => `eruit in ronde ${round}`,

  leadsOff: (name, die) => `-# ${name} begint, met de hoogste losse steen: ${die}`,
  betAndPot: (bet, pot) => `-# Inzet ${amount(bet)} · pot ${amount(pot)}`,
  betDoubled: (bet: Chips): string => `💰 **De inzet is verdubbeld naar ${amount(bet)}**`,
  goals: {
    beat: (score, names) => `🎯 Versla **${score}** (${listed(names)})`,
    match: (score, names) => `🎯 Evenaar **${score}** (${listed(names)})`,
    level: (score, names) => `🎯 Gelijk met **${score}** (${listed(names)})`,
    beaten: (score, names) => `✅ Dat wint van **${score}** (${listed(names)})`,
  },
  youLead: "🎯 Jij begint: de anderen mogen niet vaker gooien dan jij.",
  hintFirstThrow: (risk) =>
    `Gooi: als je optimaal speelt, is de kans dat je deze ronde betaalt ${percent(risk)}.`,
  hintStand: (score, standing, throwing) =>
    `Pas met ${score}: de kans dat je betaalt is ${percent(standing)}, tegen ${percent(throwing)} als je opnieuw gooit.`,
  hintThrow: (score, standing, throwing) =>
    `Gooi opnieuw: de kans dat je betaalt is ${percent(throwing)}, tegen ${percent(standing)} als je past met ${score}.`,
  losesRound: (name: string, round: number, lives: number): string =>
    `### 💔 ${name} verliest ronde ${round}${lives > 1 ? `, en ${lives} levens` : ""}`,
};
