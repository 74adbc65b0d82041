import type { Person } from "../../table/flow/game.ts";
import { sum } from "../../util.ts";
import {
  addDays,
  type DailyCareer,
  type DailyRanking,
  type DailyWinners,
  dayOf,
  type DayRank,
  firstOpenDay,
  monthOfDay,
  type MonthRank,
  storedDays,
} from "./days.ts";
import type { DailyPlay } from "./game.ts";

export type StoredDailyCareer = Pick<DailyCareer, keyof DailyCareer> & { readonly lastDay: string };

/** What an attempt adds to a career, and to what. It is kept with the attempt, so that a backup can leave it out. */
export interface CareerStep {
  readonly before: StoredDailyCareer | null;
  readonly points: number;
  readonly choices: number;
  readonly bestMoves: number;
}

function rowOf(sql: SqlStorage, person: string): StoredDailyCareer | undefined {
  const query = `
    SELECT lastDay, days, points, bestPoints, streak, bestStreak, choices, bestMoves
    FROM dailyCareers WHERE person = ?`;
  return sql.exec<StoredDailyCareer>(query, person).toArray()[0];
}

/** A streak is over once a day has closed without an attempt. */
export function dailyCareerOf(sql: SqlStorage, person: string, now: number): DailyCareer | undefined {
  const row = rowOf(sql, person);
  if (!row) return undefined;
  const { lastDay, ...career } = row;
  return addDays(lastDay, 1) < firstOpenDay(now) ? { ...career, streak: 0 } : career;
}

/** The streak as it was on an open day that this person has finished. */
export function streakOn(sql: SqlStorage, person: string, day: string): number {
  const row = rowOf(sql, person);
  return row ? row.streak - Number(row.lastDay > day) : 0;
}

/** Drops whatever else the value holds. */
export function careerFigures(career: StoredDailyCareer): StoredDailyCareer {
  const { lastDay, days, points, bestPoints, streak, bestStreak, choices, bestMoves } = career;
  return { lastDay, days, points, bestPoints, streak, bestStreak, choices, bestMoves };
}

export function stepText({ before, points, choices, bestMoves }: CareerStep): string {
  return JSON.stringify({ before: before && careerFigures(before), points, choices, bestMoves });
}

/** A person's days come in order, since today's cannot start while yesterday's can be finished. */
export function careerAfter(
  day: string,
  { before, points, choices, bestMoves }: CareerStep,
): StoredDailyCareer {
  const streak = before?.lastDay === addDays(day, -1) ? before.streak + 1 : 1;
  return {
    lastDay: day,
    days: (before?.days ?? 0) + 1,
    points: (before?.points ?? 0) + points,
    bestPoints: Math.max(before?.bestPoints ?? 0, points),
    streak,
    bestStreak: Math.max(before?.bestStreak ?? 0, streak),
    choices: (before?.choices ?? 0) + choices,
    bestMoves: (before?.bestMoves ?? 0) + bestMoves,
  };
}

export function addToDailyCareer(sql: SqlStorage, id: string, day: string, play: DailyPlay): CareerStep {
  const choices = play.decisions.filter(({ isReal }) => isReal);
  const bestMoves = choices.filter(({ cost }) => cost === 0).length;
  const step = { before: rowOf(sql, id) ?? null, points: play.points, choices: choices.length, bestMoves };
  const career = careerAfter(day, step);
  const query = `INSERT OR REPLACE INTO dailyCareers (person, ${Object.keys(career).join()}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`;
  sql.exec(query, id, ...Object.values(career));
  return step;
}

export function addToDailyMonth(sql: SqlStorage, { id, name }: Person, day: string, points: number): void {
  const month = `
    INSERT INTO dailyMonths VALUES (?1, ?2, ?3, ?4, 1)
    ON CONFLICT DO UPDATE SET points = points + ?4, days = days + 1`;
  sql.exec(month, id, monthOfDay(day), name, points);
}

// How many have each result of a day. Counting those ahead of someone would read a row for each of them, so the
// counts are kept in a row for each band of points, and a place reads only those few.

const POINTS_A_BAND = 5;

export interface DayResult {
  readonly points: number;
  readonly cost: number;
}

type Count = readonly [points: number, cost: number, players: number];

function bandOf({ points }: DayResult): number {
  return Math.floor(points / POINTS_A_BAND);
}

function countsBeside(sql: SqlStorage, day: string, result: DayResult): Count[] {
  const query = "SELECT counts FROM dailyTallies WHERE day = ? AND band = ?";
  const [row] = sql.exec<{ counts: string }>(query, day, bandOf(result)).toArray();
  return row ? (JSON.parse(row.counts) as Count[]) : [];
}

function playersIn(counts: readonly Count[]): number {
  return sum(counts.map(([, , players]) => players));
}

function isOf([points, cost]: Count, result: DayResult): boolean {
  return points === result.points && cost === result.cost;
}

export function changeTally(sql: SqlStorage, day: string, result: DayResult, change: 1 | -1): void {
  const before = countsBeside(sql, day, result);
  const players = playersIn(before.filter((count) => isOf(count, result))) + change;
  const counts = before.filter((count) => !isOf(count, result));
  if (players > 0) counts.push([result.points, result.cost, players]);
  const query = "INSERT OR REPLACE INTO dailyTallies VALUES (?, ?, ?, ?)";
  sql.exec(query, day, bandOf(result), playersIn(counts), JSON.stringify(counts));
}

function playersFromBand(sql: SqlStorage, day: string, band: number): number {
  const query = "SELECT total(players) AS players FROM dailyTallies WHERE day = ? AND band >= ?";
  return sql.exec<{ players: number }>(query, day, band).one().players;
}

export function playersOf(sql: SqlStorage, day: string): number {
  return playersFromBand(sql, day, 0);
}

function playersWith(sql: SqlStorage, day: string, result: DayResult): number {
  return playersIn(countsBeside(sql, day, result).filter((count) => isOf(count, result)));
}

export function placeOf(sql: SqlStorage, day: string, result: DayResult): number {
  const ahead = countsBeside(sql, day, result).filter(
    ([points, cost]) => points > result.points || (points === result.points && cost < result.cost),
  );
  return 1 + playersIn(ahead) + playersFromBand(sql, day, bandOf(result) + 1);
}

const SHOWN = 10;

type Ranked<Rank> = Pick<Rank, keyof Rank> & { readonly person: string };

function topOfDay(sql: SqlStorage, day: string): Ranked<DayRank>[] {
  const query = `
    SELECT person, name, points, cost FROM dailyAttempts INDEXED BY bestOfDay
    WHERE day = ? AND points IS NOT NULL AND isRanked ORDER BY points DESC, cost, person LIMIT ?`;
  return sql.exec<Ranked<DayRank>>(query, day, SHOWN).toArray();
}

function topOfMonth(sql: SqlStorage, month: string): Ranked<MonthRank>[] {
  const query = `
    SELECT person, name, points, days FROM dailyMonths WHERE month = ? ORDER BY points DESC, person LIMIT ?`;
  return sql.exec<Ranked<MonthRank>>(query, month, SHOWN).toArray();
}

export function dailyRanking(sql: SqlStorage, now: number): DailyRanking {
  const day = dayOf(now);
  return {
    today: topOfDay(sql, day).map(({ name, points, cost }) => ({ name, points, cost })),
    players: playersOf(sql, day),
    month: topOfMonth(sql, monthOfDay(day)).map(({ name, points, days }) => ({ name, points, days })),
  };
}

// Thousands can tie, so only the first few are named. One who deletes their records leaves a blank, and nobody moves up.

const NAMED = 3;

type Span = "day" | "month";
type Row = Omit<DailyWinners, "names"> & { readonly name: string | null };

function winnersFrom(rows: readonly Row[]): DailyWinners[] {
  const byPeriod = new Map<string, DailyWinners>();
  for (const { period, name, count, points } of rows)
    byPeriod.set(period, { period, count, points, names: [...(byPeriod.get(period)?.names ?? []), name] });
  return [...byPeriod.values()];
}

export function winnersOf(sql: SqlStorage, span: Span, period: string): DailyWinners | undefined {
  const query = `
    SELECT period, name, count, points FROM dailyWinners WHERE span = ? AND period = ? ORDER BY position`;
  return winnersFrom(sql.exec<Row>(query, span, period).toArray())[0];
}

/** From newest to oldest. */
export function monthWinners(sql: SqlStorage): DailyWinners[] {
  const query =
    "SELECT period, name, count, points FROM dailyWinners WHERE span = 'month' ORDER BY period, position";
  return winnersFrom(sql.exec<Row>(query).toArray()).toReversed();
}

function save(
  sql: SqlStorage,
  span: Span,
  period: string,
  tied: readonly Ranked<DayRank | MonthRank>[],
  count: number,
): void {
  const query = "INSERT INTO dailyWinners VALUES (?, ?, ?, ?, ?, ?, ?)";
  for (const [position, { person, name, points }] of tied.slice(0, NAMED).entries())
    sql.exec(query, span, period, position, person, name, points, count);
}

function closeDay(sql: SqlStorage, day: string): void {
  if (winnersOf(sql, "day", day)) return;
  const top = topOfDay(sql, day);
  const [best] = top;
  if (!best) return;
  const tied = top.filter(({ points, cost }) => points === best.points && cost === best.cost);
  save(sql, "day", day, tied, playersWith(sql, day, best));
}

function closeMonth(sql: SqlStorage, month: string): void {
  if (winnersOf(sql, "month", month)) return;
  const top = topOfMonth(sql, month);
  const [best] = top;
  if (!best) return;
  const tied = top.filter(({ points }) => points === best.points);
  const query = "SELECT count(*) AS count FROM dailyMonths WHERE month = ? AND points = ?";
  save(sql, "month", month, tied, sql.exec<{ count: number }>(query, month, best.points).one().count);
}

/** The first month after `month` that has points stored. */
export function nextStoredMonth(sql: SqlStorage, month: string): string | undefined {
  const query = "SELECT month FROM dailyMonths WHERE month > ? ORDER BY month LIMIT 1";
  return sql.exec<{ month: string }>(query, month).toArray()[0]?.month;
}

/** Records the winners of whatever has closed. Call it before showing winners, and before deleting any result. */
export function settleWinners(sql: SqlStorage, now: number): void {
  const open = firstOpenDay(now);
  for (const day of storedDays(sql)) if (day < open) closeDay(sql, day);
  let month = nextStoredMonth(sql, "");
  while (month !== undefined && month < monthOfDay(open)) {
    closeMonth(sql, month);
    month = nextStoredMonth(sql, month);
  }
}
