/** Numbers from 0 up to 1, the same for the same seed. */
export function seededRandom(seed: number) {
  let state = seed * 7919 + 104_729;
  const next = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  next();
  return {
    chance: (odds: number) => next() < odds,
    next,
    pick: <T>(items: readonly T[]) => items[Math.floor(next() * items.length)] as T,
  };
}
