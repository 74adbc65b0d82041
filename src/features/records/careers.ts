import { isUnranked } from "../../club/people.ts";
import { FACES } from "../../engine/dice.ts";
import type { VariantKind } from "../../games/variant.ts";
import { at, monthOf } from "../../util.ts";
import type { Career, HeadToHead, RankedMode, Score } from "./figures.ts";
import type { Player, Result } from "./result.ts";

export interface Streaks {
  /** When the last game that they count ended. */
  readonly ended: number;
  readonly streak: number;
  readonly bestStreak: number;
}

type Outcome = readonly [ended: number, won: 0 | 1];

/** A career's last games in the order of their ends, so that one reported late can take its place among them. */
interface LatestGames {
  readonly before: Streaks;
  readonly games: readonly Outcome[];
}

/** A game reported after this many later ones is left out of the streaks. */
export const LATEST_GAMES_KEPT = 100;

function afterGame({ streak, bestStreak }: Streaks, [ended, won]: Outcome): Streaks {
  const next = won ? streak + 1 : 0;
  return { ended, streak: next, bestStreak: Math.max(bestStreak, next) };
}

function streaksOf({ before, games }: LatestGames): Streaks {
  return games.reduce(afterGame, before);
}

/** Of two games that end together, a loss comes first. */
function withOutcome(latest: LatestGames, outcome: Outcome): LatestGames {
  if (outcome[0] < latest.before.ended) return latest;
  const games = [...latest.games, outcome].toSorted(([a, wonA], [b, wonB]) => a - b || wonA - wonB);
  return {
    before: streaksOf({ before: latest.before, games: games.slice(0, -LATEST_GAMES_KEPT) }),
    games: games.slice(-LATEST_GAMES_KEPT),
  };
}

/** A career with what it takes to add the next game to it. */
export interface StoredCareer extends Career {
  readonly name: string;
  /** When the latest game ended. */
  readonly ended: number;
  /** The latest month with a game, and the score in it. */
  readonly month: string;
  readonly monthGames: number;
  readonly monthWins: number;
  readonly monthChance: number;
  /** The months before that one for which a game can still be reported. */
  readonly earlierMonths: Readonly<Record<string, Score>>;
  /** The part of the totals that no leaderboard counts, as it was played in the month of a deletion. */
  readonly unrankedGames: number;
  readonly unrankedWins: number;
  readonly unrankedChance: number;
  /** Null until a game is added in format 3. */
  readonly latestGames: LatestGames | null;
  /** Those met whose ids sort before this person's. */
  readonly rivals: readonly string[];
}

const NO_MONTH = { month: "", monthGames: 0, monthWins: 0, monthChance: 0, earlierMonths: {} };
/** A report can be 31 days late, which reaches back two months from the first days of March. */
const EARLIER_MONTHS_KEPT = 2;

export function emptyCareer(game: string, mode: VariantKind): StoredCareer {
  const totals = { games: 0, wins: 0, chance: 0, streak: 0, bestStreak: 0 };
  return {
    game,
    mode,
    name: "",
    ended: 0,
    faces: [],
    hands: {},
    latestGames: null,
    rivals: [],
    unrankedGames: 0,
    unrankedWins: 0,
    unrankedChance: 0,
    ...totals,
    ...NO_MONTH,
  };
}

function addToTotals(career: StoredCareer, player: Player, chance: number): StoredCareer {
  const hands = { ...career.hands };
  for (const [hand, count] of Object.entries(player.hands)) hands[hand] = (hands[hand] ?? 0) + count;
  return {
    ...career,
    games: career.games + 1,
    wins: career.wins + player.win,
    chance: career.chance + chance,
    faces: FACES.map((_, face) => (career.faces[face] ?? 0) + (player.faces[face] ?? 0)),
    hands,
  };
}

export function monthsOf(career: StoredCareer): Record<string, Score> {
  const { month, monthGames: games, monthWins: wins, monthChance: chance, earlierMonths } = career;
  return month === "" ? {} : { ...earlierMonths, [month]: { games, wins, chance } };
}

export function scoreIn(career: StoredCareer, month: string): Score | undefined {
  return monthsOf(career)[month];
}

function addToMonth(career: StoredCareer, win: number, chance: number, month: string): StoredCareer {
  const months = monthsOf(career);
  const before = months[month] ?? { games: 0, wins: 0, chance: 0 };
  months[month] = { games: before.games + 1, wins: before.wins + win, chance: before.chance + chance };
  return withMonths(career, months);
}

export function withMonths(career: StoredCareer, months: Readonly<Record<string, Score>>): StoredCareer {
  const newestFirst = Object.entries(months).toSorted(([a], [b]) => (a < b ? 1 : -1));
  if (newestFirst.length === 0) return { ...career, ...NO_MONTH };
  const [latest, score] = at(newestFirst, 0);
  return {
    ...career,
    month: latest,
    monthGames: score.games,
    monthWins: score.wins,
    monthChance: score.chance,
    earlierMonths: Object.fromEntries(newestFirst.slice(1, 1 + EARLIER_MONTHS_KEPT)),
  };
}

/** What counts on the leaderboards of all time, if anything does. */
export function rankedScore(career: StoredCareer): Score | undefined {
  const games = career.games - career.unrankedGames;
  if (games === 0) return undefined;
  return { games, wins: career.wins - career.unrankedWins, chance: career.chance - career.unrankedChance };
}

function addToUnranked(career: StoredCareer, win: number, chance: number): StoredCareer {
  return {
    ...career,
    unrankedGames: career.unrankedGames + 1,
    unrankedWins: career.unrankedWins + win,
    unrankedChance: career.unrankedChance + chance,
  };
}

/** Games may be reported in any order. */
export function addGame(
  before: StoredCareer,
  player: Player,
  chance: number,
  ended: number,
  isRanked: boolean = true,
): StoredCareer {
  const totals = addToTotals(before, player, chance);
  const career = isRanked
    ? addToMonth(totals, player.win, chance, monthOf(ended))
    : addToUnranked(totals, player.win, chance);
  const latestGames = withOutcome(
    before.latestGames ?? {
      before: { ended: before.ended, streak: before.streak, bestStreak: before.bestStreak },
      games: [],
    },
    [ended, player.win > 0 ? 1 : 0],
  );
  const name = ended < before.ended ? before.name || player.name : player.name || before.name;
  return { ...career, ...streaksOf(latestGames), latestGames, name };
}

// One row a person, game and mode holds running totals, so no answer reads more for a longer history.

type JsonColumn = "faces" | "hands" | "earlierMonths" | "latestGames" | "rivals";
type Row = Omit<StoredCareer, JsonColumn> & Record<JsonColumn | "person", string>;

function careerFrom(row: Row): StoredCareer {
  return {
    ...row,
    faces: JSON.parse(row.faces) as StoredCareer["faces"],
    hands: JSON.parse(row.hands) as StoredCareer["hands"],
    earlierMonths: JSON.parse(row.earlierMonths) as StoredCareer["earlierMonths"],
    latestGames: JSON.parse(row.latestGames) as StoredCareer["latestGames"],
    rivals: JSON.parse(row.rivals) as StoredCareer["rivals"],
  };
}

export function careersOf(sql: SqlStorage, person: string): StoredCareer[] {
  return Array.from(sql.exec<Row>("SELECT * FROM careers WHERE person = ?", person), careerFrom);
}

export function careerIn(sql: SqlStorage, person: string, { game, mode }: Result): StoredCareer | undefined {
  return careersOf(sql, person).find((career) => career.game === game && career.mode === mode);
}

/** `players` are all those who are recorded for this game. */
export function addToCareer(
  sql: SqlStorage,
  result: Result,
  player: Player,
  players: readonly Player[],
): void {
  const { game, mode, ended } = result;
  const before = careerIn(sql, player.id, result) ?? emptyCareer(game, mode);
  const met = players.map(({ id }) => id).filter((id) => id < player.id);
  const rivals = [...new Set([...before.rivals, ...met])];
  const isRanked = !isUnranked(sql, player.id, monthOf(ended));
  saveCareer(sql, player.id, { ...addGame(before, player, 1 / result.seats, ended, isRanked), rivals });
}

export function careerRow(person: string, row: StoredCareer): Row {
  return {
    ...row,
    person,
    faces: JSON.stringify(row.faces),
    hands: JSON.stringify(row.hands),
    earlierMonths: JSON.stringify(row.earlierMonths),
    latestGames: JSON.stringify(row.latestGames),
    rivals: JSON.stringify(row.rivals),
  };
}

function saveCareer(sql: SqlStorage, person: string, career: StoredCareer): void {
  const values = careerRow(person, career);
  const columns = Object.keys(values);
  sql.exec(
    `INSERT OR REPLACE INTO careers (${columns.join()}) VALUES (${columns.map(() => "?").join()})`,
    ...Object.values(values),
  );
}

/** The latest month with a game of this mode. It reads every career. */
export function latestMonth(sql: SqlStorage, mode: RankedMode): string | undefined {
  const query = "SELECT max(month) AS month FROM careers WHERE mode = ?";
  return sql.exec<{ month: string | null }>(query, mode).one().month ?? undefined;
}

// A pair has one row a mode, from the side of the id that sorts first. The other side finds it through the
// `rivals` of their career, a row that each game writes anyway, where an index would cost one more for each pair.

export function addToRivals(sql: SqlStorage, { mode }: Result, players: readonly Player[]): void {
  const query = `
    INSERT INTO rivals VALUES (?1, ?2, ?3, 1, ?4 > ?5, ?4 < ?5)
    ON CONFLICT DO UPDATE SET games = games + 1, ahead = ahead + (?4 > ?5), behind = behind + (?4 < ?5)`;
  for (const one of players) {
    for (const other of players)
      if (one.id < other.id) sql.exec(query, one.id, other.id, mode, one.finish, other.finish);
  }
}

export function headToHead(sql: SqlStorage, person: string, rival: string): HeadToHead[] {
  const query =
    "SELECT mode, games, ahead, behind FROM rivals WHERE one = min(?1, ?2) AND other = max(?1, ?2)";
  return Array.from(sql.exec<Pick<HeadToHead, keyof HeadToHead>>(query, person, rival), (row) =>
    person < rival ? row : { ...row, ahead: row.behind, behind: row.ahead },
  );
}

export function removeRivalries(sql: SqlStorage, person: string, careers: readonly StoredCareer[]): void {
  for (const one of new Set(careers.flatMap(({ rivals }) => rivals)))
    sql.exec("DELETE FROM rivals WHERE one = ? AND other = ?", one, person);
  const others = sql.exec<{ other: string }>("SELECT other FROM rivals WHERE one = ?", person).toArray();
  sql.exec("DELETE FROM rivals WHERE one = ?", person);
  for (const other of new Set(others.map((row) => row.other))) {
    for (const career of careersOf(sql, other).filter(({ rivals }) => rivals.includes(person)))
      saveCareer(sql, other, { ...career, rivals: career.rivals.filter((id) => id !== person) });
  }
}
