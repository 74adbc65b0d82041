import { sum } from "../../util.ts";

/** The kinds of game that have careers and leaderboards. A slow game counts as live. */
export type RankedMode = "classic" | "live";

export const RANKED_MODES: readonly RankedMode[] = ["classic", "live"];

export const SHOWN_ON_A_BOARD = 10;

export type Period = "month" | "all";

export interface Score {
  readonly games: number;
  readonly wins: number;
  /** The wins that chance alone would give: 1/seats a game. */
  readonly chance: number;
}

/** One person's record in one game and mode. */
export interface Career extends Score {
  readonly game: string;
  readonly mode: RankedMode;
  readonly streak: number;
  readonly bestStreak: number;
  readonly faces: readonly number[];
  readonly hands: Readonly<Record<string, number>>;
}

/** How often each of two people finished ahead of the other. */
export interface HeadToHead {
  readonly mode: RankedMode;
  readonly games: number;
  readonly ahead: number;
  readonly behind: number;
}

/** One person's totals over their finished attempts at the daily. */
export interface DailyCareer {
  readonly days: number;
  readonly points: number;
  readonly bestPoints: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** The real choices, and how many of them were a best move. */
  readonly choices: number;
  readonly bestMoves: number;
}

/** A title is a final too. */
export interface PartyCareer {
  readonly finals: number;
  readonly titles: number;
}

/** Where someone stands this month, over all games. */
export interface Place {
  readonly mode: RankedMode;
  readonly place: number;
  readonly lead: number;
}

export interface Stats {
  readonly places?: readonly Place[];
  /** Only for a while after this person's record was deleted. */
  readonly unrankedUntil?: number;
  readonly careers: readonly Career[];
  /** From the side of the person whose stats these are. */
  readonly headToHeads: readonly HeadToHead[];
  readonly daily?: DailyCareer;
  readonly party?: PartyCareer;
}

export interface Rank extends Score {
  readonly name: string;
  /** Wins above chance. */
  readonly lead: number;
}

/** In this and in `NamedWinners`, a name is null when the winner has deleted their records. */
export interface PartyWin {
  readonly name: string | null;
  readonly seats: number;
  readonly ended: number;
}

export interface TitleHolder {
  readonly name: string;
  readonly titles: number;
}

/** Who came first in a month or a day. */
export interface NamedWinners {
  readonly period: string;
  /** The first few of them. */
  readonly names: readonly (string | null)[];
  /** How many tied, named or not. */
  readonly tied: number;
  /** Their lead, or their skill. */
  readonly figure: number;
}

export interface Champions {
  readonly parties: readonly PartyWin[];
  readonly holders: readonly TitleHolder[];
  /** From newest to oldest. */
  readonly months: Readonly<Record<RankedMode | "daily", readonly NamedWinners[]>>;
}

export const NO_CHAMPIONS: Champions = {
  parties: [],
  holders: [],
  months: { daily: [], classic: [], live: [] },
};

/** Rounded to six decimals, so that sums of thirds that should be equal are equal. */
function roundLead(lead: number): number {
  return Math.round(lead * 1e6) / 1e6 || 0;
}

export function leadOf({ wins, chance }: Score): number {
  return roundLead(wins - chance);
}

/** A half goes away from zero, even where binary fractions leave it just short. */
export function toTenths(value: number): number {
  return (Math.sign(value) * Math.round(Math.abs(value) * 10 + 1e-6)) / 10;
}

/** Over fewer games, a comparison with chance says nothing. */
export const GAMES_TO_JUDGE = 5;

export const DICE_TO_JUDGE = 300;

/** Chi-square with five degrees of freedom passes this once in a thousand. */
const CHI_SQUARE_LIMIT = 20.515;

export function areUnusual(faces: readonly number[]): boolean {
  const expected = sum(faces) / faces.length;
  return sum(faces.map((count) => (count - expected) ** 2 / expected)) > CHI_SQUARE_LIMIT;
}
