import { sum } from "../../util/lists.ts";
import { firstOpenDay, monthOfDay } from "../daily/calendar.ts";
import { careerAfter, type CareerStep } from "../daily/careers.ts";
import type { SavedPlayer } from "./format.ts";

// A finished attempt counts in its player's daily career and month at once. While its day is open, a backup takes
// it out of them, and a restore adds it to whatever the backup had.

export interface OpenAttempt extends CareerStep {
  readonly day: string;
  readonly name: string;

  readonly isRanked: boolean;
}

/** By person, from oldest to newest. */
export function openAttempts(sql: SqlStorage, now: number): Map<string, OpenAttempt[]> {
  type Row = Record<"day" | "person" | "name" | "careerStep", string> & { isRanked: number };
  const query = `
    SELECT day, person, name, isRanked, careerStep FROM dailyAttempts
    WHERE day >= ? AND careerStep IS NOT NULL ORDER BY day`;
  const attempts = new Map<string, OpenAttempt[]>();
  for (const { person, careerStep, isRanked, ...row } of sql.exec<Row>(query, firstOpenDay(now))) {
    const attempt = { ...row, ...(JSON.parse(careerStep) as CareerStep), isRanked: isRanked === 1 };
    attempts.set(person, [...(attempts.get(person) ?? []), attempt]);
  }
  return attempts;
}

type Daily = NonNullable<SavedPlayer["daily"]>;

export function withoutAttempts(daily: Daily, attempts: readonly OpenAttempt[]): Daily | undefined {
  const career = attempts[0] ? attempts[0].before : daily;
  const months = daily.months.map((month) => {
    const counted = attempts.filter(({ day, isRanked }) => isRanked && monthOfDay(day) === month.month);
    return {
      ...month,
      points: month.points - sum(counted.map(({ points }) => points)),
      days: month.days - counted.length,
    };
  });
  return career ? { ...career, months: months.filter(({ days }) => days > 0) } : undefined;
}

export function withAttempt(daily: Daily | undefined, attempt: OpenAttempt): Daily {
  const { day, name, points, isRanked } = attempt;
  const month = monthOfDay(day);
  const months = daily?.months ?? [];
  const before = months.find((one) => one.month === month);
  const after = { month, name, points: (before?.points ?? 0) + points, days: (before?.days ?? 0) + 1 };
  return {
    ...careerAfter(day, { ...attempt, before: daily ?? null }),
    months: isRanked ? [...months.filter((one) => one !== before), after] : months,
  };
}
