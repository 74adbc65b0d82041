import type { Usage } from "../../club/admission.ts";
import { blankWinners, saveRecords, winnersWhere } from "../../club/boards.ts";
import {
  deletionOf,
  isTaggable,
  noteDeletion,
  putRecord,
  recordOf,
  UNRANKED_FOR,
} from "../../club/people.ts";
import type { PersonRecord } from "../../club/record.ts";
import { attemptsOf, barAttempt, openDays } from "../daily/attempts.ts";

/** What a club holds on one person, by subject. A subject with nothing in it is left out. */
export type PersonalData = Readonly<Record<string, unknown>>;

export function hasRecord(sql: SqlStorage, person: string, now: number): boolean {
  return (
    recordOf(sql, person) !== undefined || attemptsOf(sql, person, now).some(({ moves }) => moves !== null)
  );
}

/** Those whose records name this person. */
export function rivalsOf(sql: SqlStorage, person: string): Set<string> {
  return new Set(recordOf(sql, person)?.rivals.map(([rival]) => rival));
}

/** Deletes a record and every mention of it. No game that this person was in by the time `through` will be recorded for them. */
export function erase(sql: SqlStorage, person: string, through: number, now: number): void {
  const hadRecord = recordOf(sql, person) !== undefined;
  noteDeletion(sql, person, { at: through, unrankedUntil: hadRecord ? now + UNRANKED_FOR : 0 });
  for (const { day, moves } of attemptsOf(sql, person, now)) if (moves !== null) barAttempt(sql, person, day);
  if (!hadRecord) return;
  for (const rival of rivalsOf(sql, person)) {
    const theirs = recordOf(sql, rival);
    if (theirs) putRecord(sql, rival, { ...theirs, rivals: theirs.rivals.filter(([id]) => id !== person) });
  }
  // A result that came from a backup has no attempt, and is all that bars a second one.
  const { lastDay = "" } = recordOf(sql, person)?.daily ?? {};
  if (openDays(sql, now).includes(lastDay)) barAttempt(sql, person, lastDay);
  saveRecords(sql, new Map([[person, undefined]]), now);
  blankWinners(sql, (winner) => winner === person);
}

/** Whom a start pinged is about other people, so only their number is given. */
export function limitsUsed({ starts, ...usage }: Usage): object {
  return { ...usage, starts: starts.map(({ pinged, ...start }) => ({ ...start, pings: pinged?.length })) };
}

/** Gives names to the parts of a record that are stored as bare lists. */
function spelledOut({ rivals, latestGames, ...record }: PersonRecord): object {
  const latest = Object.entries(latestGames).map(([career, { before, games }]): [string, object] => [
    career,
    { before, games: games.map(([ended, won]) => ({ ended, won: won === 1 })) },
  ]);
  return {
    ...record,
    rivals: rivals.map(([rival, mode, games, ahead, behind]) => ({ rival, mode, games, ahead, behind })),
    latestGames: Object.fromEntries(latest),
  };
}

/** The daily's seeds are in none of this. */
export function personalData(sql: SqlStorage, person: string, now: number): PersonalData {
  const record = recordOf(sql, person);
  const wins = record ? winnersWhere(sql, "instr(people, ?)", JSON.stringify(person)) : [];
  const finals = record ? winnersWhere(sql, "instr(final, ?)", JSON.stringify(person)) : [];
  return {
    record: record && spelledOut(record),
    wins: wins.map(({ board, period, tied, figure }) => ({
      board,
      // A party's period starts with the time at which it ended.
      period: board === "party" ? new Date(parseInt(period)).toISOString() : period,
      tied,
      figure,
    })),
    dailyTopTens: finals.map(({ period, final }) => ({
      period,
      skill: final?.top.find(([listed]) => listed === person)?.[1],
    })),
    dailyAttempts: attemptsOf(sql, person, now).map(({ result, ...attempt }) => ({
      ...attempt,
      result: JSON.parse(result ?? "null") as unknown,
    })),
    tagsAreOff: !isTaggable(sql, person) || undefined,
    deletion: deletionOf(sql, person),
  };
}
