import { dotted } from "../../cards.ts";
import type { Dice } from "../../engine/dice.ts";
import type { Turn } from "../../engine/rules.ts";
import type { Catalogue } from "../../text/languages.ts";
import { at, highest, range } from "../../util.ts";
import {
  buyIn,
  diceRoll,
  getLowest,
  MEXICO,
  type MexicoRound,
  type MexicoStakes,
  type MexicoState,
  seatsWithChips,
  settleRound,
} from "./scoring.ts";
import { MOST_THROWS, type Position } from "./solver.ts";

// What pub rules and Mexen share: a leader, turns in order, and a tie-break within the round. Mia has their leader.

/** A round in progress. */
export interface TurnByTurn extends MexicoState {
  /** The seats with chips, from this round's first leader. */
  readonly order: readonly number[];
  /** This round's finished turns. */
  readonly turns: readonly Turn[];
  /** The throws that the leader used. Missing while the seat to throw is the leader. */
  readonly limit?: number;
  /** In round 1, the single dice that chose its leader. */
  readonly leadOff?: readonly (readonly Turn[])[];
}

export interface PlayedRound extends Required<MexicoRound> {
  readonly leadOff: TurnByTurn["leadOff"];
  readonly tieBreaks: readonly (readonly Turn[])[];
}

/** The turn that won the throw for the first lead. */
export function leadOffWinner(leadOff: readonly (readonly Turn[])[]): Turn {
  return at(
    highest(at(leadOff, -1), ({ score }) => score),
    0,
  );
}

/** The seats throw, and those whom `keep` picks throw again, until only one is left. */
function throwOff(
  seats: readonly number[],
  play: (seat: number) => Turn,
  keep: (turns: readonly Turn[]) => number[],
): { seat: number; throws: Turn[][] } {
  const throws: Turn[][] = [];
  let left = seats;
  while (left.length > 1) {
    throws.push(left.map(play));
    left = keep(at(throws, -1));
  }
  return { seat: at(left, 0), throws };
}

export function seatToThrow({ order, turns }: TurnByTurn): number {
  return at(order, turns.length);
}

/** All that matters to the seat to throw. It holds no dice stream, so advice cannot look ahead. */
export function positionOf({ order, turns, limit }: TurnByTurn): Position {
  const lowest = getLowest(turns);
  const score = turns.find(({ seat }) => lowest.includes(seat))?.score;
  return { after: order.length - turns.length - 1, limit, lowest: score ?? MEXICO, sharing: lowest.length };
}

/** For a review of the seat to throw, which has made `used` throws. */
export function describePosition(state: TurnByTurn, used: number, { review: text }: Catalogue): string {
  const { after, limit, lowest } = positionOf(state);
  return dotted(
    limit === undefined ? text.leading : text.toBeat(lowest),
    text.throwsLeft((limit ?? MOST_THROWS) - used),
    after > 0 && text.stillToThrow(after),
  );
}

export function startRound(state: MexicoState, leader: number): TurnByTurn {
  const seats = seatsWithChips(state.tallies);
  const order = [...seats.filter((seat) => seat >= leader), ...seats.filter((seat) => seat < leader)];
  return { ...state, order, turns: [] };
}

/** The highest single die leads the first round. */
export function startGame(stakes: MexicoStakes, seats: number, dice: Dice): TurnByTurn {
  const throwOne = (seat: number): Turn => {
    const die = diceRoll(dice);
    return { seat, throws: [{ dice: [die], held: 0 }], score: die };
  };
  const best = (turns: readonly Turn[]): number[] =>
    highest(turns, ({ score }) => score).map(({ seat }) => seat);
  const { seat, throws } = throwOff(range(seats), throwOne, best);
  return { ...startRound(buyIn(stakes, seats), seat), leadOff: throws };
}

/** Those tied for lowest throw off. The loser pays this many bets, and leads the next round. */
export function endRound(
  state: TurnByTurn,
  bets: number,
  throwInTieBreak: (seat: number) => Turn,
): { next: TurnByTurn; round: PlayedRound } {
  const { turns, leadOff } = state;
  const { seat: loser, throws: tieBreaks } = throwOff(getLowest(turns), throwInTieBreak, getLowest);
  const { state: paid, round } = settleRound(state, turns, loser, bets);
  return { next: startRound(paid, loser), round: { ...round, leadOff, tieBreaks } };
}

export function everyTurn({ leadOff = [], turns, tieBreaks }: PlayedRound): Turn[] {
  return [...leadOff, turns, ...tieBreaks].flat();
}
