import type { DailyPlay } from "../../daily/attempt.ts";
import { addDays, firstOpenDay, monthOfDay } from "./calendar.ts";
import type { DailyCareer } from "../../daily/standing.ts";
import type { Person } from "../../flow/seats.ts";

export type StoredDailyCareer = Pick<DailyCareer, keyof DailyCareer> & { readonly lastDay: string };

/** What an attempt adds to a career, and to what. It is kept with the attempt, so that a backup can leave it out. */
export interface CareerStep {
  readonly before: StoredDailyCareer | null;
  readonly points: number;
  readonly choices: number;
  readonly bestMoves: number;
}

function rowOf(sql: SqlStorage, person: string): StoredDailyCareer | undefined {
  const query = `
    SELECT lastDay, days, points, bestPoints, streak, bestStreak, choices, bestMoves
    FROM dailyCareers WHERE person = ?`;
  return sql.exec<StoredDailyCareer>(query, person).toArray()[0];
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

/** Drops whatever else the value holds. */
export function careerFigures(career: StoredDailyCareer): StoredDailyCareer {
  const { lastDay, days, points, bestPoints, streak, bestStreak, choices, bestMoves } = career;
  return { lastDay, days, points, bestPoints, streak, bestStreak, choices, bestMoves };
}

export function stepText({ before, points, choices, bestMoves }: CareerStep): string {
  return JSON.stringify({ before: before && careerFigures(before), points, choices, bestMoves });
}

/** A person's days come in order, since today's cannot start while yesterday's can be finished. */
export function careerAfter(
  day: string,
  { before, points, choices, bestMoves }: CareerStep,
): StoredDailyCareer {
  const streak = before?.lastDay === addDays(day, -1) ? before.streak + 1 : 1;
  return {
    lastDay: day,
    days: (before?.days ?? 0) + 1,
    points: (before?.points ?? 0) + points,
    bestPoints: Math.max(before?.bestPoints ?? 0, points),
    streak,
    bestStreak: Math.max(before?.bestStreak ?? 0, streak),
    choices: (before?.choices ?? 0) + choices,
    bestMoves: (before?.bestMoves ?? 0) + bestMoves,
  };
}

export function addToDailyCareer(sql: SqlStorage, id: string, day: string, play: DailyPlay): CareerStep {
  const choices = play.decisions.filter(({ isReal }) => isReal);
  const bestMoves = choices.filter(({ cost }) => cost === 0).length;
  const step = { before: rowOf(sql, id) ?? null, points: play.points, choices: choices.length, bestMoves };
  const career = careerAfter(day, step);
  const query = `INSERT OR REPLACE INTO dailyCareers (person, ${Object.keys(career).join()}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`;
  sql.exec(query, id, ...Object.values(career));
  return step;
}

export function addToDailyMonth(sql: SqlStorage, { id, name }: Person, day: string, points: number): void {
  const month = `
    INSERT INTO dailyMonths VALUES (?1, ?2, ?3, ?4, 1)
    ON CONFLICT DO UPDATE SET points = points + ?4, days = days + 1`;
  sql.exec(month, id, monthOfDay(day), name, points);
}
