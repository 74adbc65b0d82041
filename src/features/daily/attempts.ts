import { secondsLeftInDay } from "../../club/limits.ts";
import { isUnranked, rename } from "../../club/people.ts";
import type { Move } from "../../engine/rules.ts";
import type { Person } from "../../table/flow/game.ts";
import { type Refusal, refuse } from "../../text/refusal.ts";
import { DAY, earliest } from "../../util.ts";
import { rankedCost } from "../records/figures.ts";
import {
  addDays,
  closesAt,
  type DailyAttempt,
  type DailyStanding,
  dayOf,
  firstOpenDay,
  monthOfDay,
  openDay,
  seedOf,
  storedDays,
} from "./days.ts";
import { playDaily } from "./game.ts";
import {
  addToDailyCareer,
  addToDailyMonth,
  changeTally,
  dailyCareerOf,
  nextStoredMonth,
  placeOf,
  playersOf,
  settleWinners,
  stepText,
  streakOn,
  winnersOf,
} from "./standings.ts";

type Row = Readonly<Record<"day" | "seed" | "person" | "name", string>> & {
  /** Null where the person has deleted their records, and the row only bars a second attempt. */
  readonly moves: string | null;
  /** Both are null until the attempt is finished. */
  readonly points: number | null;
  readonly cost: number | null;
  /** The interaction that shared it. */
  readonly sharedBy: string | null;
  readonly isRanked: 0 | 1;
};

/** Nothing for a day that has closed, whether or not it has been swept. */
function rowOf(sql: SqlStorage, person: string, day: string, now: number): Row | undefined {
  if (day < firstOpenDay(now)) return undefined;
  const query = "SELECT * FROM dailyAttempts JOIN dailySeeds USING (day) WHERE day = ? AND person = ?";
  return sql.exec<Row>(query, day, person).toArray()[0];
}

function dayBefore(sql: SqlStorage, day: string, now: number): DailyStanding["yesterday"] {
  settleWinners(sql, now);
  const winners = winnersOf(sql, "day", addDays(day, -1));
  const seed = winners && seedOf(sql, winners.period);
  return winners && seed !== undefined ? { ...winners, seed } : undefined;
}

function answerFrom(sql: SqlStorage, row: Row | undefined, now: number): DailyAttempt | Refusal {
  if (!row) return refuse("dailyClosed");
  const { day, seed, person, moves, points, cost, sharedBy } = row;
  if (moves === null)
    return day < dayOf(now) ? refuse("dailyClosed") : refuse("dailyDeleted", secondsLeftInDay(now));
  if (points === null || cost === null) return { day, seed, moves };
  const standing = {
    place: row.isRanked ? placeOf(sql, day, { points, cost }) : undefined,
    players: playersOf(sql, day),
    streak: streakOn(sql, person, day),
    isShared: sharedBy !== null,
    yesterday: dayBefore(sql, day, now),
  };
  return { day, seed, moves, standing };
}

export function attemptOf(sql: SqlStorage, person: string, day: string, now: number): DailyAttempt | Refusal {
  return answerFrom(sql, rowOf(sql, person, day, now), now);
}

/** Yesterday's attempt while it can be finished, or else today's. Nothing if the person may start one. */
export function resumeAttempt(
  sql: SqlStorage,
  person: string,
  now: number,
): DailyAttempt | Refusal | undefined {
  const first = rowOf(sql, person, firstOpenDay(now), now);
  const isUnfinished = first && first.moves !== null && first.points === null;
  const row = isUnfinished ? first : rowOf(sql, person, dayOf(now), now);
  return row && answerFrom(sql, row, now);
}

export function startAttempt(sql: SqlStorage, { id, name }: Person, now: number): DailyAttempt | Refusal {
  const resumed = resumeAttempt(sql, id, now);
  if (resumed) return resumed;
  const day = dayOf(now);
  openDay(sql, day);
  rename(sql, { id, name });
  sql.exec("INSERT INTO dailyAttempts (day, person, name, moves) VALUES (?, ?, ?, '')", day, id, name);
  return answerFrom(sql, rowOf(sql, id, day, now), now);
}

export function moveInAttempt(
  sql: SqlStorage,
  person: Person,
  day: string,
  step: number,
  move: Move,
  now: number,
): DailyAttempt | Refusal {
  const row = rowOf(sql, person.id, day, now);
  if (!row || row.moves?.length !== step || row.points !== null) return answerFrom(sql, row, now);
  const play = move.length === 1 ? playDaily(row.seed, row.moves + move) : undefined;
  if (!play) return refuse("unknownButton");
  if (play.choice) {
    sql.exec("UPDATE dailyAttempts SET moves = ? WHERE day = ? AND person = ?", play.moves, day, person.id);
  } else {
    const result = { points: play.points, cost: rankedCost(play.cost) };
    const isRanked = !isUnranked(sql, person.id, monthOfDay(day));
    const query =
      "UPDATE dailyAttempts SET moves = ?, points = ?, cost = ?, isRanked = ?, careerStep = ? WHERE day = ? AND person = ?";
    rename(sql, person);
    const added = stepText(addToDailyCareer(sql, person.id, day, play));
    sql.exec(query, play.moves, result.points, result.cost, Number(isRanked), added, day, person.id);
    if (isRanked) {
      changeTally(sql, day, result, 1);
      addToDailyMonth(sql, person, day, play.points);
    }
  }
  return answerFrom(sql, rowOf(sql, person.id, day, now), now);
}

export function shareAttempt(
  sql: SqlStorage,
  person: string,
  day: string,
  interaction: string,
  now: number,
): DailyAttempt | Refusal {
  const row = rowOf(sql, person, day, now);
  if (!row || row.moves === null || row.sharedBy === interaction) return answerFrom(sql, row, now);
  if (row.points === null) return refuse("unknownButton");
  if (row.sharedBy !== null) return refuse("dailyShared");
  sql.exec("UPDATE dailyAttempts SET sharedBy = ? WHERE day = ? AND person = ?", interaction, day, person);
  return answerFrom(sql, { ...row, sharedBy: interaction }, now);
}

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
