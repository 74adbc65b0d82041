import { SEED_BYTES, toHex } from "../../engine/dice.ts";
import { DAY, MINUTE } from "../../util.ts";
import type { NamedWinners } from "../records/figures.ts";

/** One person's attempt at one day. */
export interface DailyAttempt {
  /** In UTC, as `2027-01-31`. */
  readonly day: string;
  /** Secret while the day is open: never show it. */
  readonly seed: string;
  /** One character a move, so its length is the next step. */
  readonly moves: string;
  /** Missing until the attempt is finished. */
  readonly standing?: DailyStanding;
}

export interface DailyStanding {
  /** Those who tie share a place. Missing for someone who is unranked. */
  readonly place?: number;
  /** How many have finished that day so far. */
  readonly players: number;
  /** In days. */
  readonly streak: number;
  readonly isShared: boolean;
  /** The day before the attempt's, once it has closed, if anyone finished it. A backup has no seed. */
  readonly yesterday?: NamedWinners & { readonly seed?: string };
}

export interface DayRank {
  readonly name: string;
  readonly points: number;
  /** The expected points given up. */
  readonly cost: number;
}

export interface MonthRank {
  readonly name: string;
  readonly points: number;
  readonly days: number;
}

/** The top of today and of this month, best first. */
export interface DailyRanking {
  readonly today: readonly DayRank[];
  /** How many have finished today. */
  readonly players: number;
  readonly month: readonly MonthRank[];
}

/** One person's totals over their finished attempts. */
export interface DailyCareer {
  readonly days: number;
  readonly points: number;
  readonly bestPoints: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** The real choices, and how many of them were a best move. */
  readonly choices: number;
  readonly bestMoves: number;
}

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

export function seedOf(sql: SqlStorage, day: string): string | undefined {
  return sql.exec<{ seed: string }>("SELECT seed FROM dailySeeds WHERE day = ?", day).toArray()[0]?.seed;
}

/** Gives the day its seed, unless it has one. */
export function openDay(sql: SqlStorage, day: string): void {
  if (seedOf(sql, day) !== undefined) return;
  const seed = toHex(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));
  sql.exec("INSERT INTO dailySeeds VALUES (?, ?)", day, seed);
}
