import { DAILY_ALLOWANCE } from "../../club/limits.ts";
import { sum } from "../../util.ts";
import { firstOpenDay, monthOfDay } from "../daily/days.ts";
import { careerAfter, type CareerStep } from "../daily/standings.ts";
import type { Backup, SavedPlayer } from "./format.ts";

export type TableRow = Readonly<Record<string, SqlStorageValue>>;

/** The tables that a restore replaces. `rows` is what one entry costs to write, which is two with an index. */
const TABLES = {
  careers: { key: ["person", "game", "mode"], rows: 1 },
  rivals: { key: ["one", "other", "mode"], rows: 1 },
  titles: { key: ["person"], rows: 2 },
  parties: { key: ["ended", "id"], rows: 1 },
  monthLeaders: { key: ["month", "mode", "position"], rows: 2 },
  dailyCareers: { key: ["person"], rows: 1 },
  dailyMonths: { key: ["person", "month"], rows: 2 },
  dailyWinners: { key: ["span", "period", "position"], rows: 2 },
  dailySeeds: { key: ["day"], rows: 1 },
} as const;

export type TableName = keyof typeof TABLES;
export const TABLE_NAMES: readonly TableName[] = Object.keys(TABLES).filter(
  (name): name is TableName => name in TABLES,
);

/** A statement that is yet to be run, so that all of them can be charged for first. */
export interface Write {
  readonly query: string;
  readonly values: readonly SqlStorageValue[];
  readonly rows: number;
}

function rowsFor(entries: (table: TableName) => number): number {
  return sum(TABLE_NAMES.map((table) => TABLES[table].rows * entries(table)));
}

/** Counts no further than any limit needs, so that a huge server costs no more to ask. `from` may have a WHERE. */
export function countOf(sql: SqlStorage, from: string): number {
  const query = `SELECT count(*) AS count FROM (SELECT 1 FROM ${from} LIMIT ?)`;
  return sql.exec<{ count: number }>(query, 2 * DAILY_ALLOWANCE + 1).one().count;
}

export function storedRows(sql: SqlStorage): number {
  return rowsFor((table) => countOf(sql, table));
}

/** The writes that leave a table with these entries and no others. An entry gives every column. */
export function differences(sql: SqlStorage, table: TableName, wanted: readonly TableRow[]): Write[] {
  const { key, rows } = TABLES[table];
  const keyOf = (entry: TableRow): SqlStorageValue[] => key.map((column) => entry[column] ?? null);
  const unmatched = new Map(wanted.map((entry) => [JSON.stringify(keyOf(entry)), entry]));
  const columns = Object.keys(wanted[0] ?? {});
  const remove = `DELETE FROM ${table} WHERE ${key.map((column) => `${column} = ?`).join(" AND ")}`;
  const put = `INSERT OR REPLACE INTO ${table} (${columns.join()}) VALUES (${columns.map(() => "?").join()})`;
  const writes: Write[] = [];
  for (const stored of sql.exec(`SELECT * FROM ${table}`)) {
    const name = JSON.stringify(keyOf(stored));
    const entry = unmatched.get(name);
    if (!entry) writes.push({ query: remove, values: keyOf(stored), rows });
    else if (columns.every((column) => entry[column] === stored[column])) unmatched.delete(name);
  }
  for (const entry of unmatched.values())
    writes.push({ query: put, values: columns.map((column) => entry[column] ?? null), rows });
  return writes;
}

/** What a backup writes to an empty club. */
export function rowsToRestore(backup: Backup): number {
  const { players, dailyDays, dailyMonths } = backup;
  const entries: Record<TableName, number> = {
    careers: sum(players.map(({ careers }) => careers.length)),
    rivals: backup.headToHeads.length,
    titles: players.filter(({ parties }) => parties).length,
    parties: backup.parties.length,
    monthLeaders: sum(backup.monthLeaders.map(({ leaders }) => leaders.length)),
    dailyCareers: players.filter(({ daily }) => daily).length,
    dailyMonths: sum(players.map(({ daily }) => daily?.months.length ?? 0)),
    dailyWinners: sum([...dailyDays, ...dailyMonths].map(({ winners }) => winners.length)),
    dailySeeds: dailyDays.filter(({ seed }) => seed).length,
  };
  const unranked = players.filter(({ unrankedIn }) => unrankedIn).length;
  return rowsFor((table) => entries[table]) + backup.tagsOff.length + unranked;
}

// A finished attempt counts in its player's daily career and month at once. While its day is open, a backup takes
// it out of them, and a restore adds it to whatever the backup had.

export interface OpenAttempt extends CareerStep {
  readonly day: string;
  readonly name: string;

  readonly isRanked: boolean;
}

/** By person, from oldest to newest. */
export function openAttempts(sql: SqlStorage, now: number): Map<string, OpenAttempt[]> {
  type Row = Record<"day" | "person" | "name" | "careerStep", string> & { isRanked: number };
  const query = `
    SELECT day, person, name, isRanked, careerStep FROM dailyAttempts
    WHERE day >= ? AND careerStep IS NOT NULL ORDER BY day`;
  const attempts = new Map<string, OpenAttempt[]>();
  for (const { person, careerStep, isRanked, ...row } of sql.exec<Row>(query, firstOpenDay(now))) {
    const attempt = { ...row, ...(JSON.parse(careerStep) as CareerStep), isRanked: isRanked === 1 };
    attempts.set(person, [...(attempts.get(person) ?? []), attempt]);
  }
  return attempts;
}

type Daily = NonNullable<SavedPlayer["daily"]>;

export function withoutAttempts(daily: Daily, attempts: readonly OpenAttempt[]): Daily | undefined {
  const career = attempts[0] ? attempts[0].before : daily;
  const months = daily.months.map((month) => {
    const counted = attempts.filter(({ day, isRanked }) => isRanked && monthOfDay(day) === month.month);
    return {
      ...month,
      points: month.points - sum(counted.map(({ points }) => points)),
      days: month.days - counted.length,
    };
  });
  return career ? { ...career, months: months.filter(({ days }) => days > 0) } : undefined;
}

export function withAttempt(daily: Daily | undefined, attempt: OpenAttempt): Daily {
  const { day, name, points, isRanked } = attempt;
  const month = monthOfDay(day);
  const months = daily?.months ?? [];
  const before = months.find((one) => one.month === month);
  const after = { month, name, points: (before?.points ?? 0) + points, days: (before?.days ?? 0) + 1 };
  return {
    ...careerAfter(day, { ...attempt, before: daily ?? null }),
    months: isRanked ? [...months.filter((one) => one !== before), after] : months,
  };
}

const ERASED = [...TABLE_NAMES.filter((table) => table !== "dailySeeds"), "dailyTallies", "leaderboards"];

/** Call this after the daily's sweep, when every attempt left is on an open day. */
export function rowsToErase(sql: SqlStorage): number {
  const records = rowsFor((table) => (table === "dailySeeds" ? 0 : countOf(sql, table)));
  return records + 2 * countOf(sql, "dailyAttempts WHERE moves IS NOT NULL") + countOf(sql, "dailyTallies");
}

/** An open day keeps its dice and the ids of those who have played it, so that nobody gets a second attempt. */
export function eraseAll(sql: SqlStorage): void {
  for (const table of ERASED) sql.exec(`DELETE FROM ${table}`);
  sql.exec(`
    UPDATE dailyAttempts SET name = '', moves = NULL, points = NULL, cost = NULL, sharedBy = NULL, careerStep = NULL
    WHERE moves IS NOT NULL`);
}
