import { endOfDay } from "./limits.ts";

const FORMAT_KEY = "format";

/**
 * Entry n takes a club from format n to n + 1. A released entry never changes. Ids are text, since an INTEGER
 * column rounds them, and tables have no rowid, since it is one more row written. So is an index, so only
 * the champions and the daily's rankings, which change once a party, a month or an attempt, have any.
 */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE careers (
     person TEXT NOT NULL, game TEXT NOT NULL, mode TEXT NOT NULL, name TEXT NOT NULL, ended INTEGER NOT NULL,
     games INTEGER NOT NULL, wins REAL NOT NULL, chance REAL NOT NULL,
     month TEXT NOT NULL, monthGames INTEGER NOT NULL, monthWins REAL NOT NULL, monthChance REAL NOT NULL,
     streak INTEGER NOT NULL, bestStreak INTEGER NOT NULL, faces TEXT NOT NULL, hands TEXT NOT NULL,
     PRIMARY KEY (person, game, mode)) WITHOUT ROWID;
   CREATE TABLE rivals (
     one TEXT NOT NULL, other TEXT NOT NULL, mode TEXT NOT NULL,
     games INTEGER NOT NULL, ahead INTEGER NOT NULL, behind INTEGER NOT NULL,
     PRIMARY KEY (one, other, mode)) WITHOUT ROWID;
   CREATE TABLE counted (ended INTEGER NOT NULL, id TEXT NOT NULL, PRIMARY KEY (ended, id)) WITHOUT ROWID;
   CREATE TABLE deletions (person TEXT PRIMARY KEY, at INTEGER NOT NULL) WITHOUT ROWID;
   CREATE TABLE untaggable (person TEXT PRIMARY KEY) WITHOUT ROWID;`,
  `ALTER TABLE careers ADD COLUMN earlierMonths TEXT NOT NULL DEFAULT '{}';
   CREATE TABLE leaderboards (mode TEXT PRIMARY KEY, shortlists TEXT NOT NULL) WITHOUT ROWID;
   CREATE TABLE monthLeaders (
     month TEXT NOT NULL, mode TEXT NOT NULL, person TEXT, name TEXT, lead REAL,
     PRIMARY KEY (month, mode)) WITHOUT ROWID;
   CREATE TABLE parties (
     ended INTEGER NOT NULL, id TEXT NOT NULL, seats INTEGER NOT NULL, person TEXT, name TEXT,
     PRIMARY KEY (ended, id)) WITHOUT ROWID;
   CREATE TABLE titles (
     person TEXT PRIMARY KEY, name TEXT NOT NULL, titles INTEGER NOT NULL, ended INTEGER NOT NULL) WITHOUT ROWID;
   CREATE INDEX mostTitles ON titles (titles DESC, ended);`,
  `ALTER TABLE careers ADD COLUMN latestGames TEXT NOT NULL DEFAULT 'null';
   ALTER TABLE careers ADD COLUMN rivals TEXT NOT NULL DEFAULT '[]';
   UPDATE careers SET rivals = met.ids
     FROM (SELECT other, mode, json_group_array(one) AS ids FROM rivals GROUP BY other, mode) AS met
     WHERE careers.person = met.other AND careers.mode = met.mode;
   ALTER TABLE titles ADD COLUMN finals INTEGER NOT NULL DEFAULT 0;
   UPDATE titles SET finals = titles;
   ALTER TABLE careers ADD COLUMN unrankedGames INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE careers ADD COLUMN unrankedWins REAL NOT NULL DEFAULT 0;
   ALTER TABLE careers ADD COLUMN unrankedChance REAL NOT NULL DEFAULT 0;
   ALTER TABLE deletions ADD COLUMN unrankedIn TEXT NOT NULL DEFAULT '';
   ALTER TABLE monthLeaders RENAME TO soleLeaders;
   CREATE TABLE monthLeaders (
     month TEXT NOT NULL, mode TEXT NOT NULL, position INTEGER NOT NULL,
     person TEXT, name TEXT, lead REAL, count INTEGER NOT NULL,
     PRIMARY KEY (month, mode, position)) WITHOUT ROWID;
   INSERT INTO monthLeaders SELECT month, mode, 0, person, name, lead, 1 FROM soleLeaders;
   DROP TABLE soleLeaders;
   CREATE INDEX monthsLed ON monthLeaders (person);
   CREATE TABLE dailySeeds (day TEXT PRIMARY KEY, seed TEXT NOT NULL) WITHOUT ROWID;
   CREATE TABLE dailyAttempts (
     day TEXT NOT NULL, person TEXT NOT NULL, name TEXT NOT NULL,
     moves TEXT, points INTEGER, cost REAL, sharedBy TEXT, isRanked INTEGER NOT NULL DEFAULT 1,
     careerStep TEXT,
     PRIMARY KEY (day, person)) WITHOUT ROWID;
   CREATE INDEX bestOfDay ON dailyAttempts (day, points DESC, cost) WHERE points IS NOT NULL AND isRanked;
   CREATE TABLE dailyTallies (
     day TEXT NOT NULL, band INTEGER NOT NULL, players INTEGER NOT NULL, counts TEXT NOT NULL,
     PRIMARY KEY (day, band)) WITHOUT ROWID;
   CREATE TABLE dailyCareers (
     person TEXT PRIMARY KEY, lastDay TEXT NOT NULL, days INTEGER NOT NULL,
     points INTEGER NOT NULL, bestPoints INTEGER NOT NULL, streak INTEGER NOT NULL, bestStreak INTEGER NOT NULL,
     choices INTEGER NOT NULL, bestMoves INTEGER NOT NULL) WITHOUT ROWID;
   CREATE TABLE dailyMonths (
     person TEXT NOT NULL, month TEXT NOT NULL, name TEXT NOT NULL, points INTEGER NOT NULL, days INTEGER NOT NULL,
     PRIMARY KEY (person, month)) WITHOUT ROWID;
   CREATE INDEX bestOfMonth ON dailyMonths (month, points DESC);
   CREATE TABLE dailyWinners (
     span TEXT NOT NULL, period TEXT NOT NULL, position INTEGER NOT NULL,
     person TEXT, name TEXT, points INTEGER NOT NULL, count INTEGER NOT NULL,
     PRIMARY KEY (span, period, position)) WITHOUT ROWID;
   CREATE INDEX dailyWins ON dailyWinners (person);`,
];

/** 0 for a club that has stored nothing, or only an earlier release's keys. The format is a key because Durable Objects refuse `PRAGMA user_version`. */
export function formatOf(storage: DurableObjectStorage): number {
  return storage.kv.get<number>(FORMAT_KEY) ?? 0;
}

export function hasTables({ sql }: DurableObjectStorage): boolean {
  return sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'careers' LIMIT 1").toArray().length > 0;
}

/** Call this before storing anything, so that an earlier release leaves the club alone. It makes no tables. */
export function upgrade(storage: DurableObjectStorage, migrations: readonly string[] = MIGRATIONS): void {
  const format = formatOf(storage);
  if (format > migrations.length) throw new RangeError(`Cannot open a club of format ${format}`);
  if (format === migrations.length) return;
  storage.transactionSync(() => {
    if (hasTables(storage)) for (const migration of migrations.slice(format)) storage.sql.exec(migration);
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
  if (!hasTables(storage)) {
    storage.transactionSync(() => {
      for (const migration of MIGRATIONS) storage.sql.exec(migration);
    });
  }
  return storage.sql;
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
