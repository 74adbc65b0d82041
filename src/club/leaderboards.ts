import { GAMES } from "../games/list.ts";
import { type Period, type Place, type Rank, type RankedMode, toTenths } from "../records/figures.ts";
import {
  EMPTY_SHORTLIST,
  type Entry,
  type Shortlist,
  ShortlistMaker,
  withEntry,
  without,
} from "../records/shortlist.ts";
import { monthOf } from "../util/time.ts";
import { careersOf, latestMonth } from "./careers.ts";
import { addLateGame, findLeaders, leadersAmong, saveLeaders } from "./month-leaders.ts";
import { forEachLead, rankFrom, rankOf, type Scope } from "./standings.ts";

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
