import { type Refusal, refuse } from "../text/refusal.ts";
import { highest } from "../util/lists.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../util/time.ts";

export interface Start {
  readonly table: string;
  readonly channel: string;
  readonly person: string;
  readonly at: number;
}

export const STARTS_MATTER_FOR = HOUR;
/** One person's estimated rows a day, in a server or across their DMs. It is a fifth of the free plan's. */
export const DAILY_ALLOWANCE = 20_000;
/** With less than this left, a refusal does not suggest a shorter game. */
const ROWS_FOR_A_SHORT_GAME = 100;

/** In one channel. A server may allow fewer. */
export const MOST_STARTS_A_MINUTE = 6;
const MOST_STARTS_AN_HOUR = 60;

/** The next 00:00 UTC, when the free plan's day ends. */
export function endOfDay(time: number): number {
  return (Math.floor(time / DAY) + 1) * DAY;
}

export function secondsLeftInDay(time: number): number {
  return Math.ceil((endOfDay(time) - time) / SECOND);
}

/** `earlier` runs from oldest to newest. */
export function overLimit(
  earlier: readonly Start[],
  start: Start,
  startsAMinute: number = MOST_STARTS_A_MINUTE,
): Refusal | undefined {
  const limits = [
    { of: "channel", most: startsAMinute, within: MINUTE, code: "channelLimit" },
    { of: "person", most: MOST_STARTS_AN_HOUR, within: STARTS_MATTER_FOR, code: "personLimit" },
  ] as const;
  const waits = limits.map(({ of, most, within, code }) => {
    const blocking = earlier.filter((one) => one[of] === start[of]).at(-most);
    return { code, most, wait: blocking ? blocking.at + within - start.at : 0 };
  });
  const [longest] = highest(waits, ({ wait }) => wait);
  return longest && longest.wait > 0
    ? refuse(longest.code, longest.most, Math.ceil(longest.wait / SECOND))
    : undefined;
}

export function overAllowance(spent: number, charge: number, now: number): Refusal | undefined {
  const left = DAILY_ALLOWANCE - spent;
  if (charge <= left) return undefined;
  return refuse(left < ROWS_FOR_A_SHORT_GAME ? "allowanceUsed" : "allowanceTooLow", secondsLeftInDay(now));
}

/** The name of the club that keeps a person's limits across all their DMs. */
export function clubOfDms(person: string): string {
  return `dms:${person}`;
}
