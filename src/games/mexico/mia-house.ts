import type { Move } from "../../engine/rules.ts";
import { at, sum } from "../../util.ts";
import { THROW } from "../controls.ts";
import { solve, TOP } from "./mia-solver.ts";

// How the house plays Mia. With more than two players, it plays each announcement as if only the announcer and the next
// player were left.

export const LIFT: Move = "L";
export const GIVE_UP: Move = "G";
/** The move that announces each rank. */
export const ANNOUNCE: string = "abcdefghijklmnopqrstu";

/** All that the seat to play may know, with scores as ranks. It has no place for another seat's dice. */
export interface Seen {
  readonly lives: number;
  readonly nextLives: number;
  /** The last announcement, if there is one. */
  readonly toBeat: number;
  /** Who made it had these lives, and this to beat. */
  readonly announcer: { readonly lives: number; readonly toBeat: number };
  /** The seat's own throw, once it has looked. */
  readonly own?: number;
}

function announcement({ lives, nextLives, toBeat }: Seen, own: number, luck: number): number {
  const { cutoff, truthAtCutoff, bluffs } = solve({ announcerLives: lives, nextLives, toBeat });
  const truth = own > cutoff ? 1 : own === cutoff ? truthAtCutoff : 0;
  if (luck < truth) return own;
  let left = ((luck - truth) / (1 - truth)) * sum(bluffs);
  const bluff = bluffs.findIndex((share) => (left -= share) < 0);
  return bluff < 0 ? TOP : bluff;
}

/** `luck` is from 0 up to 1, and settles the choices that must not be predictable. */
export function houseMove(seen: Seen, luck: number): Move {
  const { lives, toBeat, announcer, own } = seen;
  if (own !== undefined) return ANNOUNCE.charAt(announcement(seen, own, luck));
  if (toBeat < 0) return THROW;
  const { lifts } = solve({ announcerLives: announcer.lives, nextLives: lives, toBeat: announcer.toBeat });
  if (luck < at(lifts, toBeat)) return LIFT;
  return toBeat === TOP ? GIVE_UP : THROW;
}
