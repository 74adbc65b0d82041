import { dayOf, monthOfDay } from "./calendar.ts";
import type { DailyRanking, DayRank, MonthRank } from "../../daily/standing.ts";
import { playersOf } from "./tally.ts";

const SHOWN = 10;

export type Ranked<Rank> = Pick<Rank, keyof Rank> & { readonly person: string };

export function topOfDay(sql: SqlStorage, day: string): Ranked<DayRank>[] {
  const query = `
    SELECT person, name, points, cost FROM dailyAttempts INDEXED BY bestOfDay
    WHERE day = ? AND points IS NOT NULL AND isRanked ORDER BY points DESC, cost, person LIMIT ?`;
  return sql.exec<Ranked<DayRank>>(query, day, SHOWN).toArray();
}

export function topOfMonth(sql: SqlStorage, month: string): Ranked<MonthRank>[] {
  const query = `
    SELECT person, name, points, days FROM dailyMonths WHERE month = ? ORDER BY points DESC, person LIMIT ?`;
  return sql.exec<Ranked<MonthRank>>(query, month, SHOWN).toArray();
}

export function dailyRanking(sql: SqlStorage, now: number): DailyRanking {
  const day = dayOf(now);
  return {
    today: topOfDay(sql, day).map(({ name, points, cost }) => ({ name, points, cost })),
    players: playersOf(sql, day),
    month: topOfMonth(sql, monthOfDay(day)).map(({ name, points, days }) => ({ name, points, days })),
  };
}
