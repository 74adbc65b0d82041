export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** In UTC, as `2027-01`. */
export function monthOf(time: number): string {
  return new Date(time).toISOString().slice(0, 7);
}

/** The soonest of the times that are set. */
export function earliest(...times: readonly (number | undefined)[]): number | undefined {
  const set = times.filter((time) => time !== undefined);
  return set.length > 0 ? Math.min(...set) : undefined;
}

/** Just after the next 00:00 UTC, when the free plan's quota is new and a write is surest to work. */
export function afterMidnight(time: number): number {
  return (Math.floor(time / DAY) + 1) * DAY + 10 * SECOND;
}
