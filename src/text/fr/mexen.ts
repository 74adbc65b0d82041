import type { Chips } from "../../engine/chips.ts";
import type { Catalogue } from "../catalogue.ts";
import { amount, listed, percent } from "./grammar.ts";

export const mexen: Catalogue["mexen"] = {
  help: {
    title: "🌶️ Comment jouer au Mexen",
    lines: [
      "Lancez deux dés à tour de rôle. Le plus fort donne les dizaines, donc 4 et 5 font **54**. Les doubles sont des centaines, donc 4 et 4 font **400**.",
      "La personne qui a la main lance jusqu'à trois fois, et les autres ne peuvent pas lancer plus de fois qu'elle. Seul le dernier lancer compte.",
      "Le plus petit score paie la mise et prend la main. Les derniers à égalité lancent une fois chacun. La dernière personne à avoir des jetons gagne.",
      "### Du meilleur au pire",
      "🥇 **21**, le Mexico",
      "🥈 Les doubles, de **600** à **100**",
      "🥉 Le reste, de **65** à **32**",
      "### À table",
      "Tu peux **garder** un 1 ou un 2 et relancer l'autre dé, mais pas garder le même dé deux fois de suite.",
      "Un **31** ne compte pas\u00a0: les dés qui viennent d'être lancés sont relancés, sans coûter de lancer.",
      "Un **21** termine ton tour et, hors départage, ajoute une mise à payer. Il ne fait pas passer la main.",
      "### Essaie",
      "`/mexico mexen @a` cave de 25, mise de 5",
      "`/mexico 15 5 mexen slow @a` sur plusieurs jours",
      "`/dice settings mexico:mexen` en faire le Mexico live de ce serveur",
      "`/mexico pub @a` règles de comptoir, quel que soit le réglage",
    ],
    footer: "La cave doit être un multiple de la mise. Les jetons sont fictifs.",
  },
  scoring:
    "Mexen\u00a0: 21 bat tout. Suivent les doubles de 600 à 100, puis de 65 à 32. Le plus petit score paie.",
  raised: (chips: Chips): string => `💰 **Qui perd paie ${amount(chips)}**\u00a0: une mise de plus par 21`,
  paysRaised: (name: string, chips: Chips, pot: Chips): string =>
    `💸 ${name} paie ${amount(chips)} (hausse due au 21) · pot ${amount(pot)}`,
  thrownAgain: (names: readonly string[]): string =>
    `-# 🔁 31 ne compte pas\u00a0: dés relancés pour ${listed(names)}`,
  throwBoth: "relancer les deux",
  hint: (best: string, risk: number, others: readonly string[]): string =>
    `Mieux vaut ${best}\u00a0: ton risque de payer est de ${percent(risk)}, contre ${listed(others)}.`,
  otherMove: (move: string, risk: number): string => `${percent(risk)} (${move})`,
};
