import { countOf, rowsFor, TABLE_NAMES } from "./tables.ts";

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
