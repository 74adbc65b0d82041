import { GAMES } from "../../games/list.ts";
import { at, monthOf, sum } from "../../util.ts";
import { careersOf, latestMonth, rankedScore, scoreIn, type StoredCareer } from "./careers.ts";
import {
  leadOf,
  type MonthLeaders,
  type Period,
  type Place,
  type Rank,
  type RankedMode,
  roundLead,
  toTenths,
} from "./figures.ts";

type Entry = readonly [person: string, lead: number];

/** The top of a ranking, with no gap: everyone who is not on it ranks below its last entry. */
export interface Shortlist {
  readonly entries: readonly Entry[];
  /** Whether nobody is left off. */
  readonly isComplete: boolean;
}

/** Far more than a leaderboard shows, so that many must drop off before the list has to be made again. */
export const SHORTLIST_LENGTH = 500;

const EMPTY_SHORTLIST: Shortlist = { entries: [], isComplete: true };

/** The greater lead comes first, and then the id that sorts first. */
function byRank([person, lead]: Entry, [other, otherLead]: Entry): number {
  return otherLead - lead || Number(person > other) - Number(person < other);
}

function without(list: Shortlist, person: string): Shortlist {
  return { ...list, entries: list.entries.filter(([listed]) => listed !== person) };
}

/** Someone who ends up below the last entry is left off, since a person who is not listed may be ahead of them. */
function withEntry(list: Shortlist, entry: Entry): Shortlist {
  const last = list.entries.at(-1);
  const { entries } = without(list, entry[0]);
  if (!list.isComplete && (!last || byRank(entry, last) > 0)) return { entries, isComplete: false };
  return shortlistOf([...entries, entry], list.isComplete);
}

function shortlistOf(entries: readonly Entry[], isComplete: boolean): Shortlist {
  return {
    entries: entries.toSorted(byRank).slice(0, SHORTLIST_LENGTH),
    isComplete: isComplete && entries.length <= SHORTLIST_LENGTH,
  };
}

/** Makes a shortlist of any number of people, who must come by order of id, while holding only a few of them. */
class ShortlistMaker {
  #list: Shortlist = EMPTY_SHORTLIST;
  #added: Entry[] = [];
  #leadToBeat = -Infinity;

  add(person: string, lead: number): void {
    if (lead <= this.#leadToBeat) return;
    if (this.#added.push([person, lead]) > SHORTLIST_LENGTH) {
      this.#list = this.finish();
      this.#added = [];
      this.#leadToBeat = at(this.#list.entries, -1)[1];
    }
  }

  finish(): Shortlist {
    return shortlistOf([...this.#list.entries, ...this.#added], this.#list.isComplete);
  }
}

/** Which careers a leaderboard adds up. With no game it is of all games, and with no month of all time. */
interface Scope {
  readonly mode: RankedMode;
  readonly game?: string;
  readonly month?: string;
}

/** One person's line on a leaderboard, if they have a ranked game in its scope. */
function rankFrom(careers: readonly StoredCareer[], { mode, game, month }: Scope): Rank | undefined {
  const scores = careers
    .filter((career) => career.mode === mode && career.game === (game ?? career.game))
    .flatMap((career) => (month === undefined ? rankedScore(career) : scoreIn(career, month)) ?? []);
  if (scores.length === 0) return undefined;
  const total = {
    games: sum(scores.map(({ games }) => games)),
    wins: sum(scores.map(({ wins }) => wins)),
    chance: sum(scores.map(({ chance }) => chance)),
  };
  const named = careers.toSorted((a, b) => b.ended - a.ended).find(({ name }) => name !== "");
  return { ...total, name: named?.name ?? "", lead: leadOf(total) };
}

function rankOf(sql: SqlStorage, person: string, scope: Scope): Rank | undefined {
  return rankFrom(careersOf(sql, person), scope);
}

const ALL_TIME_LEAD = "iif(games > unrankedGames, wins - unrankedWins - (chance - unrankedChance), NULL)";
const MONTH_LEAD = `
  CASE WHEN month = ?2 THEN monthWins - monthChance
    WHEN month > ?2 THEN (earlierMonths -> ?2 ->> 'wins') - (earlierMonths -> ?2 ->> 'chance') END`;

/**
 * Visits everyone's lead of all time and of one month, in each game and in all games, by order of id.
 * It reads a row for every career in the server, so it must be rare.
 */
function forEachLead(
  sql: SqlStorage,
  mode: RankedMode,
  month: string,
  visit: (person: string, lead: number, period: Period, game?: string) => void,
): void {
  const query = `
    SELECT person, game, ${ALL_TIME_LEAD}, ${MONTH_LEAD} FROM careers WHERE mode = ?1 ORDER BY person`;
  let current = "";
  let allTime: number | null = null;
  let inMonth: number | null = null;
  const visitBoth = (ofAll: number | null, ofMonth: number | null, game?: string): void => {
    if (ofAll !== null) visit(current, roundLead(ofAll), "all", game);
    if (ofMonth !== null) visit(current, roundLead(ofMonth), "month", game);
  };
  const rows = sql.exec(query, mode, month).raw<[string, string, number | null, number | null]>();
  for (const [person, game, ofAll, ofMonth] of rows) {
    if (person !== current) {
      visitBoth(allTime, inMonth);
      [current, allTime, inMonth] = [person, null, null];
    }
    visitBoth(ofAll, ofMonth, game);
    if (ofAll !== null) allTime = (allTime ?? 0) + ofAll;
    if (ofMonth !== null) inMonth = (inMonth ?? 0) + ofMonth;
  }
  visitBoth(allTime, inMonth);
}

// Thousands can end a month level, so only the first few have a row. One who deletes their records leaves a blank,
// and nobody moves up.

const NAMED = 3;
/** A game moves a lead by less than a win, and leads that are level differ by less than a tenth. */
const REACH_OF_A_GAME = 1.1;

type Row = Omit<MonthLeaders, "names"> & { readonly name: string | null };

/** Those who share first place, if it is above chance. */
function leadersAmong(entries: readonly Entry[]): Entry[] {
  const ranked = entries.filter(([, lead]) => toTenths(lead) > 0).toSorted(byRank);
  return ranked.filter(([, lead]) => toTenths(lead) === toTenths(at(ranked, 0)[1]));
}

/** Reads every career. */
function findLeaders(sql: SqlStorage, mode: RankedMode, month: string): Entry[] {
  const entries: Entry[] = [];
  forEachLead(sql, mode, month, (person, lead, period, game) => {
    if (period === "month" && game === undefined) entries.push([person, lead]);
  });
  return leadersAmong(entries);
}

function saveLeaders(sql: SqlStorage, mode: RankedMode, month: string, leaders: readonly Entry[]): void {
  sql.exec("DELETE FROM monthLeaders WHERE month = ? AND mode = ?", month, mode);
  const query = "INSERT INTO monthLeaders VALUES (?, ?, ?, ?, ?, ?, ?)";
  for (const [position, [person, lead]] of leaders.slice(0, NAMED).entries()) {
    const name = rankOf(sql, person, { mode, month })?.name ?? "";
    sql.exec(query, month, mode, position, person, name, lead, leaders.length);
  }
}

/** Corrects a month that had closed when one of its games was reported. One with a blank is final. */
function addLateGame(sql: SqlStorage, mode: RankedMode, month: string, people: readonly string[]): void {
  const query = "SELECT person, lead FROM monthLeaders WHERE month = ? AND mode = ?";
  const held = sql.exec<{ person: string | null; lead: number }>(query, month, mode).toArray();
  if (held.some(({ person }) => person === null)) return;
  const least = held[0] ? held[0].lead - REACH_OF_A_GAME : 0;
  if (people.some((person) => (rankOf(sql, person, { mode, month })?.lead ?? least) > least))
    saveLeaders(sql, mode, month, findLeaders(sql, mode, month));
}

export function blankMonthsOf(sql: SqlStorage, person: string): void {
  sql.exec("UPDATE monthLeaders SET person = NULL, name = NULL, lead = NULL WHERE person = ?", person);
}

/** From newest to oldest. */
export function monthLeaders(sql: SqlStorage): MonthLeaders[] {
  const query = "SELECT month, mode, name, lead, count FROM monthLeaders ORDER BY month, mode, position";
  const months = new Map<string, MonthLeaders>();
  for (const { month, mode, name, lead, count } of sql.exec<Row>(query)) {
    const before = months.get(month + mode);
    const names = [...(before?.names ?? []), name];
    months.set(month + mode, { month, mode, names, count, lead: before?.lead ?? lead });
  }
  return [...months.values()].toReversed();
}

const SHOWN = 10;

interface Stored {
  /** The month that has no leader on record yet. */
  readonly month: string;
  /** Months before this one are not known in full, so they get no leader. */
  readonly firstMonth: string;
  /** By `keyOf`. A list that is missing has nobody on it. */
  readonly lists: Record<string, Shortlist>;
}

function keyOf({ game, month }: Scope): string {
  return `${month ?? "all"}/${game ?? "all"}`;
}

/**
 * Every leaderboard of one mode, as shortlists in a single row. An index on the careers would cost a row
 * for each player and each leaderboard; this costs at most one a game. Open it anew for each transaction.
 */
export class Leaderboards {
  readonly #sql: SqlStorage;
  readonly #mode: RankedMode;
  #stored: Stored;
  readonly #saved: string | undefined;

  private constructor(sql: SqlStorage, mode: RankedMode, month: string, restoredMonth?: string) {
    this.#sql = sql;
    this.#mode = mode;
    const query = "SELECT shortlists FROM leaderboards WHERE mode = ?";
    this.#saved = sql.exec<{ shortlists: string }>(query, mode).toArray()[0]?.shortlists;
    if (restoredMonth !== undefined) {
      const firstMonth = this.#saved === undefined ? "" : (JSON.parse(this.#saved) as Stored).firstMonth;
      this.#stored = { month: restoredMonth, firstMonth, lists: {} };
      this.#rebuild();
    } else if (this.#saved === undefined) {
      // Format 1 kept only each career's latest month, so the latest of all is the first that is known in full.
      const latest = latestMonth(sql, mode);
      this.#stored = { month: latest || month, firstMonth: latest ?? "", lists: {} };
      if (latest !== undefined) this.#rebuild();
    } else {
      this.#stored = JSON.parse(this.#saved) as Stored;
    }
    if (this.#stored.month < month) this.#beginMonth(month);
  }

  /** Closes a month that has ended, does `work`, and saves whatever has changed. */
  static use<T>(sql: SqlStorage, mode: RankedMode, now: number, work: (boards: Leaderboards) => T): T {
    const boards = new Leaderboards(sql, mode, monthOf(now));
    const answer = work(boards);
    boards.#save();
    return answer;
  }

  static closeMonth(sql: SqlStorage, mode: RankedMode, now: number): void {
    new Leaderboards(sql, mode, monthOf(now)).#save();
  }

  /** Makes the lists anew from careers as they were at the time `asOf`, and closes that month if it has ended. */
  static rebuild(sql: SqlStorage, mode: RankedMode, asOf: number, now: number): void {
    new Leaderboards(sql, mode, monthOf(now), monthOf(Math.min(asOf, now))).#save();
  }

  topTen(game: string | undefined, period: Period): Rank[] {
    const scope = { mode: this.#mode, game, month: period === "month" ? this.#stored.month : undefined };
    return this.#top(scope, SHOWN).flatMap(([person]) => rankOf(this.#sql, person, scope) ?? []);
  }

  /** Over all games this month. Nothing for someone who is not on the shortlist. */
  placeOf(person: string): Place | undefined {
    const { entries } = this.#listOf({ mode: this.#mode, month: this.#stored.month });
    const lead = entries.find(([listed]) => listed === person)?.[1];
    if (lead === undefined) return undefined;
    const place = 1 + entries.findIndex(([, other]) => toTenths(other) === toTenths(lead));
    return { mode: this.#mode, place, lead };
  }

  /** Call this once the game is in these people's careers. */
  addGame(people: readonly string[], game: string, ended: number): void {
    for (const person of people) {
      const careers = careersOf(this.#sql, person);
      for (const scope of this.#scopes(game)) {
        const rank = rankFrom(careers, scope);
        if (rank) this.#stored.lists[keyOf(scope)] = withEntry(this.#listOf(scope), [person, rank.lead]);
      }
    }
    const month = monthOf(ended);
    if (month < this.#stored.month && month >= this.#stored.firstMonth && people.length > 0)
      addLateGame(this.#sql, this.#mode, month, people);
  }

  remove(person: string): void {
    const { lists } = this.#stored;
    for (const [key, list] of Object.entries(lists)) lists[key] = without(list, person);
  }

  #top(scope: Scope, count: number): readonly Entry[] {
    const { entries, isComplete } = this.#listOf(scope);
    if (entries.length < count && !isComplete) this.#rebuild();
    return this.#listOf(scope).entries.slice(0, count);
  }

  #beginMonth(month: string): void {
    const ended = this.#stored.month;
    const { entries, isComplete } = this.#listOf({ mode: this.#mode, month: ended });
    const listed = leadersAmong(entries);
    const mayBeMore = !isComplete && listed.length === entries.length;
    saveLeaders(this.#sql, this.#mode, ended, mayBeMore ? findLeaders(this.#sql, this.#mode, ended) : listed);
    const lists = Object.entries(this.#stored.lists).filter(([key]) => !key.startsWith(ended));
    this.#stored = { ...this.#stored, month, lists: Object.fromEntries(lists) };
  }

  /** Fills every list in one pass over the careers. */
  #rebuild(): void {
    const { month, lists } = this.#stored;
    const games = GAMES.map(({ name }) => name);
    const makers = new Map(
      [undefined, ...games].map((game) => [game, { all: new ShortlistMaker(), month: new ShortlistMaker() }]),
    );
    forEachLead(this.#sql, this.#mode, month, (person, lead, period, game) =>
      makers.get(game)?.[period].add(person, lead),
    );
    for (const [game, maker] of makers) {
      lists[keyOf({ mode: this.#mode, game })] = maker.all.finish();
      lists[keyOf({ mode: this.#mode, game, month })] = maker.month.finish();
    }
  }

  #scopes(played: string): Scope[] {
    return [undefined, played].flatMap((game) =>
      [undefined, this.#stored.month].map((month) => ({ mode: this.#mode, game, month })),
    );
  }

  #listOf(scope: Scope): Shortlist {
    return this.#stored.lists[keyOf(scope)] ?? EMPTY_SHORTLIST;
  }

  #save(): void {
    const shortlists = JSON.stringify(this.#stored);
    if (shortlists !== this.#saved)
      this.#sql.exec("INSERT OR REPLACE INTO leaderboards VALUES (?, ?)", this.#mode, shortlists);
  }
}
