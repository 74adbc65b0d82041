import { DAY, earliest } from "../../util/time.ts";
import { addDays, closesAt, dayOf, firstOpenDay, monthOfDay } from "./calendar.ts";
import { dailyCareerOf } from "./careers.ts";
import { storedDays } from "./days.ts";
import { changeTally } from "./tally.ts";
import { nextStoredMonth, settleWinners } from "./winners.ts";

/** Only a DM's club has this key. It holds the time at which everything in the club is erased. */
const DM_KEPT_UNTIL = "dmKeptUntil";
const IDLE_DAYS_KEPT = 60;

export function dmKeptUntil(kv: SyncKvStorage): number | undefined {
  return kv.get<number>(DM_KEPT_UNTIL);
}

export function keepDm(kv: SyncKvStorage, now: number): void {
  const until = closesAt(dayOf(now)) + IDLE_DAYS_KEPT * DAY;
  if (dmKeptUntil(kv) !== until) kv.put(DM_KEPT_UNTIL, until);
}

function eraseCareer(sql: SqlStorage, person: string, now: number): void {
  // This comes first, so that what this person has just won is left blank and not passed on.
  settleWinners(sql, now);
  sql.exec("DELETE FROM dailyCareers WHERE person = ?", person);
  sql.exec("DELETE FROM dailyMonths WHERE person = ?", person);
  sql.exec("UPDATE dailyWinners SET person = NULL, name = NULL WHERE person = ?", person);
}

/** Of an attempt on an open day, the id stays until that day closes, so that there is no second one. */
export function eraseDaily(sql: SqlStorage, person: string, now: number): void {
  if (dailyCareerOf(sql, person, now)) eraseCareer(sql, person, now);
  for (const day of storedDays(sql)) {
    const own = "day = ? AND person = ?";
    if (day < firstOpenDay(now)) {
      sql.exec(`DELETE FROM dailyAttempts WHERE ${own}`, day, person);
      continue;
    }
    const finished = `SELECT iif(isRanked, points, NULL) AS points, cost FROM dailyAttempts WHERE ${own} AND moves IS NOT NULL`;
    const [row] = sql.exec<{ points: number | null; cost: number }>(finished, day, person).toArray();
    if (!row) continue;
    if (row.points !== null) changeTally(sql, day, { points: row.points, cost: row.cost }, -1);
    sql.exec("INSERT OR REPLACE INTO dailyAttempts (day, person, name) VALUES (?, ?, '')", day, person);
  }
}

function lastDayOf(month: string): string {
  return addDays(`${monthOfDay(addDays(`${month}-01`, 31))}-01`, -1);
}

/** When `sweepDaily` next has work, or a DM is to be erased. */
export function dailySweepDue({ sql, kv }: DurableObjectStorage): number | undefined {
  const [attempt] = sql.exec<{ day: string }>("SELECT day FROM dailyAttempts ORDER BY day LIMIT 1").toArray();
  const [day] = storedDays(sql);
  const month = nextStoredMonth(sql, "");
  const lastDays = [attempt?.day, day && addDays(day, 1), month && lastDayOf(month)];
  return earliest(...lastDays.map((last) => (last ? closesAt(last) : undefined)), dmKeptUntil(kv));
}

/** Leaves only the winners of what has closed. A day's seed stays one day more, to be shown. */
export function sweepDaily(sql: SqlStorage, now: number): void {
  settleWinners(sql, now);
  const open = firstOpenDay(now);
  sql.exec("DELETE FROM dailyAttempts WHERE day < ?", open);
  sql.exec("DELETE FROM dailyTallies WHERE day < ?", open);
  sql.exec("DELETE FROM dailySeeds WHERE day < ?", addDays(open, -1));
  sql.exec("DELETE FROM dailyMonths WHERE month < ?", monthOfDay(open));
}
