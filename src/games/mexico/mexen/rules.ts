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
import { MEXICO } from "../scoring.ts";
import { MOST_THROWS } from "../solver.ts";
import { type PlayedRound, seatToThrow, settleRound, startGame, type TurnByTurn } from "../turn-by-turn.ts";
import { bestMove, movesIn } from "./strategy.ts";
import { throwDice, throwsUsed } from "./throws.ts";

/** What the loser of a round with these turns pays, in bets. */
export function betsAtStake(turns: readonly Turn[]): number {
  return 1 + turns.filter(({ score }) => score === MEXICO).length;
}

function endTurn(state: TurnByTurn, turn: Turn, dice: Dice): Played<TurnByTurn, PlayedRound> {
  const turns = [...state.turns, turn];
  const played = { ...state, turns, turn: undefined, limit: state.limit ?? throwsUsed(turn) };
  if (turns.length < state.order.length) return { state: played };
  const { next, round } = settleRound(played, betsAtStake(turns), (seat) =>
    throwDice(seat, undefined, THROW, dice),
  );
  return { state: next, round };
}

export const mexenRules: Rules<MexicoStakes, TurnByTurn, PlayedRound> = {
  id: "mexen",
  start: startGame,

  choice: (state: TurnByTurn): Choice => ({
    seat: seatToThrow(state),
    playing: state.order,
    dice: state.turn ? lastDice(state.turn) : [],
    moves: movesIn(state),
    best: (): Move => bestMove(state),
  }),

  play(state: TurnByTurn, dice: Dice, move: Move): Played<TurnByTurn, PlayedRound> {
    if (move === STAND && state.turn) return endTurn(state, state.turn, dice);
    const turn = throwDice(seatToThrow(state), state.turn, move, dice);
    const over = turn.score === MEXICO || throwsUsed(turn) === (state.limit ?? MOST_THROWS);
    return over ? endTurn(state, turn, dice) : { state: { ...state, turn } };
  },
};
