import { type Chips, ONE_CHIP } from "../../engine/chips.ts";
import type { Catalogue } from "../catalogue.ts";
import { amount, counted, listed, percent } from "./grammar.ts";

const help: Catalogue["mexico"]["help"] = {
  title: "🌶️ Comment jouer au Mexico",
  lines: [
    "Tout le monde lance deux dés. Le plus fort donne les dizaines\u00a0: 4 et 5 font **54**.",
    "Le plus petit score paie la mise au pot. Sans jetons, tu sors, et la dernière personne en jeu gagne.",
    "En cas d'égalité au plus petit score, les ex æquo relancent.",
    "### Du meilleur au pire",
    "🥇 **21**, le Mexico",
    "🥈 Les doubles, de **66** à **11**",
    "🥉 Le reste, de **65** à **31**",
    "### En live\u00a0: règles de comptoir",
    "La personne qui a la main lance jusqu'à trois fois, et les autres ne peuvent pas lancer plus de fois qu'elle. Seul le dernier lancer compte.",
    "Faire 21 quand on a la main double la mise et passe la main. Qui perd ouvre la manche suivante.",
    "### Essaie",
    "`/mexico` cave de 25, mise de 5",
    "`/mexico 10 5` cave de 10, mise de 5",
    "`/mexico 10 5 @a @b` entre potes",
    "`/mexico live @a` à tour de rôle, par boutons",
    "`/mexico slow @a` pareil, sur plusieurs jours\u00a0: 24 heures par lancer, annulée après 14 jours d'inactivité",
    "`/mexico mexen @a` en live, et tu peux garder un 1 ou un 2",
    "`/mexico pub @a` règles de comptoir, même là où live lance le Mexen",
    "`/mexico party` un tournoi, jusqu'à 100",
    "`/mexico compact` un seul message court",
    "`/mexico demo` regarde jouer la maison",
  ],
  footer: "La cave doit être un multiple de la mise. Les jetons sont fictifs.",
};

export const mexico: Catalogue["mexico"] = {
  title: "Mexico",
  description: "Deux dés, le plus petit score paie, et la dernière personne à avoir des jetons gagne",
  optionHint: "10 5 @pote (cave, mise, potes). Aussi\u00a0: live, mexen, slow, compact, demo, help",
  summary:
    "`/mexico 10 5 @a @b`\nDeux dés. Le plus petit score paie\u00a0; la dernière personne à avoir des jetons gagne. `10 5`, c'est 10 jetons par tête, et 5 par manche perdue.",
  help,
  scoring:
    "21, le Mexico, bat tout. Suivent les doubles de 66 à 11, puis de 65 à 31. Le plus petit score paie.",
  hands: { Mexico: "Mexico", double: "double" },

  stakes: (buyIn, bet) =>
    `Cave **${amount(buyIn)}** · mise **${amount(bet)}** · ${counted(buyIn / bet, "vie")} par tête`,
  chips: (chips) => `${amount(chips)} ${chips < 2 * ONE_CHIP ? "jeton" : "jetons"}`,
  headlines: { mexico: "Mexico\u00a0!", knockout: "Élimination\u00a0!", tie: "Égalité", tieBreak: "Barrage" },
  mexicoFor: (names) => `### 🌶️ Mexico pour ${listed(names)}\u00a0!`,
  tie: "Égalité. On relance\u00a0!",
  onlyTheyThrow: (names) => `Ça se joue entre ${listed(names)}.`,
  tiedForLowest: "🔁 **Égalité au plus bas\u00a0: un lancer par tête**",
  winsRound: (names) => `${listed(names)} ${names.length > 1 ? "gagnent" : "gagne"} cette manche`,
  pays: (name, chips, pot) => `💸 ${name} paie ${amount(chips)} · pot ${amount(pot)}`,
  paysDouble: (name, chips, pot) => `💸 ${name} paie ${amount(chips)} (mise doublée) · pot ${amount(pot)}`,
  isOut: (name) => `### 💥 C'est fini pour ${name}\u00a0!`,
  takesPot: (kept: Chips, pot: Chips, rounds: number): string =>
    `💰 ${amount(kept)} en poche + le pot de ${amount(pot)} = **${amount(kept + pot)}**\n🏁 ${counted(rounds, "manche")}`,
  outInRound: (round) => `sort à la manche ${round}`,

  leadsOff: (name, die) => `-# ${name} a la main, avec le dé le plus fort\u00a0: ${die}`,
  betAndPot: (bet, pot) => `-# Mise ${amount(bet)} · pot ${amount(pot)}`,
  betDoubled: (bet: Chips): string => `💰 **La mise double et passe à ${amount(bet)}**`,
  goals: {
    beat: (score, names) => `🎯 Bats **${score}** (${listed(names)})`,
    match: (score, names) => `🎯 Égale **${score}** (${listed(names)})`,
    level: (score, names) => `🎯 À égalité avec **${score}** (${listed(names)})`,
    beaten: (score, names) => `✅ Ça bat **${score}** (${listed(names)})`,
  },
  youLead: "🎯 Tu as la main\u00a0: les autres n'auront pas plus de lancers que toi.",
  hintFirstThrow: (risk) =>
    `Lance\u00a0: en jouant au mieux, ton risque de payer cette manche est de ${percent(risk)}.`,
  hintStand: (score, standing, throwing) =>
    `Reste à ${score}\u00a0: ton risque de payer est de ${percent(standing)}, contre ${percent(throwing)} si tu relances.`,
  hintThrow: (score, standing, throwing) =>
    `Relance\u00a0: ton risque de payer est de ${percent(throwing)}, contre ${percent(standing)} si tu restes à ${score}.`,
  losesRound: (name: string, round: number, lives: number): string =>
    `### 💔 ${name} perd la manche ${round}${lives > 1 ? `, et ${lives} vies` : ""}`,
};
