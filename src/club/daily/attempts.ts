import { playDaily } from "../../daily/attempt.ts";
import type { DailyAttempt, DailyStanding } from "../../daily/standing.ts";
import type { Move } from "../../engine/rules.ts";
import type { Person } from "../../flow/seats.ts";
import { rankedCost } from "../../records/figures.ts";
import { secondsLeftInDay } from "../../records/limits.ts";
import { type Refusal, refuse } from "../../text/refusal.ts";
import { rename } from "../names.ts";
import { isUnranked } from "../unranked.ts";
import { addDays, dayOf, firstOpenDay, monthOfDay } from "./calendar.ts";
import { addToDailyCareer, addToDailyMonth, stepText, streakOn } from "./careers.ts";
import { openDay, seedOf } from "./days.ts";
import { changeTally, placeOf, playersOf } from "./tally.ts";
import { settleWinners, winnersOf } from "./winners.ts";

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
