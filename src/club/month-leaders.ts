import { type MonthLeaders, type RankedMode, toTenths } from "../records/figures.ts";
import { byRank, type Entry } from "../records/shortlist.ts";
import { at } from "../util/lists.ts";
import { forEachLead, rankOf } from "./standings.ts";

// Thousands can end a month level, so only the first few have a row. One who deletes their records leaves a blank,
// and nobody moves up.

const NAMED = 3;
/** A game moves a lead by less than a win, and leads that are level differ by less than a tenth. */
const REACH_OF_A_GAME = 1.1;

type Row = Omit<MonthLeaders, "names"> & { readonly name: string | null };

/** Those who share first place, if it is above chance. */
export function leadersAmong(entries: readonly Entry[]): Entry[] {
  const ranked = entries.filter(([, lead]) => toTenths(lead) > 0).toSorted(byRank);
  return ranked.filter(([, lead]) => toTenths(lead) === toTenths(at(ranked, 0)[1]));
}

/** Reads every career. */
export function findLeaders(sql: SqlStorage, mode: RankedMode, month: string): Entry[] {
  const entries: Entry[] = [];
  forEachLead(sql, mode, month, (person, lead, period, game) => {
    if (period === "month" && game === undefined) entries.push([person, lead]);
  });
  return leadersAmong(entries);
}

export function saveLeaders(
  sql: SqlStorage,
  mode: RankedMode,
  month: string,
  leaders: readonly Entry[],
): void {
  sql.exec("DELETE FROM monthLeaders WHERE month = ? AND mode = ?", month, mode);
  const query = "INSERT INTO monthLeaders VALUES (?, ?, ?, ?, ?, ?, ?)";
  for (const [position, [person, lead]] of leaders.slice(0, NAMED).entries()) {
    const name = rankOf(sql, person, { mode, month })?.name ?? "";
    sql.exec(query, month, mode, position, person, name, lead, leaders.length);
  }
}

/** Corrects a month that had closed when one of its games was reported. One with a blank is final. */
export function addLateGame(
  sql: SqlStorage,
  mode: RankedMode,
  month: string,
  people: readonly string[],
): void {
  const query = "SELECT person, lead FROM monthLeaders WHERE month = ? AND mode = ?";
  const held = sql.exec<{ person: string | null; lead: number }>(query, month, mode).toArray();
  if (held.some(({ person }) => person === null)) return;
  const least = held[0] ? held[0].lead - REACH_OF_A_GAME : 0;
  if (people.some((person) => (rankOf(sql, person, { mode, month })?.lead ?? least) > least))
    saveLeaders(sql, mode, month, findLeaders(sql, mode, month));
}

export function blankMonthsOf(sql: SqlStorage, person: string): void {
  sql.exec("UPDATE monthLeaders SET person = NULL, name = NULL, lead = NULL WHERE person = ?", person);
}

/** From newest to oldest. */
export function monthLeaders(sql: SqlStorage): MonthLeaders[] {
  const query = "SELECT month, mode, name, lead, count FROM monthLeaders ORDER BY month, mode, position";
  const months = new Map<string, MonthLeaders>();
  for (const { month, mode, name, lead, count } of sql.exec<Row>(query)) {
    const before = months.get(month + mode);
    const names = [...(before?.names ?? []), name];
    months.set(month + mode, { month, mode, names, count, lead: before?.lead ?? lead });
  }
  return [...months.values()].toReversed();
}
