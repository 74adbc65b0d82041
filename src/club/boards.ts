import { Calendar, calendarOf, dayOf } from "../features/daily/calendar.ts";
import { FURTHEST_EAST } from "../features/daily/zones.ts";
import { leadOf, RANKED_MODES, type Score, SHOWN_ON_A_BOARD, toTenths } from "../features/records/figures.ts";
import { GAMES } from "../games/list.ts";
import { DAY } from "../util.ts";
import { everyone, nameOf, putRecord, recordOf } from "./people.ts";
import { MOST_DAYS_WON, type PersonRecord, type SavedRecord } from "./record.ts";

// Every ranking is a board, such as `live/mexico 2027-01`, `day 2027-01-31` or `titles all`. A board is stored as a
// shortlist in one row, where an index would cost a row for each player on each board. When its period ends, only its
// winners stay.

export const ALL_TIME = "all";

export function boardOf(name: string, period: string, game?: string): string {
  return `${name}${game ? `/${game}` : ""} ${period}`;
}

export function partsOf(board: string): { name: string; period: string } {
  const [name = "", period = ""] = board.split(" ");
  return { name, period };
}

/** Only the daily's boards follow the club's calendar. */
export function closesAt(board: string, calendar: Calendar): number {
  const { name, period } = partsOf(board);
  if (period === ALL_TIME) return Number.MAX_SAFE_INTEGER;
  if (name === "day") return calendar.closesAt(period);
  const first = new Date(period);
  const nextMonth = Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1);
  return name === "daily" ? calendar.closesAt(dayOf(nextMonth - DAY)) : nextMonth;
}

/** A shortlist is stored under the time at which it would close in UTC, which no change of zone moves. */
function keyOf(board: string): number {
  return closesAt(board, new Calendar());
}

const NO_SCORE: Score = { games: 0, wins: 0, chance: 0 };

/** What a board of games adds up for one person. With no game it is of all games. */
export function scoreOn(
  { careers }: SavedRecord,
  mode: string,
  period: string,
  game?: string,
): Score | undefined {
  const total = { games: 0, wins: 0, chance: 0 };
  for (const career of careers) {
    if (career.mode !== mode || career.game !== (game ?? career.game)) continue;
    const score = period === ALL_TIME ? career : career.months[period];
    const unranked = (period === ALL_TIME && career.unranked) || NO_SCORE;
    if (!score || score.games <= unranked.games) continue;
    total.games += score.games - unranked.games;
    total.wins += score.wins - unranked.wins;
    total.chance += score.chance - unranked.chance;
  }
  return total.games > 0 ? total : undefined;
}

/** Every board that a person is on, with the figure that ranks them. More is better. */
function figuresOf(record: SavedRecord | undefined): Map<string, number> {
  const figures = new Map<string, number>();
  if (!record) return figures;
  const { careers, party, daily } = record;
  for (const { mode, game, months } of careers) {
    if (!GAMES.some(({ name }) => name === game)) continue;
    for (const period of [ALL_TIME, ...Object.keys(months)]) {
      for (const only of [undefined, game]) {
        const score = scoreOn(record, mode, period, only);
        if (score) figures.set(boardOf(mode, period, only), leadOf(score));
      }
    }
  }
  // The fraction breaks a tie by who won their last title first.
  if (party?.titles) figures.set(boardOf("titles", ALL_TIME), party.titles - party.lastTitleAt / 1e13);
  for (const [day, { skill, isRanked }] of Object.entries(daily?.results ?? {}))
    if (isRanked) figures.set(boardOf("day", day), skill);
  for (const [month, { skill }] of Object.entries(daily?.months ?? {}))
    figures.set(boardOf("daily", month), skill);
  if (daily?.allTime) figures.set(boardOf("daily", ALL_TIME), daily.allTime.skill);
  return figures;
}

export type Entry = readonly [person: string, figure: number];

/** The top of a board, with no gap: everyone who is not on it ranks below its last entry. */
export interface Shortlist {
  readonly entries: readonly Entry[];
  /** Whether nobody is left off. */
  readonly isComplete: boolean;
}

/** Far more than a leaderboard shows, so that many must drop off before the list has to be made again. */
export const SHORTLIST_LENGTH = 500;
/** Everyone is told their place in a day, so its list is as long as a row allows. */
const DAY_LIST_LENGTH = 50_000;

function byRank([person, figure]: Entry, [other, otherFigure]: Entry): number {
  return otherFigure - figure || Number(person > other) - Number(person < other);
}

function lengthOf(board: string): number {
  return partsOf(board).name === "day" ? DAY_LIST_LENGTH : SHORTLIST_LENGTH;
}

function shortened({ entries, isComplete }: Shortlist, length: number): Shortlist {
  return {
    entries: entries.toSorted(byRank).slice(0, length),
    isComplete: isComplete && entries.length <= length,
  };
}

export function shortlistOf(sql: SqlStorage, board: string): Shortlist {
  const query = "SELECT list FROM shortlists WHERE closesAt = ? AND board = ?";
  const [row] = sql.exec<{ list: string }>(query, keyOf(board), board).toArray();
  return row ? (JSON.parse(row.list) as Shortlist) : { entries: [], isComplete: true };
}

function putShortlist(sql: SqlStorage, board: string, list: Shortlist): void {
  const query =
    "INSERT INTO shortlists VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET list = ?3 WHERE list <> ?3";
  sql.exec(query, keyOf(board), board, JSON.stringify(shortened(list, lengthOf(board))));
}

/** Makes boards anew from these people's records, while holding only a few of them. */
export function rebuildBoards(
  sql: SqlStorage,
  people: Iterable<readonly [string, SavedRecord]>,
  counts: (board: string, person: string) => boolean,
): void {
  const lists = new Map<string, { entries: Entry[]; isComplete: boolean }>();
  for (const [person, record] of people) {
    for (const [board, figure] of figuresOf(record)) {
      if (!counts(board, person)) continue;
      const list = lists.get(board) ?? { entries: [], isComplete: true };
      lists.set(board, list);
      if (list.entries.push([person, figure]) < 2 * lengthOf(board)) continue;
      lists.set(board, {
        entries: list.entries.toSorted(byRank).slice(0, lengthOf(board)),
        isComplete: false,
      });
    }
  }
  for (const [board, list] of lists) putShortlist(sql, board, list);
}

/** The best few on an open board, with their records. */
export function topOf(sql: SqlStorage, board: string, count: number): PersonRecord[] {
  let list = shortlistOf(sql, board);
  if (list.entries.length < count && !list.isComplete) {
    putShortlist(sql, board, { entries: [], isComplete: true });
    rebuildBoards(sql, everyone(sql), (one) => one === board);
    list = shortlistOf(sql, board);
  }
  return list.entries.slice(0, count).flatMap(([person]) => recordOf(sql, person) ?? []);
}

/** Leads that read the same share a place. */
function levelOf(board: string, figure: number): number {
  return RANKED_MODES.some((mode) => board.startsWith(mode)) ? toTenths(figure) : figure;
}

/** Nothing for someone who is not on the shortlist. */
export function placeOn(
  sql: SqlStorage,
  board: string,
  person: string,
): { place: number; figure: number } | undefined {
  const { entries } = shortlistOf(sql, board);
  const figure = entries.find(([listed]) => listed === person)?.[1];
  if (figure === undefined) return undefined;
  return {
    place: 1 + entries.findIndex(([, other]) => levelOf(board, other) === levelOf(board, figure)),
    figure,
  };
}

/** How a day or a month of the daily ended. */
export interface FinalTable {
  /** The best ten. Someone who deletes their record leaves a null here too. */
  readonly top: readonly (readonly [person: string | null, skill: number])[];
  /** For a day: how many were ranked, and the days running on which anyone was. */
  readonly players?: number;
  readonly streak?: number;
}

/** Who came first in a month, a day or a party. */
export interface Winners {
  readonly board: "classic" | "live" | "daily" | "day" | "party";
  readonly period: string;
  /** The first few, as thousands can tie. One who deletes their record leaves a null, and nobody moves up. */
  readonly people: readonly (string | null)[];
  /** 0 where a final table has no winner. */
  readonly tied: number;
  /** The lead, the skill or the party's size. */
  readonly figure: number;
  readonly final?: FinalTable;
}

export const WINNERS_NAMED = 3;
export const BOARDS_WITH_WINNERS: readonly Winners["board"][] = ["classic", "live", "daily", "day", "party"];

export function putWinners(sql: SqlStorage, { board, period, people, tied, figure, final }: Winners): void {
  const query = "INSERT OR REPLACE INTO winners VALUES (?, ?, ?, ?, ?, ?)";
  sql.exec(query, board, period, JSON.stringify(people), tied, figure, final ? JSON.stringify(final) : null);
}

/** From newest to oldest. `condition` is SQL, with a `?` for each value. */
export function winnersWhere(sql: SqlStorage, condition: string, ...values: string[]): Winners[] {
  type Row = Omit<Winners, "people" | "final"> & { people: string; final: string | null };
  const rows = sql.exec<Row>(
    `SELECT * FROM winners WHERE ${condition} ORDER BY board DESC, period DESC`,
    ...values,
  );
  return Array.from(rows, ({ people, final, ...row }) => ({
    ...row,
    people: JSON.parse(people) as Winners["people"],
    final: final === null ? undefined : (JSON.parse(final) as FinalTable),
  }));
}

export function namesOf(sql: SqlStorage, { people }: Winners): (string | null)[] {
  return people.map((person) => nameOf(sql, person) ?? null);
}

export function keepLatestWinners(sql: SqlStorage, board: Winners["board"], count: number): void {
  const older = "SELECT period FROM winners WHERE board = ?1 ORDER BY period DESC LIMIT -1 OFFSET ?2";
  sql.exec(`DELETE FROM winners WHERE board = ?1 AND period IN (${older})`, board, count);
}

export function blankWinners(sql: SqlStorage, isGone: (person: string) => boolean): void {
  const kept = (person: string | null): string | null => (person !== null && isGone(person) ? null : person);
  for (const winners of winnersWhere(sql, "TRUE")) {
    const { people, final } = winners;
    const top = final?.top.map(([person, skill]) => [kept(person), skill] as const) ?? [];
    const blanked = { ...winners, people: people.map(kept), final: final && { ...final, top } };
    if (JSON.stringify(blanked) !== JSON.stringify(winners)) putWinners(sql, blanked);
  }
}

function isDaily(board: string): boolean {
  return ["day", "daily"].includes(partsOf(board).name);
}

/** Those who share first place. It takes a lead over chance, or in the daily some skill and somebody else to play. */
function leadersAmong(board: string, entries: readonly Entry[]): Entry[] {
  const ranked = entries.toSorted(byRank);
  const best = levelOf(board, ranked[0]?.[1] ?? 0);
  const isEnough = best > 0 && (entries.length > 1 || !isDaily(board));
  return isEnough ? ranked.filter(([, figure]) => levelOf(board, figure) === best) : [];
}

/** Reads everyone's record. */
function findLeaders(sql: SqlStorage, board: string): Entry[] {
  const entries: Entry[] = [];
  for (const [person, record] of everyone(sql)) {
    const figure = figuresOf(record).get(board);
    if (figure !== undefined) entries.push([person, figure]);
  }
  return leadersAmong(board, entries);
}

/** Days are too many to keep in the table of winners, so each is noted in its winners' own records. */
function noteDayWon(sql: SqlStorage, { period: day, people, tied }: Winners): void {
  for (const person of people) {
    const record = recordOf(sql, person ?? "");
    if (!person || !record?.daily) continue;
    const { points = 0 } = record.daily.results[day] ?? {};
    const daysWon = [...record.daily.daysWon, { day, points, tied }].slice(-MOST_DAYS_WON);
    putRecord(sql, person, { ...record, daily: { ...record.daily, daysWon } });
  }
  keepLatestWinners(sql, "day", 1);
}

function finalTableOf(sql: SqlStorage, board: string, entries: readonly Entry[]): FinalTable | undefined {
  if (!isDaily(board) || entries.length === 0) return undefined;
  const { name, period } = partsOf(board);
  const top = entries.slice(0, SHOWN_ON_A_BOARD);
  if (name !== "day") return { top };
  const [last] = winnersWhere(sql, "board = 'day' AND period < ?", period);
  const before = last && calendarOf(sql).keepsStreak(last.period, period) ? last.final?.streak : 0;
  return { top, players: entries.length, streak: (before ?? 0) + 1 };
}

function crown(
  sql: SqlStorage,
  board: Winners["board"],
  period: string,
  leaders: readonly Entry[],
  final?: FinalTable,
): void {
  sql.exec("DELETE FROM winners WHERE board = ? AND period = ?", board, period);
  if (leaders.length === 0 && !final) return;
  const people = leaders.slice(0, WINNERS_NAMED).map(([person]) => person);
  const winners = { board, period, people, tied: leaders.length, figure: leaders[0]?.[1] ?? 0, final };
  putWinners(sql, winners);
  if (board === "day") noteDayWon(sql, winners);
}

function nameIfWon(board: string): Winners["board"] | undefined {
  return BOARDS_WITH_WINNERS.find((name) => name === partsOf(board).name);
}

/** Turns each board whose period has ended into its winners. Call it before reading or changing any record. */
export function closeBoards(sql: SqlStorage, now: number): void {
  const query = "SELECT board FROM shortlists WHERE closesAt <= ? ORDER BY closesAt";
  // East of UTC, a daily closes before the time under which its board is stored.
  for (const { board } of sql.exec<{ board: string }>(query, now + FURTHEST_EAST).toArray()) {
    if (closesAt(board, calendarOf(sql)) > now) continue;
    const name = nameIfWon(board);
    if (name) {
      const { entries, isComplete } = shortlistOf(sql, board);
      const listed = leadersAmong(board, entries);
      const mayBeMore = !isComplete && listed.length === entries.length;
      const leaders = mayBeMore ? findLeaders(sql, board) : listed;
      crown(sql, name, partsOf(board).period, leaders, finalTableOf(sql, board, entries));
    }
    sql.exec("DELETE FROM shortlists WHERE closesAt = ? AND board = ?", keyOf(board), board);
  }
}

/** A game moves a lead by less than a win, and leads that are level differ by less than a tenth. */
const REACH_OF_A_GAME = 1.1;

/** For a game that was reported after its month had closed. A month with a blank is final. */
function correctWinners(sql: SqlStorage, board: string, changed: readonly Entry[]): void {
  const name = nameIfWon(board);
  const { period } = partsOf(board);
  if (!name || isDaily(board) || changed.length === 0) return;
  const [held] = winnersWhere(sql, "board = ? AND period = ?", name, period);
  const least = held ? held.figure - REACH_OF_A_GAME : 0;
  if (!held?.people.includes(null) && changed.some(([, figure]) => figure > least))
    crown(sql, name, period, findLeaders(sql, board));
}

/** Someone who ends up below the last entry is left off, since a person who is not listed may be ahead of them. */
function updateShortlist(
  sql: SqlStorage,
  board: string,
  people: ReadonlySet<string>,
  changed: readonly Entry[],
): void {
  const { entries, isComplete } = shortlistOf(sql, board);
  const last = entries.at(-1);
  const listed = changed.filter((entry) => isComplete || (last !== undefined && byRank(entry, last) <= 0));
  putShortlist(sql, board, {
    entries: [...entries.filter(([person]) => !people.has(person)), ...listed],
    isComplete,
  });
}

/** Stores these records, or deletes those that are missing. It writes a row a person, and one a board that changes. */
export function saveRecords(
  sql: SqlStorage,
  records: ReadonlyMap<string, PersonRecord | undefined>,
  now: number,
): void {
  const changes = new Map<string, Map<string, number | undefined>>();
  for (const [person, record] of records) {
    const [before, after] = [figuresOf(recordOf(sql, person)), figuresOf(record)];
    putRecord(sql, person, record);
    for (const board of new Set([...before.keys(), ...after.keys()])) {
      if (before.get(board) === after.get(board)) continue;
      changes.set(
        board,
        (changes.get(board) ?? new Map<string, number | undefined>()).set(person, after.get(board)),
      );
    }
  }
  const calendar = calendarOf(sql);
  for (const [board, figures] of changes) {
    const changed = [...figures].filter((entry): entry is [string, number] => entry[1] !== undefined);
    if (closesAt(board, calendar) > now) updateShortlist(sql, board, new Set(figures.keys()), changed);
    else correctWinners(sql, board, changed);
  }
}
