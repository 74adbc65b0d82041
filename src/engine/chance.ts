/** Keeps rounding from making an open game look decided: only a decided one has a chance of exactly 0 or 1. */
export function uncertain(chance: number, leastDoubt: number = 1e-12): number {
  return Math.min(1 - leastDoubt, Math.max(leastDoubt, chance));
}

/** Equal chances read the same. A half goes to the even side, so that two seats always add up to 100%. */
export function inWholePercents(chances: readonly number[]): number[] {
  return chances.map((chance) => {
    // Chances that are equal on paper can differ in their last digits.
    const percents = Number((100 * chance).toFixed(3));
    const rounded = percents % 1 === 0.5 ? 2 * Math.round(percents / 2) : Math.round(percents);
    return chance === 0 || chance === 1 ? chance : uncertain(rounded / 100);
  });
}
