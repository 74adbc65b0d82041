import { rename, unrankedUntil, withLatestName } from "../../club/people.ts";
import { KEPT_FOR, type Remark } from "../../table/flow/game.ts";
import { SLOW_AGE_LIMIT } from "../../table/flow/turns.ts";
import { DAY, monthOf } from "../../util.ts";
import { eraseDaily } from "../daily/attempts.ts";
import { dailyCareerOf } from "../daily/standings.ts";
import {
  addToCareer,
  addToRivals,
  careerIn,
  careersOf,
  headToHead,
  removeRivalries,
  type StoredCareer,
} from "./careers.ts";
import { type PartyCareer, type PartyWin, RANKED_MODES, type Stats, type TitleHolder } from "./figures.ts";
import { blankMonthsOf, Leaderboards } from "./leaderboards.ts";
import type { Player, Result } from "./result.ts";

const PARTIES_KEPT = 5;
const HOLDERS_SHOWN = 5;

/** A party whose champion may not be recorded is kept with a blank. */
function addParty(sql: SqlStorage, { ended, table, seats }: Result, finalists: readonly Player[]): void {
  const champion = finalists.find(({ win }) => win > 0);
  const { id = null, name = null } = champion ?? {};
  sql.exec("INSERT INTO parties VALUES (?, ?, ?, ?, ?)", ended, table, seats, id, name);
  sql.exec(
    "DELETE FROM parties WHERE (ended, id) IN (SELECT ended, id FROM parties ORDER BY ended DESC, id DESC LIMIT -1 OFFSET ?)",
    PARTIES_KEPT,
  );
  // The name and the time belong to the titles, so a final alone stores neither.
  const addFinal = "INSERT INTO titles VALUES (?, '', 0, 0, 1) ON CONFLICT DO UPDATE SET finals = finals + 1";
  for (const finalist of finalists) sql.exec(addFinal, finalist.id);
  if (!champion) return;
  const addTitle = `
    UPDATE titles SET titles = titles + 1, name = iif(?2 <> '' AND ?3 >= ended, ?2, name), ended = max(ended, ?3)
    WHERE person = ?1`;
  sql.exec(addTitle, id, name, ended);
}

function partyCareerOf(sql: SqlStorage, person: string): PartyCareer | undefined {
  const query = "SELECT finals, titles FROM titles WHERE person = ?";
  return sql.exec<Pick<PartyCareer, keyof PartyCareer>>(query, person).toArray()[0];
}

function removeTitles(sql: SqlStorage, person: string): void {
  const removed = sql.exec("DELETE FROM titles WHERE person = ? RETURNING person", person).toArray();
  if (removed.length > 0) sql.exec("UPDATE parties SET person = NULL, name = NULL WHERE person = ?", person);
}

export function latestParties(sql: SqlStorage): PartyWin[] {
  const query = "SELECT name, seats, ended FROM parties ORDER BY ended DESC, id DESC";
  return sql.exec<Pick<PartyWin, keyof PartyWin>>(query).toArray();
}

/** Of two with as many titles, the one who got there first comes first. */
export function mostTitles(sql: SqlStorage): TitleHolder[] {
  const query = "SELECT name, titles FROM titles WHERE titles > 0 ORDER BY titles DESC, ended LIMIT ?";
  return sql.exec<Pick<TitleHolder, keyof TitleHolder>>(query, HOLDERS_SHOWN).toArray();
}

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

export function statsOf(sql: SqlStorage, person: string, asker: string, now: number): Stats {
  const careers = careersOf(sql, person);
  const played = RANKED_MODES.filter((mode) => careers.some((career) => career.mode === mode));
  return {
    places: played.flatMap(
      (mode) => Leaderboards.use(sql, mode, now, (boards) => boards.placeOf(person)) ?? [],
    ),
    unrankedUntil: unrankedUntil(sql, person, now),
    daily: dailyCareerOf(sql, person, now),
    party: partyCareerOf(sql, person),
    careers,
    againstAsker: headToHead(sql, person, asker),
  };
}
