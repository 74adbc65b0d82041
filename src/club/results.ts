import { KEPT_FOR, type Remark } from "../flow/table-game.ts";
import { SLOW_AGE_LIMIT } from "../flow/turn-clock.ts";
import type { StoredCareer } from "../records/career.ts";
import { RANKED_MODES } from "../records/figures.ts";
import type { Player, Result } from "../records/result.ts";
import { DAY, monthOf } from "../util/time.ts";
import { addToCareer, careerIn, careersOf } from "./careers.ts";
import { dailyCareerOf } from "./daily/careers.ts";
import { eraseDaily } from "./daily/forgetting.ts";
import { Leaderboards } from "./leaderboards.ts";
import { blankMonthsOf } from "./month-leaders.ts";
import { rename, withLatestName } from "./names.ts";
import { addToRivals, headToHead, removeRivalries } from "./rivals.ts";
import { addParty, partyCareerOf, removeTitles } from "./titles.ts";

/** A table stops reporting when it is deleted, so older reports need not be recognised. */
const REPORTS_COME_FOR = KEPT_FOR + DAY;
/** A game that opened just before a deletion can be a slow one, which lasts up to 90 days. */
const DELETIONS_KEPT_FOR = SLOW_AGE_LIMIT + REPORTS_COME_FOR;
const STREAK_WORTH_A_LINE = 3;
const RIVALRY_WORTH_A_LINE = 5;

function remarkOn(sql: SqlStorage, result: Result, players: readonly Player[]): Remark | undefined {
  const winner = players.find(({ win }) => win > 0);
  if (!winner) return undefined;
  const streak = careerIn(sql, winner.id, result)?.streak ?? 0;
  if (streak >= STREAK_WORTH_A_LINE) return { seat: winner.seat, streak };
  for (const { id, seat: rival } of players) {
    const met = headToHead(sql, winner.id, id).find(({ mode }) => mode === result.mode);
    if (met && met.games >= RIVALRY_WORTH_A_LINE && Math.abs(met.ahead - met.behind) <= 1) {
      return { seat: winner.seat, rival, ahead: met.ahead, behind: met.behind };
    }
  }
  return undefined;
}

function count(sql: SqlStorage, result: Result, players: readonly Player[], now: number): void {
  const { mode, game, ended } = result;
  if (mode === "party") return addParty(sql, result, players);
  // The table's clock can be a little ahead of the club's, and so already in the next month.
  Leaderboards.use(sql, mode, Math.max(now, ended), (boards) => {
    for (const player of players) addToCareer(sql, result, player, players);
    boards.addGame(
      players.map(({ id }) => id),
      game,
      ended,
    );
  });
  addToRivals(sql, result, players);
}

/** Counts a game once, however often it is reported, and never for someone who has deleted their records since. */
export function record(sql: SqlStorage, result: Result, now: number): Remark | undefined {
  const players = result.players.filter(({ id, since }) => !hasDeletedSince(sql, id, since ?? result.opened));
  sql.exec("DELETE FROM counted WHERE ended < ?", now - REPORTS_COME_FOR);
  const isNew = sql.exec(
    "INSERT OR IGNORE INTO counted VALUES (?, ?) RETURNING id",
    result.ended,
    result.table,
  );
  if (isNew.toArray().length > 0) {
    const named = players.map((player) => withLatestName(sql, player, result.ended));
    // This comes first, while a title still has the name that its parties have.
    for (const player of named) rename(sql, player);
    count(sql, result, named, now);
  }
  return result.mode === "party" ? undefined : remarkOn(sql, result, players);
}

function eraseCareers(sql: SqlStorage, person: string, careers: readonly StoredCareer[], now: number): void {
  if (careers.length === 0) return;
  // This comes first because it closes a month that has ended, which must leave a blank if this person led it.
  for (const mode of RANKED_MODES.filter((one) => careers.some((career) => career.mode === one)))
    Leaderboards.use(sql, mode, now, (boards) => boards.remove(person));
  blankMonthsOf(sql, person);
  sql.exec("DELETE FROM careers WHERE person = ?", person);
  removeRivalries(sql, person, careers);
}

/** No game that this person was in by the time `through` will be recorded for them. */
export function erase(sql: SqlStorage, person: string, through: number, now: number): void {
  const careers = careersOf(sql, person);
  const hadRecord =
    careers.length > 0 || (dailyCareerOf(sql, person, now) ?? partyCareerOf(sql, person)) !== undefined;
  eraseCareers(sql, person, careers, now);
  removeTitles(sql, person);
  eraseDaily(sql, person, now);
  const query = `
    INSERT INTO deletions VALUES (?1, ?2, ?3)
    ON CONFLICT DO UPDATE SET at = max(at, ?2), unrankedIn = max(unrankedIn, ?3) WHERE at < ?2 OR unrankedIn < ?3`;
  sql.exec(query, person, through, hadRecord ? monthOf(now) : "");
}

export function hasDeletedSince(sql: SqlStorage, person: string, time: number): boolean {
  return sql.exec("SELECT 1 FROM deletions WHERE person = ? AND at >= ?", person, time).toArray().length > 0;
}

export function hasDeletions(sql: SqlStorage): boolean {
  return sql.exec("SELECT 1 FROM deletions LIMIT 1").toArray().length > 0;
}

/** Forgets the deletions that no report can undo any more, and gives the time to look again. */
export function sweepDeletions(sql: SqlStorage, now: number): number | undefined {
  sql.exec("DELETE FROM deletions WHERE at <= ?", now - DELETIONS_KEPT_FOR);
  const { oldest } = sql.exec<{ oldest: number | null }>("SELECT min(at) AS oldest FROM deletions").one();
  return oldest === null ? undefined : oldest + DELETIONS_KEPT_FOR;
}
