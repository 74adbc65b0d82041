import { counted, grouped, percent } from "./grammar.ts";

// The words in the chart, and what a screen reader says for it.

export const chart = {
  summary: (rounds: number, start: number): string =>
    `Chart of each player's chance of winning over ${counted(rounds, "round")}, from ${percent(start)} each.`,
  wonFrom: (name: string, chance: number, round: number): string =>
    `${name} won from a low of ${percent(chance)} after round ${grouped(round)}.`,
  wonWithoutDip: (name: string): string => `${name} won without dipping below that.`,
  peaked: (name: string, chance: number, round: number): string =>
    `${name} peaked at ${percent(chance)} after round ${grouped(round)}.`,
  neverRose: (name: string): string => `${name} never rose.`,
  title: (game: string): string => `${game}: who was ahead?`,
  chanceAxis: "Chance of winning",
  roundAxis: "Round",
  chanceTick: (chance: number): string => percent(chance),
  roundTick: (round: number): string => grouped(round),
  place: (place: number): string => `${place}${["st", "nd", "rd"][place - 1] ?? "th"} place`,
};
