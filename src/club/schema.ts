import { Calendar, dayOf } from "../features/daily/calendar.ts";
import { DAY } from "../util.ts";
import { endOfDay } from "./limits.ts";
import { MIGRATIONS, RECORD_TABLES, TABLES_SINCE_FORMAT_4 } from "./migrations.ts";

const FORMAT_KEY = "format";

/**
 * Ids are text, since an INTEGER column rounds them. No table has an index or a second key, since each would be
 * one more row written. `counted` has the games that are recorded, so that a repeated report changes nothing. It
 * comes first because `hasTables` reads a row for each table before it.
 */
const TABLES = `
  CREATE TABLE counted (ended INTEGER NOT NULL, id TEXT NOT NULL, PRIMARY KEY (ended, id)) WITHOUT ROWID;
  CREATE TABLE untaggable (person TEXT PRIMARY KEY) WITHOUT ROWID;
  ${TABLES_SINCE_FORMAT_4}`;

/** 0 for a club that has stored nothing, or only an earlier release's keys. The format is a key because Durable Objects refuse `PRAGMA user_version`. */
export function formatOf(storage: DurableObjectStorage): number {
  return storage.kv.get<number>(FORMAT_KEY) ?? 0;
}

export function hasTables({ sql }: DurableObjectStorage): boolean {
  return sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'counted' LIMIT 1").toArray().length > 0;
}

/** Call this before storing anything, so that an earlier release leaves the club alone. It makes no tables. */
export function upgrade(storage: DurableObjectStorage, migrations: typeof MIGRATIONS = MIGRATIONS): void {
  const format = formatOf(storage);
  if (format > migrations.length) throw new RangeError(`Cannot open a club of format ${format}`);
  if (format === migrations.length) return;
  storage.transactionSync(() => {
    if (hasTables(storage)) for (const migrate of migrations.slice(format)) migrate(storage.sql);
    storage.kv.put(FORMAT_KEY, migrations.length);
  });
}

/** For reading. Nothing if the club has no tables. */
export function existingTables(storage: DurableObjectStorage): SqlStorage | undefined {
  if (!hasTables(storage)) return undefined;
  upgrade(storage);
  return storage.sql;
}

/** For writing. Tables cost rows to make, so a server that only ever plays the house has none. */
export function openTables(storage: DurableObjectStorage): SqlStorage {
  upgrade(storage);
  if (!hasTables(storage)) storage.transactionSync(() => storage.sql.exec(TABLES));
  return storage.sql;
}

/** Dropping a table writes no row for each of its own, so this costs the same in a club of any size. */
export function eraseRecords(sql: SqlStorage): void {
  sql.exec(`DROP TABLE people; DROP TABLE shortlists; DROP TABLE winners; ${RECORD_TABLES}`);
}

/** Only a DM's club has this key. It holds the time at which the DM's records are forgotten. */
const DM_KEPT_UNTIL = "dmKeptUntil";
const IDLE_DAYS_KEPT = 60;

export function dmKeptUntil(kv: SyncKvStorage): number | undefined {
  return kv.get<number>(DM_KEPT_UNTIL);
}

/** Someone has played in this DM. */
export function keepDm(kv: SyncKvStorage, now: number): void {
  const until = new Calendar().closesAt(dayOf(now)) + IDLE_DAYS_KEPT * DAY;
  if (dmKeptUntil(kv) !== until) kv.put(DM_KEPT_UNTIL, until);
}

// What is kept only for a while is stored under the midnight at which it expires, so the sweep reads nothing else.

const PREFIX = "until:";
const DATE_LENGTH = "2027-01-31".length;

export function expiringKey(midnight: number, name: string): string {
  return `${PREFIX}${new Date(midnight).toISOString().slice(0, DATE_LENGTH)}:${name}`;
}

export function expired<T>(kv: SyncKvStorage, now: number, limit: number): [string, T][] {
  return Array.from(kv.list<T>({ start: PREFIX, end: expiringKey(endOfDay(now), ""), limit }));
}

export function firstExpiry(kv: SyncKvStorage): number | undefined {
  // A list that is not read to its end keeps the database locked against a migration that drops a table.
  const first = Array.from(kv.list({ prefix: PREFIX, limit: 1 })).at(0);
  return first && Date.parse(first[0].slice(PREFIX.length, PREFIX.length + DATE_LENGTH));
}
