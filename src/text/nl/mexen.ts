import type { Chips } from "../../engine/chips.ts";
import type { Catalogue } from "../catalogue.ts";
import { amount, listed, percent } from "./grammar.ts";

export const mexen: Catalogue["mexen"] = {
  help: {
    title: "🌶️ Zo speel je Mexen",
    lines: [
      "Gooi om de beurt twee dobbelstenen. De hoogste steen is het tiental, dus 4 en 5 is **54**. Dubbels zijn honderdtallen, dus 4 en 4 is **400**.",
      "Wie begint, gooit tot drie keer, en de anderen mogen niet vaker gooien dan die speler deed. Alleen de laatste worp telt.",
      "De laagste betaalt de inzet en begint de volgende ronde. Wie samen het laagst zijn, gooien ieder één keer. De laatste met fiches wint.",
      "### Van hoog naar laag",
      "🥇 **21**, oftewel Mexico",
      "🥈 Dubbels, van **600** tot **100**",
      "🥉 De rest, van **65** tot **32**",
      "### Aan tafel",
      "Je mag één 1 of 2 **houden** en de andere steen gooien, maar niet twee keer achter elkaar dezelfde steen houden.",
      "Een **31** telt niet: de net gegooide stenen gaan opnieuw, zonder dat het een worp kost.",
      "Een **21** beëindigt je beurt en kost de verliezer een inzet extra, behalve bij overgooien. Wie begint, bepaalt ook dan het aantal worpen.",
      "### Probeer",
      "`/mexico mexen @a` inleg 25, inzet 5",
      "`/mexico 15 5 mexen slow @a` dagenlang",
      "`/dice settings mexico:mexen` maak er het live Mexico van deze server van",
      "`/mexico pub @a` kroegregels, wat er ook is ingesteld",
    ],
    footer: "De inleg moet een veelvoud van de inzet zijn. Fiches zijn speelgeld.",
  },
  scoring: "Mexen: 21 wint van alles, dan dubbels van 600 tot 100, dan 65 tot 32. De laagste betaalt.",
  raised: (chips: Chips): string => `💰 **De verliezer betaalt ${amount(chips)}**: per 21 een inzet extra`,
  paysRaised: (name: string, chips: Chips, pot: Chips): string =>
    `💸 ${name} betaalt ${amount(chips)} (verhoogd door 21) · pot ${amount(pot)}`,
  thrownAgain: (names: readonly string[]): string =>
    `-# 🔁 31 telt niet: opnieuw gegooid voor ${listed(names)}`,
  throwBoth: "beide gooien",
  hint: (best: string, risk: number, others: readonly string[]): string =>
    `Je kunt het best ${best}: de kans dat je betaalt is ${percent(risk)}, tegen ${listed(others)}.`,
  otherMove: (move: string, risk: number): string => `${percent(risk)} (${move})`,
};
