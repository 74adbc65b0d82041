import { FACES } from "../../../engine/dice.ts";
import type { Move } from "../../../engine/rules.ts";
import { STAND, THROW } from "../../throw-or-stand.ts";
import { getScore, MEXICO } from "../scoring.ts";
import { isSafer, type Outcome, type Position, Solver } from "../solver.ts";

export interface Advice {
  readonly move: Move;
  /** The chance of paying this round after each move. */
  readonly standing: number;
  readonly throwing: number;
}

/** The 21 scores, each with its chance. */
const SCORES: readonly Outcome[] = FACES.flatMap((high) =>
  FACES.slice(0, high).map((low) => ({ score: getScore(high, low), chance: (high === low ? 1 : 2) / 36 })),
);

const solver = new Solver({ outcomes: () => SCORES, passesLead: (score) => score === MEXICO });

/** The chance of paying, before the turn's first throw. */
export function openingRisk(position: Position): number {
  return solver.ifThrowing(position, 0).mine;
}

/** The chance of paying with `score` after `used` throws, with best play. */
export function riskAfter(position: Position, score: number, used: number): number {
  return solver.atBest(position, { score }, used).mine;
}

/** For a seat that has `score` after `used` throws, and may throw again. */
export function advise(position: Position, score: number, used: number): Advice {
  const standing = solver.ifStanding(position, score, used).mine;
  const throwing = solver.ifThrowing(position, used).mine;
  return { move: isSafer(throwing, standing) ? THROW : STAND, standing, throwing };
}
