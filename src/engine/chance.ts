import { at, range, sum } from "../util.ts";

/** Keeps rounding from making an open game look decided: only a decided one has a chance of exactly 0 or 1. */
export function uncertain(chance: number, leastDoubt: number = 1e-12): number {
  return Math.min(1 - leastDoubt, Math.max(leastDoubt, chance));
}

/** Rounds chances so that they still add up to 100%. One that is not certain stays just off 0 and 1. */
export function inWholePercents(chances: readonly number[]): number[] {
  const percents = chances.map((chance) => Math.floor(chance * 100 + 1e-6));
  const remainder = (seat: number): number => at(chances, seat) * 100 - at(percents, seat);
  const roundedUp = range(chances.length)
    .toSorted((a, b) => remainder(b) - remainder(a))
    .slice(0, 100 - sum(percents));
  return chances.map((chance, seat) => {
    const rounded = (at(percents, seat) + (roundedUp.includes(seat) ? 1 : 0)) / 100;
    return chance === 0 || chance === 1 ? chance : uncertain(rounded);
  });
}
