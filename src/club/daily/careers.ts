import type { DailyPlay } from "../../daily/attempt.ts";
import { addDays, firstOpenDay, monthOfDay } from "./calendar.ts";
import type { DailyCareer } from "../../daily/standing.ts";
import type { Person } from "../../flow/seats.ts";

type Row = Pick<DailyCareer, keyof DailyCareer> & { readonly lastDay: string };

function rowOf(sql: SqlStorage, person: string): Row | undefined {
  const query = `
    SELECT lastDay, days, points, bestPoints, streak, bestStreak, choices, bestMoves
    FROM dailyCareers WHERE person = ?`;
  return sql.exec<Row>(query, person).toArray()[0];
}

/** A streak is over once a day has closed without an attempt. */
export function dailyCareerOf(sql: SqlStorage, person: string, now: number): DailyCareer | undefined {
  const row = rowOf(sql, person);
  if (!row) return undefined;
  const { lastDay, ...career } = row;
  return addDays(lastDay, 1) < firstOpenDay(now) ? { ...career, streak: 0 } : career;
}

/** The streak as it was on an open day that this person has finished. */
export function streakOn(sql: SqlStorage, person: string, day: string): number {
  const row = rowOf(sql, person);
  return row ? row.streak - Number(row.lastDay > day) : 0;
}

/** A person's days come in order, since today's cannot start while yesterday's can be finished. */
export function addToDailyCareer(sql: SqlStorage, id: string, day: string, play: DailyPlay): void {
  const before = rowOf(sql, id);
  const streak = before?.lastDay === addDays(day, -1) ? before.streak + 1 : 1;
  const choices = play.decisions.filter(({ isReal }) => isReal);
  const bestMoves = choices.filter(({ cost }) => cost === 0);
  const career = `
    INSERT INTO dailyCareers VALUES (?1, ?2, 1, ?3, ?3, ?4, ?4, ?5, ?6)
    ON CONFLICT DO UPDATE SET
      lastDay = ?2, days = days + 1, points = points + ?3, bestPoints = max(bestPoints, ?3),
      streak = ?4, bestStreak = max(bestStreak, ?4), choices = choices + ?5, bestMoves = bestMoves + ?6`;
  sql.exec(career, id, day, play.points, streak, choices.length, bestMoves.length);
}

export function addToDailyMonth(sql: SqlStorage, { id, name }: Person, day: string, points: number): void {
  const month = `
    INSERT INTO dailyMonths VALUES (?1, ?2, ?3, ?4, 1)
    ON CONFLICT DO UPDATE SET points = points + ?4, days = days + 1`;
  sql.exec(month, id, monthOfDay(day), name, points);
}
