import type { MonthLeader, RankedMode } from "../records/figures.ts";
import { byRank, type Entry } from "../records/shortlist.ts";
import { everyone, rankFrom, rankOf, type Scope } from "./standings.ts";

// A row for each past month and mode. One whose leader deleted their records has no person, and stays blank.

export function saveLeader(sql: SqlStorage, mode: RankedMode, month: string, person: string): void {
  const rank = rankOf(sql, person, { mode, month });
  const query = "INSERT OR REPLACE INTO monthLeaders VALUES (?, ?, 0, ?, ?, ?, 1)";
  if (rank) sql.exec(query, month, mode, person, rank.name, rank.lead);
}

function everyEntry(sql: SqlStorage, scope: Scope): Entry[] {
  const entries: Entry[] = [];
  for (const [person, careers] of everyone(sql)) {
    const rank = rankFrom(careers, scope);
    if (rank) entries.push([person, rank.lead]);
  }
  return entries;
}

/** Corrects a month that had closed when one of its games was reported. */
export function addLateGame(
  sql: SqlStorage,
  mode: RankedMode,
  month: string,
  people: readonly string[],
): void {
  const query = "SELECT person, lead FROM monthLeaders WHERE month = ? AND mode = ?";
  const [held] = sql.exec<{ person: string | null; lead: number }>(query, month, mode).toArray();
  if (held?.person === null) return;
  const scope = { mode, month };
  const entries = [...people, ...(held ? [held.person] : [])].flatMap((person): Entry[] => {
    const rank = rankOf(sql, person, scope);
    return rank ? [[person, rank.lead]] : [];
  });
  // Only when the leader has lost ground can someone who was not in this game have passed them.
  const hasFallen = entries.some(([person, lead]) => person === held?.person && lead < held.lead);
  const [best] = (hasFallen ? everyEntry(sql, scope) : entries).toSorted(byRank);
  if (best) saveLeader(sql, mode, month, best[0]);
}

export function blankMonthsOf(sql: SqlStorage, person: string): void {
  sql.exec("UPDATE monthLeaders SET person = NULL, name = NULL, lead = NULL WHERE person = ?", person);
}

/** From newest to oldest. */
export function monthLeaders(sql: SqlStorage): MonthLeader[] {
  const query = "SELECT month, mode, name, lead FROM monthLeaders ORDER BY month DESC, mode DESC";
  return sql.exec<Pick<MonthLeader, keyof MonthLeader>>(query).toArray();
}
