import type { Die } from "../../engine/dice.ts";
import { decimal, listed, oneDecimal } from "./grammar.ts";

export const review = {
  title: "🔎 Skill or luck?",
  aims: {
    winning: "Cost and luck are in chance of winning, added up over the game.",
    notPaying: "Cost and luck are in chance of not paying a round, added up over the game.",
  },
  chance: (percents: number): string => `${decimal(percents)}%`,
  points: (points: number): string => `${oneDecimal(points)}\u00a0points`,
  turn: (turn: number): string => `turn ${turn}`,
  best: (best: number, choices: number): string => `🎯 Best moves: **${best} of ${choices}**`,
  noChoices: "no choices of their own",
  cost: (value: string): string => `Mistakes cost ${value}`,
  luck: (value: string): string => `Luck ${value}`,
  afterHint: (best: number, choices: number): string => `After a Hint, ${best} of ${choices}`,
  noMistake: "✅ **Not one mistake.**",
  mistake: "### 😬 Costliest mistake",
  better: (best: string, chosen: string, cost: string): string =>
    `Better to **${best}** than to ${chosen}, by ${cost}.`,
  stand: "stand",
  throwAgain: "throw again",
  throwAll: "throw all five",
  keep: (dice: readonly Die[]): string => `keep ${dice.join(" ")}`,
  luckiest: "### 🍀 Luckiest throw",
  partial: (choices: number): string => `-# This covers only the last ${choices} choices.`,
  nothing: "This game has no moves by people to review.",
  bestPlay: (names: readonly string[]): string => `🧠 Best play: ${listed(names)}`,
};
