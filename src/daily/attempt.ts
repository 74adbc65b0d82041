import { costOf, type Decision, judge, luckOf, type Valuation } from "../engine/decision.ts";
import type { Choice, Move, State, Turn } from "../engine/rules.ts";
import { heldBy, LATER_MOVES } from "../games/fivedice/moves.ts";
import { MOST_THROWS } from "../games/fivedice/strategy.ts";
import { outlookOfMove, outlookOfTurn } from "../games/fivedice/valuation.ts";
import { STAND, THROW } from "../games/throw-or-stand.ts";
import { sum } from "../util/lists.ts";
import { choiceIn, drawDay, throwInTurn } from "./rules.ts";

/** An attempt, as its seed and moves give it. */
export interface DailyPlay {
  readonly moves: string;
  /** The finished turns. */
  readonly turns: readonly Turn[];
  /** Missing once all five turns are played. */
  readonly choice?: Choice;
  readonly throwsLeft: number;
  /** Of the finished turns. */
  readonly points: number;
  /** Every move, and each turn's first throw, which comes by itself. */
  readonly decisions: readonly Decision[];
  /** Both in expected points. */
  readonly cost: number;
  readonly luck: number;
}

const EXPECTED_POINTS: Valuation<State> = {
  ofMove: ({ turn }, move) => outlookOfMove(turn, move).points,
  ofTurn: (_, turn) => outlookOfTurn(turn).points,
};

/** Plays until the day is over, or `choose` gives no legal move. */
function play(seed: string, choose: (choice: Choice, step: number) => Move | undefined): DailyPlay {
  const turns: Turn[] = [];
  const decisions: Decision[] = [];
  let moves = "";
  const soFar = (turn?: Turn): DailyPlay => ({
    moves,
    turns,
    decisions,
    choice: turn && choiceIn(turn),
    throwsLeft: turn ? MOST_THROWS - turn.throws.length : 0,
    points: sum(turns.map(({ score }) => score)),
    cost: costOf(decisions),
    luck: luckOf(decisions),
  });

  for (const drawn of drawDay(seed)) {
    const makeMove = (before: Turn | undefined, move: Move): Turn => {
      const after = before && move === STAND ? before : throwInTurn(drawn, before, heldBy(move));
      const state = { round: turns.length + 1, tallies: [], winners: [], turn: before };
      decisions.push(judge(EXPECTED_POINTS, state, choiceIn(before), move, after));
      return after;
    };
    let turn = makeMove(undefined, THROW);
    while (turn.throws.length < MOST_THROWS) {
      const move = choose(choiceIn(turn), moves.length);
      if (move === undefined || !LATER_MOVES.includes(move)) return soFar(turn);
      moves += move;
      turn = makeMove(turn, move);
      if (move === STAND) break;
    }
    turns.push(turn);
  }
  return soFar();
}

/** Nothing if a move is illegal, or comes after the end. */
export function playDaily(seed: string, moves: string): DailyPlay | undefined {
  const played = play(seed, (_, step) => moves[step]);
  return played.moves === moves ? played : undefined;
}

export function houseDaily(seed: string): DailyPlay {
  return play(seed, (choice) => choice.best());
}
