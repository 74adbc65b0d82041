import { DAY, MINUTE } from "../../util/time.ts";

// A day is named by its date in UTC, as `2027-01-31`, so days sort as text.

/** How long after midnight yesterday's attempt may still be finished. */
const TIME_TO_FINISH = 15 * MINUTE;

export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return dayOf(Date.parse(day) + days * DAY);
}

export function monthOfDay(day: string): string {
  return day.slice(0, 7);
}

export function closesAt(day: string): number {
  return Date.parse(day) + DAY + TIME_TO_FINISH;
}

/** Yesterday until it closes, and then today. */
export function firstOpenDay(now: number): string {
  return dayOf(now - TIME_TO_FINISH);
}
