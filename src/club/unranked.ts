import { monthOf } from "../util/time.ts";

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
