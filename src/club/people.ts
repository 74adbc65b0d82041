import { dayOf } from "../features/daily/days.ts";
import type { Person } from "../table/flow/game.ts";
import { monthOf } from "../util.ts";
import { existingTables } from "./schema.ts";

// Each record keeps its own copy of a name, so that showing it reads no further row.

/** The name under which a person has played since `time`, if they have. */
function laterName(sql: SqlStorage, person: string, time: number): string | undefined {
  const query = `
    SELECT name FROM careers WHERE person = ?1 AND ended > ?2 AND name <> ''
    UNION ALL SELECT name FROM titles WHERE person = ?1 AND ended > ?2 AND name <> ''
    UNION ALL SELECT name FROM dailyMonths JOIN dailyCareers USING (person) WHERE person = ?1 AND lastDay > ?3
    LIMIT 1`;
  return sql.exec<{ name: string }>(query, person, time, dayOf(time)).toArray()[0]?.name;
}

/** A game can be reported late, with a name that has changed since. */
export function withLatestName<P extends Person>(sql: SqlStorage, person: P, ended: number): P {
  return { ...person, name: laterName(sql, person.id, ended) ?? person.name };
}

/** Writes only the copies that differ. */
export function rename(sql: SqlStorage, { id, name }: Person): void {
  if (name === "") return;
  const renameIn = (table: string, only: string = "TRUE"): boolean =>
    sql.exec(`UPDATE ${table} SET name = ?2 WHERE person = ?1 AND name <> ?2 AND ${only}`, id, name)
      .rowsWritten > 0;
  for (const table of ["careers", "monthLeaders", "dailyMonths", "dailyWinners"]) renameIn(table);
  if (renameIn("titles", "titles > 0")) renameIn("parties");
  renameIn("dailyAttempts", "moves IS NOT NULL AND day IN (SELECT day FROM dailySeeds)");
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

export function untaggableAmong(storage: DurableObjectStorage, people: readonly string[]): string[] {
  const sql = existingTables(storage);
  return sql ? people.filter((person) => !isTaggable(sql, person)) : [];
}

// Deleting a record also deletes its losses. So what is played in the rest of that month counts on no leaderboard,
// then or later, and nobody can keep only their lucky runs.

export function isUnranked(sql: SqlStorage, person: string, month: string): boolean {
  const query = "SELECT 1 FROM deletions WHERE person = ? AND unrankedIn >= ?";
  return sql.exec(query, person, month).toArray().length > 0;
}

/** Nothing for someone who is ranked. */
export function unrankedUntil(sql: SqlStorage, person: string, now: number): number | undefined {
  if (!isUnranked(sql, person, monthOf(now))) return undefined;
  const today = new Date(now);
  return Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + 1);
}
