import { KEPT_FOR } from "../table/flow/game.ts";
import { SLOW_AGE_LIMIT } from "../table/flow/turns.ts";
import { DAY } from "../util.ts";
import type { PersonRecord } from "./record.ts";

// People's records, and their two choices: tags off, and deletion. The choices have tables of their own, because they
// outlast Erase all and a restore.

export function recordOf(sql: SqlStorage, person: string): PersonRecord | undefined {
  const [row] = sql.exec<{ record: string }>("SELECT record FROM people WHERE person = ?", person).toArray();
  return row && (JSON.parse(row.record) as PersonRecord);
}

/** Nothing for someone who has no record. */
export function nameOf(sql: SqlStorage, person: string | null): string | undefined {
  const query = "SELECT record ->> 'name' AS name FROM people WHERE person = ?";
  return sql.exec<{ name: string }>(query, person).toArray()[0]?.name;
}

/** Leaves the boards alone. A change to a figure goes through `saveRecords`. */
export function putRecord(sql: SqlStorage, person: string, record: PersonRecord | undefined): void {
  if (record) sql.exec("INSERT OR REPLACE INTO people VALUES (?, ?)", person, JSON.stringify(record));
  else sql.exec("DELETE FROM people WHERE person = ?", person);
}

/** By order of id. It reads a row for everyone, so it must be rare. */
export function* everyone(sql: SqlStorage): Generator<[person: string, record: PersonRecord]> {
  for (const [person, record] of sql.exec("SELECT * FROM people ORDER BY person").raw<[string, string]>())
    yield [person, JSON.parse(record) as PersonRecord];
}

export function isTaggable(sql: SqlStorage, person: string): boolean {
  return sql.exec("SELECT 1 FROM untaggable WHERE person = ?", person).toArray().length === 0;
}

export function allowTags(sql: SqlStorage, person: string, allowed: boolean): void {
  sql.exec(
    allowed ? "DELETE FROM untaggable WHERE person = ?" : "INSERT OR IGNORE INTO untaggable VALUES (?)",
    person,
  );
}

/** A table stops reporting when it is deleted, so older reports need not be recognised. */
export const REPORTS_COME_FOR = KEPT_FOR + DAY;
/** A game that opened just before a deletion can be a slow one, which lasts up to 90 days. */
const DELETIONS_KEPT_FOR = SLOW_AGE_LIMIT + REPORTS_COME_FOR;
/** Deleting a record also deletes its losses. What is played for this long afterwards counts on no leaderboard. */
export const UNRANKED_FOR = 30 * DAY;

export type Deletion = { readonly at: number; readonly unrankedUntil: number };

export function deletionOf(sql: SqlStorage, person: string): Deletion | undefined {
  return sql.exec<Deletion>("SELECT at, unrankedUntil FROM deletions WHERE person = ?", person).toArray()[0];
}

/** Neither time ever goes back. */
export function noteDeletion(sql: SqlStorage, person: string, { at, unrankedUntil }: Deletion): void {
  const query = `
    INSERT INTO deletions VALUES (?1, ?2, ?3)
    ON CONFLICT DO UPDATE SET at = max(at, ?2), unrankedUntil = max(unrankedUntil, ?3)
    WHERE at < ?2 OR unrankedUntil < ?3`;
  sql.exec(query, person, at, unrankedUntil);
}

export function hasDeletedSince(sql: SqlStorage, person: string, time: number): boolean {
  return (deletionOf(sql, person)?.at ?? -Infinity) >= time;
}

/** Nothing for someone who is ranked at that time. */
export function unrankedUntil(sql: SqlStorage, person: string, time: number): number | undefined {
  const until = deletionOf(sql, person)?.unrankedUntil ?? 0;
  return time < until ? until : undefined;
}

export function hasDeletions(sql: SqlStorage): boolean {
  return sql.exec("SELECT 1 FROM deletions LIMIT 1").toArray().length > 0;
}

/** Forgets the deletions that no report can undo any more, and gives the time to look again. */
export function sweepDeletions(sql: SqlStorage, now: number): number | undefined {
  sql.exec("DELETE FROM deletions WHERE at <= ?", now - DELETIONS_KEPT_FOR);
  const { oldest } = sql.exec<{ oldest: number | null }>("SELECT min(at) AS oldest FROM deletions").one();
  return oldest === null ? undefined : oldest + DELETIONS_KEPT_FOR;
}
