import { FACES } from "../engine/dice.ts";
import type { VariantKind } from "../games/variant.ts";
import { at } from "../util/lists.ts";
import { monthOf } from "../util/time.ts";
import type { Career, Score } from "./figures.ts";
import type { Player } from "./result.ts";
import { type LatestGames, streaksOf, withOutcome } from "./streaks.ts";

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
