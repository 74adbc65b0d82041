import type { Move } from "../../engine/rules.ts";
import { at, sum } from "../../util.ts";
import { THROW } from "../controls.ts";
import { chanceAbove, NOTHING, solve, TOP } from "./mia-solver.ts";

// How the house plays Mia: exactly against one player, and carefully against more.

export const LIFT: Move = "L";
export const GIVE_UP: Move = "G";
/** The move that announces each rank. */
export const ANNOUNCE: string = "abcdefghijklmnopqrstu";

/** All that the seat to play may know, with scores as ranks. It has no place for another seat's dice. */
export interface Seen {
  /** How many are still in the game. */
  readonly players: number;
  readonly lives: number;
  readonly nextLives: number;
  /** The last announcement, if there is one. */
  readonly toBeat: number;
  /** Who made it had these lives, and this to beat. */
  readonly announcer: { readonly lives: number; readonly toBeat: number };
  /** The seat's own throw, once it has looked. */
  readonly own?: number;
}

/** `luck` is from 0 up to 1, and settles the choices that must not be predictable. */
interface Strategy {
  announces(seen: Seen, own: number, luck: number): number;
  lifts(seen: Seen, luck: number): boolean;
}

const exact: Strategy = {
  announces({ lives, nextLives, toBeat }: Seen, own: number, luck: number): number {
    const { cutoff, truthAtCutoff, bluffs } = solve({ announcerLives: lives, nextLives, toBeat });
    const truth = own > cutoff ? 1 : own === cutoff ? truthAtCutoff : 0;
    if (luck < truth) return own;
    let left = ((luck - truth) / (1 - truth)) * sum(bluffs);
    const bluff = bluffs.findIndex((share) => (left -= share) < 0);
    return bluff < 0 ? TOP : bluff;
  },

  lifts({ lives, toBeat, announcer }: Seen, luck: number): boolean {
    const { lifts } = solve({ announcerLives: announcer.lives, nextLives: lives, toBeat: announcer.toBeat });
    return luck < at(lifts, toBeat);
  },
};

const SMALLEST_LIES = 3;
/** So that no announcement proves what is under the cup. */
const SHARE_OF_NEEDLESS_LIES = 0.02;
const SHARE_OF_LIES_LIFTED = 0.5;

/** A life that another player loses helps everyone else as much, so bold play no longer pays for its risk. */
const careful: Strategy = {
  announces({ toBeat }: Seen, own: number, luck: number): number {
    const bluffs = own > toBeat ? SHARE_OF_NEEDLESS_LIES : 1;
    if (luck >= bluffs) return own;
    return Math.min(TOP, Math.max(own, toBeat) + 1 + Math.floor((luck / bluffs) * SMALLEST_LIES));
  },

  lifts({ lives, toBeat, announcer }: Seen, luck: number): boolean {
    // Giving up a last life is certain to lose it.
    if (toBeat === TOP && lives === 1) return true;
    // The announcer may lie only when they must, or say anything whatever their dice. Luck picks a point between.
    const chanceOfTruth = (1 - luck) * chanceAbove(announcer.toBeat) + luck * chanceAbove(toBeat - 1);
    return chanceOfTruth < SHARE_OF_LIES_LIFTED * (1 - chanceAbove(toBeat));
  },
};

export function houseMove(seen: Seen, luck: number): Move {
  const { players, toBeat, own } = seen;
  const strategy = players === 2 ? exact : careful;
  if (own !== undefined) return ANNOUNCE.charAt(strategy.announces(seen, own, luck));
  if (toBeat !== NOTHING && strategy.lifts(seen, luck)) return LIFT;
  return toBeat === TOP ? GIVE_UP : THROW;
}
