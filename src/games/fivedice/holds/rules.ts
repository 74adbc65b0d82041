import type { Dice } from "../../../engine/dice.ts";
import {
  type Choice,
  isHeld,
  lastDice,
  type Move,
  type Played,
  type Rules,
  type Turn,
} from "../../../engine/rules.ts";
import { range } from "../../../util/lists.ts";
import { STAND, THROW } from "../../throw-or-stand.ts";
import { heldBy, LATER_MOVES } from "../moves.ts";
import { addScores, endRound, type Race, type RaceRound, type RaceStakes, startRace } from "../race.ts";
import { HAND_SIZE, scoreOf } from "../scoring.ts";
import { type Advice, MOST_THROWS } from "../strategy.ts";
import { adviseToWin } from "./house.ts";
import type { Position } from "./score-worth.ts";

export interface HoldsState extends Race {
  /** This round's finished turns. */
  readonly turns: readonly Turn[];
}

export function positionOf({ target, tallies, turns }: HoldsState): Position {
  return { target, totals: addScores(tallies, turns), seat: turns.length };
}

export function throwsLeft({ turn }: HoldsState): number {
  return MOST_THROWS - (turn?.throws.length ?? 0);
}

/** What the house would do, and what Hint says. */
export function bestMove(state: HoldsState): Advice {
  const { turn } = state;
  return adviseToWin(positionOf(state), turn ? lastDice(turn) : [], throwsLeft(state));
}

function endTurn(state: HoldsState, turn: Turn): Played<HoldsState, RaceRound> {
  const turns = [...state.turns, turn];
  if (turns.length < state.tallies.length) return { state: { ...state, turns, turn: undefined } };
  const ended = endRound(state, turns);
  return { state: { ...ended.state, turns: [] }, round: ended.round };
}

export const holdsRules: Rules<RaceStakes, HoldsState, RaceRound> = {
  id: "holds",

  start(stakes: RaceStakes, seats: number): HoldsState {
    return { ...startRace(stakes, seats), turns: [] };
  },

  choice(state: HoldsState): Choice {
    const { turn, turns, tallies } = state;
    return {
      seat: turns.length,
      playing: range(tallies.length),
      dice: turn ? lastDice(turn) : [],

      moves: turn ? LATER_MOVES : [THROW],
      best: (): Move => (turn ? bestMove(state).move : THROW),
    };
  },

  play(state: HoldsState, dice: Dice, move: Move): Played<HoldsState, RaceRound> {
    if (move === STAND && state.turn) return endTurn(state, state.turn);
    const held = heldBy(move);
    const before = state.turn?.throws ?? [];
    const hand = range(HAND_SIZE).map((die) => (isHeld(held, die) && before.at(-1)?.dice[die]) || dice());
    const turn = {
      seat: state.turns.length,
      throws: [...before, { dice: hand, held }],
      score: scoreOf(hand),
    };
    return turn.throws.length === MOST_THROWS ? endTurn(state, turn) : { state: { ...state, turn } };
  },
};
