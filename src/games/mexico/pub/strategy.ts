import { FACES } from "../../../engine/dice.ts";
import type { Move } from "../../../engine/rules.ts";
import { STAND, THROW } from "../../throw-or-stand.ts";
import { getScore, MEXICO, strength } from "../scoring.ts";

// Backward induction over one round, taking it that every later seat also minimises its own chance of paying.

export const MOST_THROWS = 3;

/** A round as the seat to throw finds it. */
export interface Position {
  /** How many seats throw after this one. */
  readonly after: number;
  /** Missing for a leader. */
  readonly limit?: number;
  /** The worst score so far, and how many seats have it: none before the first turn. */
  readonly lowest: number;
  readonly sharing: number;
}

/** The chances of paying: the thrower's, and that of each seat that was lowest before this turn. */
interface Risks {
  readonly mine: number;
  readonly theirs: number;
}

export interface Advice {
  readonly move: Move;
  /** The chance of paying this round after each move. */
  readonly standing: number;
  readonly throwing: number;
}

/** The 21 scores, each with its chance. */
const SCORES: readonly (readonly [number, number])[] = FACES.flatMap((high) =>
  FACES.slice(0, high).map((low) => [getScore(high, low), (high === low ? 1 : 2) / 36] as const),
);

/** Sums that are equal on paper can differ in their last digits, so smaller differences are ignored. */
const DRAW = 1e-12;

const solved = new Map<number, Risks>();

/** The chance that a given one of the lowest seats pays, where `after` is -1 once all have thrown. */
function lowestRisk(after: number, limit: number | undefined, lowest: number, sharing: number): number {
  return after < 0 ? 1 / sharing : ifThrowing({ after, limit, lowest, sharing }, 0).theirs;
}

/** This is the hot loop while the cache is empty, so it avoids copying the position. */
function ifStanding({ after, limit, lowest, sharing }: Position, score: number, used: number): Risks {
  const nextLimit = limit ?? (score === MEXICO ? undefined : used);
  if (strength(score) < strength(lowest))
    return { mine: lowestRisk(after - 1, nextLimit, score, 1), theirs: 0 };
  if (score !== lowest) return { mine: 0, theirs: lowestRisk(after - 1, nextLimit, lowest, sharing) };
  const shared = lowestRisk(after - 1, nextLimit, lowest, sharing + 1);
  return { mine: shared, theirs: shared };
}

function atBest(position: Position, score: number, used: number): Risks {
  const standing = ifStanding(position, score, used);
  if (score === MEXICO || used === (position.limit ?? MOST_THROWS)) return standing;
  const throwing = ifThrowing(position, used);
  return throwing.mine < standing.mine - DRAW ? throwing : standing;
}

function ifThrowing(position: Position, used: number): Risks {
  const { after, limit = 0, lowest, sharing } = position;
  const key = (((after * 10 + sharing) * 100 + lowest) * 10 + limit) * 10 + used;
  let risks = solved.get(key);
  if (!risks) {
    risks = { mine: 0, theirs: 0 };
    for (const [score, chance] of SCORES) {
      const { mine, theirs } = atBest(position, score, used + 1);
      risks = { mine: risks.mine + chance * mine, theirs: risks.theirs + chance * theirs };
    }
    solved.set(key, risks);
  }
  return risks;
}

/** The chance of paying, before the turn's first throw. */
export function openingRisk(position: Position): number {
  return ifThrowing(position, 0).mine;
}

/** The chance of paying with `score` after `used` throws, with best play. */
export function riskAfter(position: Position, score: number, used: number): number {
  return atBest(position, score, used).mine;
}

/** For a seat that has `score` after `used` throws, and may throw again. */
export function advise(position: Position, score: number, used: number): Advice {
  const standing = ifStanding(position, score, used).mine;
  const throwing = ifThrowing(position, used).mine;
  return { move: throwing < standing - DRAW ? THROW : STAND, standing, throwing };
}
