import type { Dice } from "../../engine/dice.ts";
import type { Choice, Move, Played, Rules, Turn } from "../../engine/rules.ts";
import { at } from "../../util.ts";
import { THROW } from "../controls.ts";
import { ANNOUNCE, GIVE_UP, houseMove, LIFT, type Seen } from "./mia-house.ts";
import { NOTHING, ranksAbove, TOP } from "./mia-solver.ts";
import { MEXICO, type MexicoRound, type MexicoStakes, playOneRound, SCORES, settleRound } from "./scoring.ts";
import { startGame, startRound, type TurnByTurn } from "./turn-by-turn.ts";

// Mia: throw under a cup, and announce more than the last player did. The next believes it, or lifts the cup.
//
// The table shows `turn`, `turns` and a choice's `dice` to everyone, so a hidden throw is never put there.

export interface Announcement {
  readonly seat: number;
  readonly score: number;
}

/** What everyone at the table knows. */
export interface MiaTable extends TurnByTurn {
  readonly announcements: readonly Announcement[];
}

export interface MiaState extends MiaTable {
  /** The throw behind each announcement, and then that of the seat to play once it has looked. */
  readonly cups: readonly Turn[];
}

/** What everyone knows of a finished round. Its `turns` hold the cup that was lifted, if one was. */
export interface OpenRound extends Required<MexicoRound> {
  readonly leadOff: TurnByTurn["leadOff"];
  readonly announcements: readonly Announcement[];
  /** Who lifted or gave up. */
  readonly endedBy: number;
}

export interface MiaRound extends OpenRound {
  readonly cups: readonly Turn[];
}

export function rankOf(score: number | undefined): number {
  return score === undefined ? NOTHING : SCORES.indexOf(score);
}

/** The seat to play, or the one that is so many places after it. */
export function seatToPlay({ order, announcements }: MiaTable, later: number = 0): number {
  return at(order, (announcements.length + later) % order.length);
}

export function ownCup({ cups, announcements }: MiaState): Turn | undefined {
  return cups[announcements.length];
}

export function seenBySeatToPlay(state: MiaState): Seen {
  const { announcements, tallies, bet } = state;
  const livesOf = (later: number): number => at(tallies, seatToPlay(state, later)) / bet;
  const own = ownCup(state);
  return {
    players: state.order.length,
    lives: livesOf(0),
    nextLives: livesOf(1),
    toBeat: rankOf(announcements.at(-1)?.score),
    announcer: { lives: livesOf(-1), toBeat: rankOf(announcements.at(-2)?.score) },
    own: own && rankOf(own.score),
  };
}

function movesFor({ toBeat, own }: Seen): Move[] {
  if (own !== undefined) return ranksAbove(toBeat).map((rank) => ANNOUNCE.charAt(rank));
  if (toBeat === NOTHING) return [THROW];
  return [toBeat === TOP ? GIVE_UP : THROW, LIFT];
}

function endRound(state: MiaState, isLifted: boolean): Played<MiaState, MiaRound> {
  const { announcements, cups, leadOff } = state;
  const [last, cup, endedBy] = [at(announcements, -1), at(cups, -1), seatToPlay(state)];
  const isCaught = isLifted && rankOf(cup.score) < rankOf(last.score);
  const loser = isCaught ? last.seat : endedBy;
  const bets = isLifted && !isCaught && last.score === MEXICO ? 2 : 1;
  const { state: paid, round } = settleRound(state, isLifted ? [cup] : [], loser, bets);
  return {
    state: { ...startRound(paid, loser), announcements: [], cups: [] },
    round: { ...round, leadOff, announcements, cups, endedBy },
  };
}

export const miaRules: Rules<MexicoStakes, MiaState, MiaRound> = {
  id: "mia",

  start: (stakes: MexicoStakes, seats: number, dice: Dice): MiaState => ({
    ...startGame(stakes, seats, dice),
    announcements: [],
    cups: [],
  }),

  choice(state: MiaState): Choice {
    const seen = seenBySeatToPlay(state);
    return {
      seat: seatToPlay(state),
      playing: state.order,
      dice: [],
      hasLooked: seen.own !== undefined,
      moves: movesFor(seen),
      best: (luck: number): Move => houseMove(seen, luck),
    };
  },

  play(state: MiaState, dice: Dice, move: Move): Played<MiaState, MiaRound> {
    const seat = seatToPlay(state);
    if (move === LIFT || move === GIVE_UP) return endRound(state, move === LIFT);
    if (move === THROW) return { state: { ...state, cups: [...state.cups, playOneRound(seat, dice)] } };
    const score = at(SCORES, ANNOUNCE.indexOf(move));
    return { state: { ...state, announcements: [...state.announcements, { seat, score }] } };
  },
};
