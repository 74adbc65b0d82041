import { at, range, sum } from "../../util.ts";
import { chanceOfScore, SCORES } from "./scoring.ts";

// Mia for two, solved exactly. Once an announcement is believed, only it and the lives matter, so each announcement is
// a small game of its own, and its value follows from those of higher announcements and fewer lives.
//
// In that small game a good throw is announced as it is, and a bad one hides among the good. Each score can hide just
// so many bluffs before lifting it pays. The bluffs fill those places from the top down, and the lowest score that they
// reach is the cutoff. The other player believes the cutoff, and lifts each higher score just often enough that no
// bluff is worth more.

/** A score's rank is its place in `SCORES`. This is the rank of 21. */
export const TOP = SCORES.length - 1;
/** The rank to beat at the start of a round. */
export const NOTHING = -1;

export function chanceOf(rank: number): number {
  return chanceOfScore(at(SCORES, rank));
}

export function ranksAbove(rank: number): number[] {
  return range(SCORES.length).slice(rank + 1);
}

export function chanceAbove(rank: number): number {
  return sum(ranksAbove(rank).map(chanceOf));
}

/** One announcement to be made, and answered. */
export interface Duel {
  readonly announcerLives: number;
  readonly nextLives: number;
  readonly toBeat: number;
}

export interface Solution {
  /** The announcer's chance of winning the game, before they throw. */
  readonly value: number;
  /** A throw above this rank is announced as it is, and one below it never. */
  readonly cutoff: number;
  /** How often a throw of exactly the cutoff is. */
  readonly truthAtCutoff: number;
  /** By rank, the share of all throws that announce it falsely. */
  readonly bluffs: readonly number[];
  /** By rank, how often the next player lifts. */
  readonly lifts: readonly number[];
}

/** Chances that are equal on paper can differ in their last digits. */
const ROUNDING = 1e-12;

/** There are at most 20 × 20 × 21 of them. */
const solved = new Map<string, Solution>();

/** The chance of winning for whoever is to lead a round. */
export function leadersChance(lives: number, otherLives: number): number {
  return lives > 0 ? solve({ announcerLives: lives, nextLives: otherLives, toBeat: NOTHING }).value : 0;
}

function solveAnew({ announcerLives, nextLives, toBeat }: Duel): Solution {
  // The announcer's chances. Whoever pays leads the next round.
  const ifCaught = leadersChance(announcerLives - 1, nextLives);
  const ifNextPays = (bets: number): number => 1 - leadersChance(nextLives - bets, announcerLives);
  const ifTrue = (rank: number): number => ifNextPays(rank === TOP ? 2 : 1);
  const ifBelieved = (rank: number): number =>
    rank === TOP
      ? ifNextPays(1)
      : 1 - solve({ announcerLives: nextLives, nextLives: announcerLives, toBeat: rank }).value;

  const bluffs = SCORES.map(() => 0);
  let cutoff = toBeat;
  let unplaced = 1;
  for (const rank of ranksAbove(toBeat).toReversed()) {
    const room =
      (chanceOf(rank) * (ifTrue(rank) - ifCaught)) / Math.max(ROUNDING, ifBelieved(rank) - ifCaught);
    if (room >= unplaced) {
      cutoff = rank;
      break;
    }
    bluffs[rank] = Math.max(0, room - chanceOf(rank));
    unplaced -= room;
  }

  // Without a cutoff there are more bad throws than can hide, so every announcement is lifted.
  const hasCutoff = cutoff > toBeat;
  const truths = hasCutoff ? Math.min(unplaced, chanceOf(cutoff)) : 0;
  const lowest = hasCutoff ? cutoff : toBeat + 1;
  bluffs[lowest] = at(bluffs, lowest) + unplaced - truths;
  const ofBluff = hasCutoff ? ifBelieved(cutoff) : ifCaught;

  const lifts = SCORES.map(() => 0);
  let value = ofBluff;
  for (const rank of ranksAbove(cutoff)) {
    const lift = (ifBelieved(rank) - ofBluff) / Math.max(ROUNDING, ifBelieved(rank) - ifCaught);
    value += chanceOf(rank) * lift * (ifTrue(rank) - ifCaught);
    // Where lifting risks nothing, as against 21 with one life left, the house always lifts.
    lifts[rank] = ifTrue(rank) - ifBelieved(rank) < ROUNDING ? 1 : lift;
  }
  return { value, cutoff, truthAtCutoff: hasCutoff ? truths / chanceOf(cutoff) : 0, bluffs, lifts };
}

export function solve(duel: Duel): Solution {
  const key = `${duel.announcerLives} ${duel.nextLives} ${duel.toBeat}`;
  const solution = solved.get(key) ?? solveAnew(duel);
  solved.set(key, solution);
  return solution;
}
