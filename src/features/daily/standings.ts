import {
  ALL_TIME,
  boardOf,
  namesOf,
  shortlistOf,
  topOf,
  type Winners,
  winnersWhere,
} from "../../club/boards.ts";
import { nameOf } from "../../club/people.ts";
import type { DailyRecord } from "../../club/record.ts";
import { type NamedWinners, type Period, SHOWN_ON_A_BOARD } from "../records/figures.ts";
import { addDays, calendarOf, monthOfDay } from "./calendar.ts";

// The daily's tables: those that are open, and the final ones of yesterday and last month.

export interface DailyRank {
  /** Null for someone who has deleted their record since the table closed. */
  readonly name: string | null;
  /** A day's skill, or the sum over a longer period. */
  readonly skill: number;
  /** These two are missing from a final table. */
  readonly points?: number;
  readonly days?: number;
}

export interface DailyTable {
  readonly span: "day" | "month" | "all";
  /** A final table's day or month. */
  readonly period?: string;
  /** The best ten, in order. */
  readonly ranks: readonly DailyRank[];
  /** Only for a day. */
  readonly players?: number;
  /** For a final day, the days running on which someone finished. */
  readonly streak?: number;
}

export function playersOf(sql: SqlStorage, day: string): number {
  return shortlistOf(sql, boardOf("day", day)).entries.length;
}

function winnersOf(sql: SqlStorage, board: Winners["board"], period: string): Winners | undefined {
  return winnersWhere(sql, "board = ? AND period = ?", board, period)[0];
}

/** Nothing until that day has closed. */
export function dayWinners(sql: SqlStorage, day: string): NamedWinners | undefined {
  const won = winnersOf(sql, "day", day);
  return won && { period: day, names: namesOf(sql, won), tied: won.tied, figure: won.figure };
}

/** Nothing while the period is open, or if nobody finished in it. */
export function finalTable(sql: SqlStorage, span: "day" | "month", period: string): DailyTable | undefined {
  const final = winnersOf(sql, span === "day" ? "day" : "daily", period)?.final;
  if (!final) return undefined;
  const ranks = final.top.map(([person, skill]) => ({ name: nameOf(sql, person) ?? null, skill }));
  return { span, period, ranks, players: final.players, streak: final.streak };
}

/** The tables that `/dice leaderboard` shows for a period. */
export function dailyTables(sql: SqlStorage, period: Period | "previous", now: number): DailyTable[] {
  const calendar = calendarOf(sql);
  const top = (
    board: string,
    rank: (daily: DailyRecord) => Omit<DailyRank, "name"> | undefined,
  ): DailyRank[] =>
    topOf(sql, board, SHOWN_ON_A_BOARD).flatMap(({ name, daily }) => {
      const own = daily && rank(daily);
      return own ? [{ name, ...own }] : [];
    });
  if (period === "all")
    return [{ span: "all", ranks: top(boardOf("daily", ALL_TIME), ({ allTime }) => allTime) }];
  if (period === "previous") {
    const open = calendar.firstOpenDay(now);
    const lastMonth = monthOfDay(addDays(`${monthOfDay(open)}-01`, -1));
    const tables = [finalTable(sql, "day", calendar.dayBefore(open)), finalTable(sql, "month", lastMonth)];
    return tables.filter((table) => table !== undefined);
  }
  const day = calendar.dayAt(now);
  const month = monthOfDay(day);
  return [
    {
      span: "day",
      ranks: top(boardOf("day", day), ({ results }) => results[day]),
      players: playersOf(sql, day),
    },
    { span: "month", ranks: top(boardOf("daily", month), ({ months }) => months[month]) },
  ];
}
