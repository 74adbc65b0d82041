import type { Die } from "../../engine/dice.ts";
import type { Catalogue } from "../catalogue.ts";
import { decimal, listed, oneDecimal } from "./grammar.ts";

export const review: Catalogue["review"] = {
  title: "🔎 Kunde of geluk?",
  aims: {
    winning: "Verlies en geluk tellen in winstkans, opgeteld over het spel.",
    notPaying: "Verlies en geluk tellen in de kans om een ronde niet te betalen, opgeteld over het spel.",
  },
  chance: (percents: number): string => `${decimal(percents)}%`,
  points: (points: number): string => `${oneDecimal(points)}\u00a0punten`,
  turn: (turn: number): string => `beurt ${turn}`,
  best: (best: number, choices: number): string => `🎯 **${best} van ${choices}** keer de beste zet`,
  noChoices: "geen eigen keuzes",
  cost: (value: string): string => `Fouten kostten ${value}`,
  luck: (value: string): string => `Geluk ${value}`,
  afterHint: (best: number, choices: number): string => `Na een tip ${best} van ${choices}`,
  noMistake: "✅ **Geen enkele fout.**",
  mistake: "### 😬 Duurste fout",
  better: (best: string, chosen: string, cost: string): string =>
    `Liever **${best}** dan ${chosen}: dat scheelt ${cost}.`,
  stand: "passen",
  throwAgain: "opnieuw gooien",
  throwAll: "alle vijf gooien",
  keep: (dice: readonly Die[]): string => `${dice.join(" ")} houden`,
  luckiest: "### 🍀 Gelukkigste worp",
  partial: (choices: number): string => `-# Dit gaat alleen over de laatste ${choices} keuzes.`,
  nothing: "Dit spel heeft geen zetten van mensen om te analyseren.",
  bestPlay: (names: readonly string[]): string => `🧠 Best gespeeld: ${listed(names)}`,
};
