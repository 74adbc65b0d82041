import type { Dice } from "../../../engine/dice.ts";
import {
  type Choice,
  lastDice,
  type Move,
  type Played,
  type Rules,
  type Turn,
} from "../../../engine/rules.ts";
import { STAND, THROW } from "../../throw-or-stand.ts";
import type { MexicoStakes } from "../pot.ts";
import { MEXICO, playOneRound } from "../scoring.ts";
import { MOST_THROWS } from "../solver.ts";
import {
  type PlayedRound,
  positionOf,
  seatToThrow,
  settleRound,
  startGame,
  type TurnByTurn,
} from "../turn-by-turn.ts";
import { advise } from "./strategy.ts";

export interface PubState extends TurnByTurn {
  readonly doubled: boolean;
}

export interface PubRound extends PlayedRound {
  readonly doubled: boolean;
}

function endRound(state: PubState, dice: Dice): Played<PubState, PubRound> {
  const { doubled } = state;
  const { next, round } = settleRound(state, doubled ? 2 : 1, (seat) => playOneRound(seat, dice));
  return { state: { ...next, doubled: false }, round: { ...round, doubled } };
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

export function throwsLeft({ turn, limit = MOST_THROWS }: PubState): number {
  return limit - (turn?.throws.length ?? 0);
}

export const pubRules: Rules<MexicoStakes, PubState, PubRound> = {
  id: "pub",

  start: (stakes: MexicoStakes, seats: number, dice: Dice): PubState => ({
    ...startGame(stakes, seats, dice),
    doubled: false,
  }),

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
