import {
  boardOf,
  namesOf,
  placeOn,
  saveRecords,
  shortlistOf,
  topOf,
  winnersWhere,
} from "../../club/boards.ts";
import { secondsLeftInDay } from "../../club/limits.ts";
import { recordOf, unrankedUntil } from "../../club/people.ts";
import { type DailyRecord, latestOf, NO_RECORD, type PersonRecord, withName } from "../../club/record.ts";
import type { Move } from "../../engine/rules.ts";
import type { Person } from "../../table/flow/game.ts";
import { isRefusal, type Refusal, refuse } from "../../text/refusal.ts";
import { earliest } from "../../util.ts";
import { rankedCost, SHOWN_ON_A_BOARD } from "../records/figures.ts";
import {
  addDays,
  closesAt,
  type DailyAttempt,
  type DailyCareer,
  type DailyRanking,
  type DailyStanding,
  dayOf,
  firstOpenDay,
  monthOfDay,
  openDay,
  seedOf,
} from "./days.ts";
import { type DailyPlay, playDaily } from "./game.ts";

// An attempt is stored until its day closes, like a running game. Its result goes into its player's record.

/** What a finished attempt adds to its player's record. */
interface DayResult {
  readonly points: number;
  readonly cost: number;
  readonly isRanked: boolean;
  readonly choices: number;
  readonly bestMoves: number;
}

type Row = Readonly<Record<"day" | "person", string>> & {
  /** Null where the row only bars a second attempt. */
  readonly moves: string | null;
  /** A `DayResult`, once the attempt is finished. */
  readonly result: string | null;
  /** The interaction that shared it. */
  readonly sharedBy: string | null;
};

function resultOf({ points, cost, decisions }: DailyPlay, isRanked: boolean): DayResult {
  const choices = decisions.filter(({ isReal }) => isReal);
  const bestMoves = choices.filter((choice) => choice.cost === 0).length;
  return { points, cost: rankedCost(cost), isRanked, choices: choices.length, bestMoves };
}

/** A person's days come in order, since today's cannot start while yesterday's can be finished. */
function withResult(record: PersonRecord, day: string, result: DayResult): PersonRecord {
  const { points, cost, isRanked } = result;
  const { daily: before } = record;
  const { months = {}, results = {}, daysWon = [] } = before ?? {};
  const month = monthOfDay(day);
  const inMonth = { points: (months[month]?.points ?? 0) + points, days: (months[month]?.days ?? 0) + 1 };
  const streak = before?.lastDay === addDays(day, -1) ? before.streak + 1 : 1;
  const daily = {
    lastDay: day,
    days: (before?.days ?? 0) + 1,
    points: (before?.points ?? 0) + points,
    bestPoints: Math.max(before?.bestPoints ?? 0, points),
    streak,
    bestStreak: Math.max(before?.bestStreak ?? 0, streak),
    choices: (before?.choices ?? 0) + result.choices,
    bestMoves: (before?.bestMoves ?? 0) + result.bestMoves,
    months: isRanked ? latestOf({ ...months, [month]: inMonth }, 2) : months,
    results: latestOf({ ...results, [day]: { points, cost, isRanked } }, 2),
    daysWon,
  };
  return { ...record, daily };
}

/** A streak is over once a day has closed without an attempt. */
export function dailyCareerOf(daily: DailyRecord, now: number): DailyCareer {
  return addDays(daily.lastDay, 1) < firstOpenDay(now) ? { ...daily, streak: 0 } : daily;
}

function playersOf(sql: SqlStorage, day: string): number {
  return shortlistOf(sql, boardOf("day", day)).entries.length;
}

export function dailyRanking(sql: SqlStorage, now: number): DailyRanking {
  const day = dayOf(now);
  const month = monthOfDay(day);
  const top = <T>(board: string, figures: (daily: DailyRecord) => T | undefined): (T & { name: string })[] =>
    topOf(sql, board, SHOWN_ON_A_BOARD).flatMap(({ name, daily }) => {
      const own = daily && figures(daily);
      return own ? [{ name, ...own }] : [];
    });
  return {
    today: top(boardOf("day", day), ({ results }) => results[day]),
    players: playersOf(sql, day),
    month: top(boardOf("daily", month), ({ months }) => months[month]),
  };
}

function standingOf(sql: SqlStorage, { day, person, sharedBy }: Row, daily: DailyRecord): DailyStanding {
  const [won] = winnersWhere(sql, "board = 'day' AND period = ?", addDays(day, -1));
  return {
    place: placeOn(sql, boardOf("day", day), person)?.place,
    players: playersOf(sql, day),
    streak: daily.streak - Number(daily.lastDay > day),
    isShared: sharedBy !== null,
    yesterday: won && { ...won, names: namesOf(sql, won), seed: seedOf(sql, won.period) },
  };
}

function rowOf(sql: SqlStorage, person: string, day: string): Row | undefined {
  return sql.exec<Row>("SELECT * FROM attempts WHERE day = ? AND person = ?", day, person).toArray()[0];
}

/** Nothing if the person has not played that day. */
function findAttempt(
  sql: SqlStorage,
  person: string,
  day: string,
  now: number,
): DailyAttempt | Refusal | undefined {
  const row = rowOf(sql, person, day);
  const daily = recordOf(sql, person)?.daily;
  const recorded = daily?.results[day];
  const played = row?.result ? (JSON.parse(row.result) as DayResult) : undefined;
  // A backup has a day's result, but not its dice.
  if (recorded && recorded.points !== played?.points)
    return refuse("dailyRestored", recorded.points, secondsLeftInDay(now));
  if (!row) return undefined;
  const seed = seedOf(sql, day);
  if (row.moves === null || seed === undefined || (played && !recorded))
    return day < dayOf(now) ? refuse("dailyClosed") : refuse("dailyGone", secondsLeftInDay(now));
  return { day, seed, moves: row.moves, standing: played && daily && standingOf(sql, row, daily) };
}

export function attemptOf(sql: SqlStorage, person: string, day: string, now: number): DailyAttempt | Refusal {
  return (day >= firstOpenDay(now) && findAttempt(sql, person, day, now)) || refuse("dailyClosed");
}

/** Yesterday's attempt while it can be finished, or else today's. Nothing if the person may start one. */
export function resumeAttempt(
  sql: SqlStorage,
  person: string,
  now: number,
): DailyAttempt | Refusal | undefined {
  const [first, today] = [firstOpenDay(now), dayOf(now)];
  const earlier = first < today ? findAttempt(sql, person, first, now) : undefined;
  return earlier && !isRefusal(earlier) && !earlier.standing ? earlier : findAttempt(sql, person, today, now);
}

export function startAttempt(sql: SqlStorage, person: string, now: number): DailyAttempt | Refusal {
  const resumed = resumeAttempt(sql, person, now);
  if (resumed) return resumed;
  const day = dayOf(now);
  openDay(sql, day);
  sql.exec("INSERT INTO attempts (day, person, moves) VALUES (?, ?, '')", day, person);
  return attemptOf(sql, person, day, now);
}

export function moveInAttempt(
  sql: SqlStorage,
  { id, name }: Person,
  { day, seed, moves }: DailyAttempt,
  move: Move,
  now: number,
): DailyAttempt | Refusal {
  const play = playDaily(seed, moves + move);
  if (!play) return refuse("unknownButton");
  const result = play.choice ? undefined : resultOf(play, unrankedUntil(sql, id, now) === undefined);
  const query = "UPDATE attempts SET moves = ?, result = ? WHERE day = ? AND person = ?";
  sql.exec(query, play.moves, result ? JSON.stringify(result) : null, day, id);
  if (result) {
    const record = withResult(withName(recordOf(sql, id) ?? NO_RECORD, name, now), day, result);
    saveRecords(sql, new Map([[id, record]]), now);
  }
  return attemptOf(sql, id, day, now);
}

export function shareAttempt(
  sql: SqlStorage,
  person: string,
  day: string,
  interaction: string,
  now: number,
): DailyAttempt | Refusal {
  const query =
    "UPDATE attempts SET sharedBy = ? WHERE day = ? AND person = ? AND result NOTNULL AND sharedBy ISNULL";
  sql.exec(query, interaction, day, person);
  return rowOf(sql, person, day)?.sharedBy === interaction
    ? attemptOf(sql, person, day, now)
    : refuse("dailyShared");
}

/** On the days that are open. */
export function attemptsOf(sql: SqlStorage, person: string, now: number): Row[] {
  const days = new Set([firstOpenDay(now), dayOf(now)]);
  return [...days].flatMap((day) => rowOf(sql, person, day) ?? []);
}

/** The id stays until the day closes, so that there is no second attempt. */
export function barAttempt(sql: SqlStorage, person: string, day: string): void {
  sql.exec("INSERT OR REPLACE INTO attempts (day, person) VALUES (?, ?)", day, person);
}

/** For a backup: who has begun a day and has no result. It leaves out whoever is known only by a deletion. */
export function unfinishedAttempts(sql: SqlStorage): { day: string; person: string }[] {
  const query = `
    SELECT day, person FROM attempts WHERE result ISNULL
    AND (moves NOTNULL OR person IN (SELECT person FROM people) OR person NOT IN (SELECT person FROM deletions))`;
  return sql.exec<{ day: string; person: string }>(query).toArray();
}

/** Nobody can play a day again, so what was finished after a backup still counts once that is restored. */
export function countAttemptsAgain(sql: SqlStorage, names: ReadonlyMap<string, string>, now: number): void {
  const records = new Map<string, PersonRecord>();
  const query = "SELECT day, person, result FROM attempts WHERE result NOTNULL ORDER BY day";
  for (const { day, person, result } of sql.exec<Row & { result: string }>(query).toArray()) {
    const record = records.get(person) ?? recordOf(sql, person) ?? NO_RECORD;
    if ((record.daily?.lastDay ?? "") >= day) continue;
    const named = withName(record, names.get(person) ?? "", now);
    records.set(person, withResult(named, day, JSON.parse(result) as DayResult));
  }
  saveRecords(sql, records, now);
}

/** When `sweepDaily` next has work. */
export function dailySweepDue(sql: SqlStorage): number | undefined {
  const firstDay = (table: string): string | null =>
    sql.exec<{ day: string | null }>(`SELECT min(day) AS day FROM ${table}`).one().day;
  const [attempt, seed] = [firstDay("attempts"), firstDay("dailySeeds")];
  return earliest(attempt ? closesAt(attempt) : undefined, seed ? closesAt(addDays(seed, 1)) : undefined);
}

/** A day's seed stays one day more, to be shown. */
export function sweepDaily(sql: SqlStorage, now: number): void {
  const open = firstOpenDay(now);
  sql.exec("DELETE FROM attempts WHERE day < ?", open);
  sql.exec("DELETE FROM dailySeeds WHERE day < ?", addDays(open, -1));
}
