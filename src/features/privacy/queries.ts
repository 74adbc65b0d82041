import type { Usage, UsageStore } from "../../club/admission.ts";
import { existingTables } from "../../club/schema.ts";
import { careersOf } from "../records/careers.ts";
import type { PersonalData } from "../records/figures.ts";
import type { Shortlist } from "../records/leaderboards.ts";

interface Subject {
  readonly table: string;
  readonly read: (sql: SqlStorage, person: string) => readonly object[];
}

/** An attempt's key begins with its day, so naming the days spares reading everyone's. */
const ON_STORED_DAYS = "day IN (SELECT day FROM dailySeeds)";

/** Deleting a record removes these rows. Any other row that it changes implies one of them. */
const RECORD_ROWS: Readonly<Record<string, string>> = {
  careers: "TRUE",
  titles: "TRUE",
  dailyCareers: "TRUE",
  dailyAttempts: `${ON_STORED_DAYS} AND moves IS NOT NULL`,
};

function ownRows(table: string, condition: string = "TRUE"): Subject {
  const query = `SELECT * FROM ${table} WHERE person = ? AND ${condition}`;
  return { table, read: (sql, person) => sql.exec(query, person).toArray() };
}

function careers(sql: SqlStorage, person: string): object[] {
  return careersOf(sql, person).map(({ rivals: _listedAsHeadToHeads, latestGames, ...career }) => ({
    ...career,
    streaksBeforeLatestGames: latestGames?.before,
    latestGames: latestGames?.games.map(([ended, won]) => ({ ended, won: won === 1 })),
  }));
}

function headToHeads(sql: SqlStorage, person: string): object[] {
  const query = `
    SELECT other AS rival, mode, games, ahead, behind FROM rivals WHERE one = ?1
    UNION ALL
    SELECT one, mode, games, behind, ahead FROM rivals WHERE one IN (SELECT value FROM json_each(?2)) AND other = ?1`;
  const met = careersOf(sql, person).flatMap(({ rivals }) => rivals);
  return sql.exec(query, person, JSON.stringify(met)).toArray();
}

function leaderboardEntries(sql: SqlStorage, person: string): object[] {
  const rows = sql.exec<{ mode: string; shortlists: string }>("SELECT mode, shortlists FROM leaderboards");
  return rows.toArray().flatMap(({ mode, shortlists }) => {
    const { lists } = JSON.parse(shortlists) as { lists: Record<string, Shortlist> };
    return Object.entries(lists).flatMap(([board, { entries }]) =>
      entries.filter(([listed]) => listed === person).map(([, lead]) => ({ mode, board, lead })),
    );
  });
}

/** Every table that can name a person. The daily's seeds are in none of them. */
export const SUBJECTS: Readonly<Record<string, Subject>> = {
  careers: { table: "careers", read: careers },
  headToHeads: { table: "rivals", read: headToHeads },
  leaderboards: { table: "leaderboards", read: leaderboardEntries },
  monthsLed: ownRows("monthLeaders"),
  partyTotals: ownRows("titles"),
  latestPartiesWon: ownRows("parties"),
  dailyAttempts: ownRows("dailyAttempts", ON_STORED_DAYS),
  dailyTotals: ownRows("dailyCareers"),
  dailyMonths: ownRows("dailyMonths"),
  dailyWins: ownRows("dailyWinners"),
  tagsTurnedOff: ownRows("untaggable"),
  deletions: ownRows("deletions"),
};

function tableNames(sql: SqlStorage): Set<string> {
  const rows = sql.exec<{ name: string }>("SELECT name FROM sqlite_master WHERE type = 'table'");
  return new Set(Array.from(rows, ({ name }) => name));
}

/** Reads a club of any format as it is, because upgrading it would write. */
export function hasRecord(sql: SqlStorage, person: string): boolean {
  const tables = tableNames(sql);
  return Object.entries(RECORD_ROWS).some(
    ([table, condition]) => tables.has(table) && ownRows(table, condition).read(sql, person).length > 0,
  );
}

/** Whom a start pinged is about other people, so only their number is given. */
function limitsUsed({ starts, ...usage }: Usage): object {
  return { ...usage, starts: starts.map(({ pinged, ...start }) => ({ ...start, pings: pinged?.length })) };
}

/** Writes nothing, except to upgrade a club in which this person has a record. */
export function personalData(
  storage: DurableObjectStorage,
  usage: UsageStore,
  person: string,
  now: number,
): PersonalData {
  const { sql } = storage;
  if (hasRecord(sql, person)) existingTables(storage);
  const tables = tableNames(sql);
  const subjects = Object.entries(SUBJECTS)
    .filter(([, { table }]) => tables.has(table))
    .map(([subject, { read }]) => [subject, read(sql, person)] as const);
  const limits = ["limitsUsed", usage.storedOf(person, now).map(limitsUsed)] as const;
  return Object.fromEntries([...subjects, limits].filter(([, rows]) => rows.length > 0));
}
