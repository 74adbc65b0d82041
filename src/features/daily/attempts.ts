import { boardOf, placeOn, saveRecords } from "../../club/boards.ts";
import { recordOf, unrankedUntil } from "../../club/people.ts";
import { type DailyRecord, latestOf, NO_RECORD, type PersonRecord, withName } from "../../club/record.ts";
import { SEED_BYTES, toHex } from "../../engine/dice.ts";
import type { Move } from "../../engine/rules.ts";
import type { Person } from "../../table/flow/game.ts";
import { isRefusal, type Refusal, refuse } from "../../text/refusal.ts";
import { earliest, HOUR, MINUTE, SECOND } from "../../util.ts";
import { type NamedWinners, toTenths } from "../records/figures.ts";
import { type Calendar, calendarOf, monthOfDay } from "./calendar.ts";
import type { Puzzle } from "./card.ts";
import { playDaily, reviewDaily } from "./game.ts";
import { dayWinners, playersOf } from "./standings.ts";

// An attempt is stored until its day closes, like a running game. Its result goes into its player's record.

/** One person's attempt at one day. */
export interface DailyAttempt {
  readonly day: string;
  readonly puzzle: Puzzle;
  /** One character a move, so its length is the next step. */
  readonly moves: string;
  /** When the next day begins, and when this one can no longer be finished. */
  readonly endsAt: number;
  readonly closesAt: number;
  /** Missing until the attempt is finished. */
  readonly standing?: DailyStanding;
}

export interface DailyStanding {
  /** As it is ranked. */
  readonly skill: number;
  /** Those who tie share a place. Missing for someone who is unranked. */
  readonly place?: number;
  /** How many have finished that day so far. */
  readonly players: number;
  /** In days. */
  readonly streak: number;
  readonly isShared: boolean;
  /** Of the day before the attempt's, once it has closed. */
  readonly yesterday?: NamedWinners;
  readonly showsYesterdaysDice: boolean;
}

/** What a finished attempt adds to its player's record. */
export interface DayResult {
  readonly points: number;
  readonly skill: number;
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

export function puzzleOf(sql: SqlStorage, day: string): Puzzle | undefined {
  return sql.exec<Puzzle>("SELECT rules, seed FROM puzzles WHERE day = ?", day).toArray()[0];
}

/** Nothing while the day is open, since the seed gives its dice away. */
export function closedPuzzleOf(sql: SqlStorage, day: string, now: number): Puzzle | undefined {
  return day < calendarOf(sql).firstOpenDay(now) ? puzzleOf(sql, day) : undefined;
}

function resultOf(puzzle: Puzzle, moves: string, isRanked: boolean): DayResult {
  const { points, skill, choices } = reviewDaily(puzzle, moves);
  const bestMoves = choices.filter(({ cost }) => cost === 0).length;
  return { points, skill, isRanked, choices: choices.length, bestMoves };
}

/** A person's days come in order, since today's cannot start while yesterday's can be finished. */
function withResult(record: PersonRecord, day: string, result: DayResult, calendar: Calendar): PersonRecord {
  const { points, skill, isRanked } = result;
  const { daily: before } = record;
  const { months = {}, results = {}, daysWon = [], allTime } = before ?? {};
  const month = monthOfDay(day);
  const added = (sum: DailyRecord["allTime"]): NonNullable<DailyRecord["allTime"]> => ({
    skill: toTenths((sum?.skill ?? 0) + skill),
    days: (sum?.days ?? 0) + 1,
  });
  const streak = before && calendar.keepsStreak(before.lastDay, day) ? before.streak + 1 : 1;
  const daily = {
    lastDay: day,
    days: (before?.days ?? 0) + 1,
    points: (before?.points ?? 0) + points,
    bestPoints: Math.max(before?.bestPoints ?? 0, points),
    streak,
    bestStreak: Math.max(before?.bestStreak ?? 0, streak),
    choices: (before?.choices ?? 0) + result.choices,
    bestMoves: (before?.bestMoves ?? 0) + result.bestMoves,
    allTime: isRanked ? added(allTime) : allTime,
    months: isRanked ? latestOf({ ...months, [month]: added(months[month]) }, 2) : months,
    results: latestOf({ ...results, [day]: { points, skill, isRanked } }, 2),
    daysWon,
  };
  return { ...record, daily };
}

/** A streak is over once a day has closed without an attempt. */
export function withStreakNow(sql: SqlStorage, daily: DailyRecord, now: number): DailyRecord {
  const calendar = calendarOf(sql);
  return calendar.keepsStreak(daily.lastDay, calendar.firstOpenDay(now)) ? daily : { ...daily, streak: 0 };
}

function standingOf(
  sql: SqlStorage,
  row: Row,
  skill: number,
  daily: DailyRecord,
  now: number,
): DailyStanding {
  const { day, person, sharedBy } = row;
  const dayBefore = calendarOf(sql).dayBefore(day);
  return {
    skill,
    place: placeOn(sql, boardOf("day", day), person)?.place,
    players: playersOf(sql, day),
    streak: daily.streak - Number(daily.lastDay > day),
    isShared: sharedBy !== null,
    yesterday: dayWinners(sql, dayBefore),
    showsYesterdaysDice: closedPuzzleOf(sql, dayBefore, now) !== undefined,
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
  const calendar = calendarOf(sql);
  const endsAt = calendar.endOf(day);
  // Rounded up, so that nobody is told to come back too early.
  const unit = endsAt - now > HOUR ? HOUR : MINUTE;
  const secondsLeft = (Math.ceil((endsAt - now) / unit) * unit) / SECOND;
  const row = rowOf(sql, person, day);
  const daily = recordOf(sql, person)?.daily;
  const recorded = daily?.results[day];
  const played = row?.result ? (JSON.parse(row.result) as DayResult) : undefined;
  // A backup has a day's result, but not its dice.
  if (recorded && (recorded.points !== played?.points || recorded.skill !== played.skill))
    return refuse("dailyRestored", recorded.skill, secondsLeft);
  if (!row) return undefined;
  const puzzle = puzzleOf(sql, day);
  if (row.moves === null || !puzzle || (played && !recorded))
    return now < endsAt ? refuse("dailyGone", secondsLeft) : refuse("dailyClosed");
  const standing = played && daily && standingOf(sql, row, played.skill, daily, now);
  return { day, puzzle, moves: row.moves, endsAt, closesAt: calendar.closesAt(day), standing };
}

/** Today, and for its last minutes yesterday before it. */
export function openDays(sql: SqlStorage, now: number): string[] {
  const calendar = calendarOf(sql);
  return [...new Set([calendar.firstOpenDay(now), calendar.dayAt(now)])];
}

export function attemptOf(sql: SqlStorage, person: string, day: string, now: number): DailyAttempt | Refusal {
  return (openDays(sql, now).includes(day) && findAttempt(sql, person, day, now)) || refuse("dailyClosed");
}

/** Yesterday's attempt while it can be finished, or else today's. Nothing if the person may start one. */
export function resumeAttempt(
  sql: SqlStorage,
  person: string,
  now: number,
): DailyAttempt | Refusal | undefined {
  const attempts = openDays(sql, now).map((day) => findAttempt(sql, person, day, now));
  return attempts.find((one) => one && !isRefusal(one) && !one.standing) ?? attempts.at(-1);
}

export function startAttempt(sql: SqlStorage, person: string, now: number): DailyAttempt | Refusal {
  const resumed = resumeAttempt(sql, person, now);
  if (resumed) return resumed;
  const day = calendarOf(sql).dayAt(now);
  if (!puzzleOf(sql, day)) {
    const seed = toHex(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));
    sql.exec("INSERT INTO puzzles (day, rules, seed) VALUES (?, 'card', ?)", day, seed);
  }
  sql.exec("INSERT INTO attempts (day, person, moves) VALUES (?, ?, '')", day, person);
  return attemptOf(sql, person, day, now);
}

export function moveInAttempt(
  sql: SqlStorage,
  { id, name }: Person,
  { day, puzzle, moves }: DailyAttempt,
  move: Move,
  now: number,
): DailyAttempt | Refusal {
  const match = playDaily(puzzle, moves + move);
  if (!match) return refuse("unknownButton");
  const isRanked = unrankedUntil(sql, id, now) === undefined;
  const result = match.choice ? undefined : resultOf(puzzle, match.moves, isRanked);
  const query = "UPDATE attempts SET moves = ?, result = ? WHERE day = ? AND person = ?";
  sql.exec(query, match.moves, result ? JSON.stringify(result) : null, day, id);
  if (result) {
    const named = withName(recordOf(sql, id) ?? NO_RECORD, name, now);
    saveRecords(sql, new Map([[id, withResult(named, day, result, calendarOf(sql))]]), now);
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

/** Each try writes rows, and some channels refuse every post. */
const MOST_RECAP_TRIES = 5;

/** Whether this interaction is the one to post the day's recap. It is stored first, so a restart never posts two. */
export function claimRecap(sql: SqlStorage, day: string, interaction: string): boolean {
  const claim = `
    UPDATE puzzles SET recapBy = ?2, recapTries = recapTries + 1 WHERE day = ?1 AND recapBy ISNULL AND recapTries < ?3`;
  sql.exec(claim, day, interaction, MOST_RECAP_TRIES);
  return (
    sql.exec("SELECT 1 FROM puzzles WHERE day = ? AND recapBy = ?", day, interaction).toArray().length > 0
  );
}

/** The recap was not posted, so it is left to the next person. */
export function releaseRecap(sql: SqlStorage, interaction: string): void {
  sql.exec("UPDATE puzzles SET recapBy = NULL WHERE recapBy = ?", interaction);
}

/** On the days that are open. */
export function attemptsOf(sql: SqlStorage, person: string, now: number): Row[] {
  return openDays(sql, now).flatMap((day) => rowOf(sql, person, day) ?? []);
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
    records.set(person, withResult(named, day, JSON.parse(result) as DayResult, calendarOf(sql)));
  }
  saveRecords(sql, records, now);
}

/** When `sweepDaily` next has work. */
export function dailySweepDue(sql: SqlStorage): number | undefined {
  const firstDay = (table: string): string | null =>
    sql.exec<{ day: string | null }>(`SELECT min(day) AS day FROM ${table}`).one().day;
  const [attempt, puzzle] = [firstDay("attempts"), firstDay("puzzles")];
  const calendar = calendarOf(sql);
  return earliest(
    attempt ? calendar.closesAt(attempt) : undefined,
    puzzle ? calendar.closesAt(calendar.dayAfter(puzzle)) : undefined,
  );
}

/** A day's puzzle stays one day more, to be shown. */
export function sweepDaily(sql: SqlStorage, now: number): void {
  const calendar = calendarOf(sql);
  const open = calendar.firstOpenDay(now);
  sql.exec("DELETE FROM attempts WHERE day < ?", open);
  sql.exec("DELETE FROM puzzles WHERE day < ?", calendar.dayBefore(open));
}
