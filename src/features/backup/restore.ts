import { blankWinners, closeBoards, closesAt, putWinners, rebuildBoards } from "../../club/boards.ts";
import { allowTags, nameOf, noteDeletion, putRecord, UNRANKED_FOR } from "../../club/people.ts";
import { eraseRecords } from "../../club/schema.ts";
import { attemptsOf, barAttempt, countAttemptsAgain, openDays, sweepDaily } from "../daily/attempts.ts";
import { Calendar, calendarOf, putCalendar } from "../daily/calendar.ts";
import { type Backup, MOST_TAGS_OFF, rivalriesIn, tagsOffIn } from "./file.ts";

/** Making the tables again, the boards, their winners and the settings. */
const ROWS_FOR_ANY_RESTORE = 150;

function finishers(sql: SqlStorage): string[] {
  const query = "SELECT DISTINCT person FROM attempts WHERE result NOTNULL";
  return Array.from(sql.exec<{ person: string }>(query), ({ person }) => person);
}

/** The most that restoring it can write, then and in later sweeps. */
export function rowsToRestore(sql: SqlStorage, backup: Backup): number {
  return ROWS_FOR_ANY_RESTORE + backup.rows + finishers(sql).length;
}

/** A restore adds to the tags that are off, and must leave few enough for the next backup. */
export function hasRoomForTags(sql: SqlStorage, { tagsOff }: Backup): boolean {
  return new Set([...tagsOffIn(sql), ...tagsOff]).size <= MOST_TAGS_OFF;
}

/** An attempt that the club has is left to be finished. */
function barIfOpen(sql: SqlStorage, person: string, day: string, now: number): void {
  const isOpen = openDays(sql, now).includes(day);
  if (isOpen && !attemptsOf(sql, person, now).some((attempt) => attempt.day === day))
    barAttempt(sql, person, day);
}

/**
 * Days only go forward, so a club that has set a zone and is playing keeps its calendar, unless the backup has later
 * days. Any other club takes the backup's, and drops the attempts at days that are not open in it.
 */
function restoreCalendar(sql: SqlStorage, saved: Calendar, made: number, now: number): void {
  const isInPlay = sql.exec("SELECT 1 FROM calendar, puzzles LIMIT 1").toArray().length > 0;
  if (isInPlay && calendarOf(sql).dayAt(now) >= saved.dayAt(made)) return;
  putCalendar(sql, saved);
  sweepDaily(sql, now);
  for (const table of ["attempts", "puzzles"])
    sql.exec(`DELETE FROM ${table} WHERE day > ?`, saved.dayAt(now));
}

/** Puts a backup's records in place of the club's. Whatever has been deleted since is then as if it were deleted again. */
export function restore(sql: SqlStorage, backup: Backup, now: number): void {
  const { people, made } = backup;
  const deletedAt = new Map(
    sql.exec("SELECT person, at FROM deletions WHERE at >= ?", made).raw<[string, number]>(),
  );
  const names = new Map(finishers(sql).map((person) => [person, nameOf(sql, person) ?? ""]));
  const rivalriesOf = rivalriesIn(backup);
  const saved = new Calendar(backup.zoneChanges);

  restoreCalendar(sql, saved, made, now);
  eraseRecords(sql);
  for (const [index, { id, unrankedUntil, ...record }] of people.entries()) {
    const at = deletedAt.get(id);
    if (at !== undefined) {
      // The record may have been away when they deleted it, so that it cost them nothing.
      noteDeletion(sql, id, { at, unrankedUntil: at + UNRANKED_FOR });
      if (record.daily) barIfOpen(sql, id, record.daily.lastDay, now);
      continue;
    }
    const rivals = rivalriesOf(index).filter(([rival]) => !deletedAt.has(rival));
    putRecord(sql, id, { ...record, rivals, latestGames: {} });
    if (unrankedUntil !== undefined)
      noteDeletion(sql, id, { at: Math.min(unrankedUntil - UNRANKED_FOR, made - 1), unrankedUntil });
  }
  for (const winners of backup.winners) putWinners(sql, winners);

  // Someone who deleted their record after a board had closed still leaves a blank on it.
  const closings = new Map<string, readonly [inBackup: number, here: number]>();
  const calendar = calendarOf(sql);
  rebuildBoards(
    sql,
    people.map((person) => [person.id, person] as const),
    (board, person) => {
      const closing = closings.get(board) ?? [closesAt(board, saved), closesAt(board, calendar)];
      closings.set(board, closing);
      return closing[0] > made && closing[1] <= (deletedAt.get(person) ?? Infinity);
    },
  );
  closeBoards(sql, now);
  blankWinners(sql, (person) => nameOf(sql, person) === undefined);
  countAttemptsAgain(sql, names, now);

  // Tags only ever go off, since that may have been chosen after the backup.
  for (const person of backup.tagsOff) allowTags(sql, person, false);
  for (const { day, person } of backup.unfinishedDailies) barIfOpen(sql, person, day, now);
}
