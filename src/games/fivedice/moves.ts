import type { Move } from "../../engine/rules.ts";
import { range } from "../../util/lists.ts";
import { STAND, THROW } from "../throw-or-stand.ts";
import { HAND_SIZE } from "./scoring.ts";

/** The move that throws every die but the held ones: their bits, as one base-32 digit. */
export function throwHolding(held: number): Move {
  return held === 0 ? THROW : held.toString(32);
}

/** Every move after a turn's first throw. */
export const LATER_MOVES: readonly Move[] = [STAND, ...range(2 ** HAND_SIZE - 1).map(throwHolding)];

export function heldBy(move: Move): number {
  return move === THROW ? 0 : parseInt(move, 32);
}
