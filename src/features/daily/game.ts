import { type Die, seededDice } from "../../engine/dice.ts";
import { costOf, type Decision, judge, luckOf, type Valuation } from "../../engine/review.ts";
import { type Choice, isHeld, lastDice, type Move, type State, type Turn } from "../../engine/rules.ts";
import { STAND, THROW } from "../../games/controls.ts";
import { HAND_SIZE, heldBy, LATER_MOVES, scoreOf } from "../../games/fivedice/race.ts";
import { advise, MOST_THROWS, outlookOfMove, outlookOfTurn } from "../../games/fivedice/solver.ts";
import { transcribeTurn } from "../../games/fivedice/view.ts";
import type { Printout } from "../../games/transcript.ts";
import { en } from "../../text/en.ts";
import { transcriptText as text } from "../../text/transcript.ts";
import { at, range, sum } from "../../util.ts";

// Five turns of Five Dice for one person. Frozen like any rule set, because a day's seed must replay.

export const DAILY_TURNS = 5;

/** The dice of one turn: five for each of its throws. */
export type TurnDice = readonly (readonly Die[])[];

/** Every turn draws all fifteen dice, used or not, so no choice shifts a later turn's. */
function drawDay(seed: string): TurnDice[] {
  const dice = seededDice(seed);
  return range(DAILY_TURNS).map(() => range(MOST_THROWS).map(() => range(HAND_SIZE).map(() => dice())));
}

/** A throw of n dice takes the first n of its five. `before` is missing for a turn's first throw. */
function throwInTurn(drawn: TurnDice, before: Turn | undefined, held: number): Turn {
  const throws = before?.throws ?? [];
  const fresh = [...at(drawn, throws.length)];
  const dice = range(HAND_SIZE).map((die) =>
    before && isHeld(held, die) ? at(lastDice(before), die) : at(fresh.splice(0, 1), 0),
  );
  return { seat: 0, throws: [...throws, { dice, held }], score: scoreOf(dice) };
}

/** The house plays for expected points, and stands when that is as good. */
function choiceIn(turn: Turn | undefined): Choice {
  const dice = turn ? lastDice(turn) : [];
  return {
    seat: 0,
    playing: [0],
    dice,
    moves: turn ? LATER_MOVES : [THROW],
    best: () => (turn ? advise(dice, MOST_THROWS - turn.throws.length).move : THROW),
  };
}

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

/** A person's daily for the terminal, or without moves the house's. */
export function dailyTranscript(seed: string, moves?: string): Printout {
  const played = moves === undefined ? houseDaily(seed) : playDaily(seed, moves);
  if (!played) return { refused: text.notADaily };
  const name = moves === undefined ? text.house : text.player;
  const scores = played.turns.map(({ score }) => score);
  const turns = played.turns.map((turn, index) =>
    [
      en.attempt.turn(index + 1, DAILY_TURNS),
      ...transcribeTurn(turn, name, sum(scores.slice(0, index + 1))),
    ].join("\n"),
  );
  return `${[...turns, played.choice ? text.unfinished : text.total(played.points)].join("\n\n")}\n`;
}
