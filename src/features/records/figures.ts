import type { VariantKind } from "../../games/variant.ts";
import { sum } from "../../util.ts";
import type { DailyCareer, DailyWinners } from "../daily/days.ts";

/** The kinds of game that have careers and leaderboards. A slow game counts as live. */
export type RankedMode = "classic" | "live";

export const RANKED_MODES: readonly RankedMode[] = ["classic", "live"];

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
  readonly mode: VariantKind;
  readonly streak: number;
  readonly bestStreak: number;
  readonly faces: readonly number[];
  readonly hands: Readonly<Record<string, number>>;
}

/** How often each of two people finished ahead of the other. */
export interface HeadToHead {
  readonly mode: VariantKind;
  readonly games: number;
  readonly ahead: number;
  readonly behind: number;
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
  /** Only in the month in which this person's record was deleted. */
  readonly unrankedUntil?: number;
  readonly careers: readonly Career[];
  /** From the side of the person whose stats these are. */
  readonly againstAsker: readonly HeadToHead[];
  readonly daily?: DailyCareer;
  readonly party?: PartyCareer;
}

export interface Rank extends Score {
  readonly name: string;
  /** Wins above chance. */
  readonly lead: number;
}

/** In this and in `MonthLeaders`, a name is null when the winner has deleted their records. */
export interface PartyWin {
  readonly name: string | null;
  readonly seats: number;
  readonly ended: number;
}

export interface TitleHolder {
  readonly name: string;
  readonly titles: number;
}

export interface MonthLeaders {
  readonly month: string;
  readonly mode: RankedMode;
  /** The first few of those who share the month. */
  readonly names: readonly (string | null)[];
  /** How many share it, named or not. */
  readonly count: number;
  readonly lead: number | null;
}

export interface Champions {
  readonly parties: readonly PartyWin[];
  readonly holders: readonly TitleHolder[];
  readonly months: readonly MonthLeaders[];
  readonly dailyMonths: readonly DailyWinners[];
}

/** Rounded to six decimals, so that sums of thirds that should be equal are equal. */
export function roundLead(lead: number): number {
  return Math.round(lead * 1e6) / 1e6 || 0;
}

export function leadOf({ wins, chance }: Score): number {
  return roundLead(wins - chance);
}

/** The points given up in a daily, as they are shown and ranked. A slip too small for one decimal is still a slip. */
export function rankedCost(cost: number): number {
  return roundLead(cost) > 0 ? Math.max(toTenths(cost), 0.1) : 0;
}

/** A half goes away from zero, even where binary fractions leave it just short. */
export function toTenths(value: number): number {
  return (Math.sign(value) * Math.round(Math.abs(value) * 10 + 1e-6)) / 10;
}

export const DICE_TO_JUDGE = 300;

/** Chi-square with five degrees of freedom passes this once in a thousand. */
const CHI_SQUARE_LIMIT = 20.515;

export function areUnusual(faces: readonly number[]): boolean {
  const expected = sum(faces) / faces.length;
  return sum(faces.map((count) => (count - expected) ** 2 / expected)) > CHI_SQUARE_LIMIT;
}

/** What a club holds on one person, by subject. A subject with nothing in it is left out. */
export type PersonalData = Readonly<Record<string, readonly object[]>>;
