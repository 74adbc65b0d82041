import type { Die } from "../../engine/dice.ts";
import type { Catalogue } from "../catalogue.ts";
import { decimal, listed, oneDecimal } from "./grammar.ts";

export const review: Catalogue["review"] = {
  title: "🔎 Können oder Glück?",
  aims: {
    winning: "Verlust und Glück zählen in Siegchance, über das Spiel addiert.",
    notPaying: "Verlust und Glück zählen in der Chance, eine Runde nicht zu zahlen, über das Spiel addiert.",
  },
  chance: (percents: number): string => `${decimal(percents)}\u00a0%`,
  points: (points: number): string => `${oneDecimal(points)}\u00a0Punkte`,
  turn: (turn: number): string => `Zug ${turn}`,
  best: (best: number, choices: number): string => `🎯 **${best} von ${choices}** Mal der beste Zug`,
  noChoices: "keine eigene Entscheidung",
  cost: (value: string): string => `Fehler kosteten ${value}`,
  luck: (value: string): string => `Glück ${value}`,
  afterHint: (best: number, choices: number): string => `Nach Tipp ${best} von ${choices}`,
  noMistake: "✅ **Kein einziger Fehler.**",
  mistake: "### 😬 Teuerster Fehler",
  better: (best: string, chosen: string, cost: string): string =>
    `Lieber **${best}** als ${chosen}: ${cost} mehr.`,
  stand: "bleiben",
  throwAgain: "noch mal würfeln",
  throwAll: "alle fünf werfen",
  keep: (dice: readonly Die[]): string => `${dice.join(" ")} halten`,
  luckiest: "### 🍀 Glücklichster Wurf",
  partial: (choices: number): string => `-# Das umfasst nur die letzten ${choices} Entscheidungen.`,
  nothing: "In diesem Spiel gibt es keine Züge von Menschen zu analysieren.",
  bestPlay: (names: readonly string[]): string => `🧠 Am besten gespielt: ${listed(names)}`,
};
