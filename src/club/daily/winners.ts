import { firstOpenDay, monthOfDay } from "./calendar.ts";
import type { DailyWinners, DayRank, MonthRank } from "../../daily/standing.ts";
import { storedDays } from "./days.ts";
import { type Ranked, topOfDay, topOfMonth } from "./rankings.ts";
import { playersWith } from "./tally.ts";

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
