import { grouped } from "../engine/chips.ts";

/** `A`, `A and B`, `A, B and C`. */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

export function wonTheGame(names: readonly string[]): string {
  return `${listed(names)} won the game!`;
}

export function bar(share: number, width: number = 10): string {
  // Rounded down, so that a full bar always means the goal is reached. Sums of fifths fall just short.
  const filled = Math.min(width, Math.floor(share * width + 1e-9));
  return "█".repeat(filled) + "░".repeat(width - filled);
}

export const NO_MEDAL = "▫️";

/** The mark before a place, counted from 0. */
export function medal(place: number): string {
  return ["🥇", "🥈", "🥉"][place] ?? NO_MEDAL;
}

/** Seats from best to worst, each with its place. Equal values share a place. */
export function placed(values: readonly number[]): { seat: number; place: number }[] {
  return values
    .map((value, seat) => ({ seat, place: values.filter((other) => other > value).length }))
    .toSorted((a, b) => a.place - b.place);
}

/** Never 0% or 100% for what is not certain. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-9) return "under 1%";
  return rounded === 100 && chance < 1 - 1e-9 ? "over 99%" : `${rounded}%`;
}

/** To one decimal, where it has one. */
export function decimal(value: number): string {
  return grouped(Math.round(value * 10) / 10);
}
