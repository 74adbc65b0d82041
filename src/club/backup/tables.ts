import { DAILY_ALLOWANCE } from "../../records/limits.ts";
import { sum } from "../../util/lists.ts";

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

export function rowsFor(entries: (table: TableName) => number): number {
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
