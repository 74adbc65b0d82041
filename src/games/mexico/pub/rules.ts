import type { Dice } from "../../../engine/dice.ts";
import {
  type Choice,
  lastDice,
  type Move,
  type Played,
  type Rules,
  type Turn,
} from "../../../engine/rules.ts";
import { at, highest, range } from "../../../util/lists.ts";
import { STAND, THROW } from "../../throw-or-stand.ts";
import { buyIn, type MexicoStakes, type MexicoState, pay, seatsWithChips } from "../pot.ts";
import { diceRoll, getLowest, getWinner, MEXICO, playOneRound } from "../scoring.ts";
import type { PlayedRound, TurnByTurn } from "../turn-by-turn.ts";
import { advise, MOST_THROWS, type Position } from "./strategy.ts";

export interface PubState extends TurnByTurn {
  /** The throws that the leader used. Missing while the seat to throw is the leader. */
  readonly limit?: number;
  readonly doubled: boolean;
}

export interface PubRound extends PlayedRound {
  readonly doubled: boolean;
}

/** Has the seats throw, then those whom `keep` picks, until it picks one. */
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

function startRound(state: MexicoState, leader: number): PubState {
  const seats = seatsWithChips(state.tallies);
  const order = [...seats.filter((seat) => seat >= leader), ...seats.filter((seat) => seat < leader)];
  return { ...state, order, turns: [], doubled: false };
}

function endRound(state: PubState, dice: Dice): Played<PubState, PubRound> {
  const { round: number, turns, doubled, leadOff } = state;
  const lowest = getLowest(turns);
  const { seat, throws: tieBreaks } = throwOff(lowest, (tied) => playOneRound(tied, dice), getLowest);
  const payment = { seat, chips: Math.min(state.bet * (doubled ? 2 : 1), at(state.tallies, seat)) };
  const paid = pay(state, seat, payment.chips);
  const best = lowest.length < turns.length ? getWinner(turns) : [];
  return {
    state: startRound(paid, seat),
    round: {
      number,
      turns,
      tallies: paid.tallies,
      pot: paid.pot,
      best,
      payment,
      doubled,
      leadOff,
      tieBreaks,
    },
  };
}

function endTurn(state: PubState, turn: Turn, dice: Dice): Played<PubState, PubRound> {
  const passesLead = state.limit === undefined && turn.score === MEXICO;
  const next: PubState = {
    ...state,
    turns: [...state.turns, turn],
    turn: undefined,
    limit: passesLead ? undefined : (state.limit ?? turn.throws.length),
    doubled: state.doubled || passesLead,
  };
  return next.turns.length < next.order.length ? { state: next } : endRound(next, dice);
}

function seatToThrow({ order, turns }: PubState): number {
  return at(order, turns.length);
}

/** All that matters to the seat to throw. It holds no dice stream, so advice cannot look ahead. */
export function positionOf({ order, turns, limit }: PubState): Position {
  const lowest = getLowest(turns);
  const score = turns.find(({ seat }) => lowest.includes(seat))?.score;
  return { after: order.length - turns.length - 1, limit, lowest: score ?? MEXICO, sharing: lowest.length };
}

export function throwsLeft({ turn, limit = MOST_THROWS }: PubState): number {
  return limit - (turn?.throws.length ?? 0);
}

export const pubRules: Rules<MexicoStakes, PubState, PubRound> = {
  id: "pub",

  start(stakes: MexicoStakes, seats: number, dice: Dice): PubState {
    const throwOne = (seat: number): Turn => {
      const die = diceRoll(dice);
      return { seat, throws: [{ dice: [die], held: 0 }], score: die };
    };
    const best = (turns: readonly Turn[]): number[] =>
      highest(turns, ({ score }) => score).map(({ seat }) => seat);
    const { seat, throws } = throwOff(range(seats), throwOne, best);
    return { ...startRound(buyIn(stakes, seats), seat), leadOff: throws };
  },

  choice(state: PubState): Choice {
    const { turn } = state;
    const used = turn?.throws.length ?? 0;
    return {
      seat: seatToThrow(state),
      playing: state.order,
      dice: turn ? lastDice(turn) : [],

      moves: turn ? [THROW, STAND] : [THROW],
      best: (): Move => (turn ? advise(positionOf(state), turn.score, used).move : THROW),
    };
  },

  play(state: PubState, dice: Dice, move: Move): Played<PubState, PubRound> {
    if (move === STAND && state.turn) return endTurn(state, state.turn, dice);
    const thrown = playOneRound(seatToThrow(state), dice);
    const turn = { ...thrown, throws: [...(state.turn?.throws ?? []), ...thrown.throws] };
    const over = turn.score === MEXICO || turn.throws.length === (state.limit ?? MOST_THROWS);
    return over ? endTurn(state, turn, dice) : { state: { ...state, turn } };
  },
};
