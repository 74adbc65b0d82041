import { type Dice, seededDice } from "../../engine/dice.ts";
import { Match } from "../../engine/match.ts";
import { costOf, type Decision, judge, luckOf, type Valuation } from "../../engine/review.ts";
import {
  type Choice,
  isHeld,
  lastDice,
  type Move,
  type Played,
  type Round,
  type Rules,
  type State,
  type Turn,
} from "../../engine/rules.ts";
import { STAND, THROW } from "../../games/controls.ts";
import { HAND_SIZE, heldBy, LATER_MOVES, scoreOf, throwHolding } from "../../games/fivedice/race.ts";
import { advise, MOST_THROWS, outlookOfMove, outlookOfTurn } from "../../games/fivedice/solver.ts";
import { transcribeTurn } from "../../games/fivedice/view.ts";
import type { Printout } from "../../games/transcript.ts";
import { en } from "../../text/en.ts";
import { transcriptText as text } from "../../text/transcript.ts";
import { at, range, sum } from "../../util.ts";

// Five turns of Five Dice for one person. Frozen like any rule set, because a day's seed must replay.

export const DAILY_TURNS = 5;

/** A throw draws five dice, and takes the first as many as it needs. `before` is missing for a turn's first throw. */
function throwInTurn(before: Turn | undefined, held: number, draw: Dice): Turn {
  const fresh = range(HAND_SIZE).map(() => draw());
  const dice = range(HAND_SIZE).map((die) =>
    before && isHeld(held, die) ? at(lastDice(before), die) : at(fresh.splice(0, 1), 0),
  );
  return { seat: 0, throws: [...(before?.throws ?? []), { dice, held }], score: scoreOf(dice) };
}

export function throwsLeftIn(turn: Turn): number {
  return MOST_THROWS - turn.throws.length;
}

function endTurn({ round: number, tallies: before }: State, turn: Turn, draw: Dice): Played<State, Round> {
  // Every turn draws all fifteen dice, used or not, so no choice shifts a later turn's.
  for (let unused = throwsLeftIn(turn) * HAND_SIZE; unused > 0; unused--) draw();
  const tallies = [at(before, 0) + turn.score];
  return {
    state: { round: number + 1, tallies, winners: number === DAILY_TURNS ? [0] : [] },
    round: { number, turns: [turn], tallies },
  };
}

/** The house plays for expected points, and stands when that is as good. */
function choiceIn(turn: Turn | undefined): Choice {
  const dice = turn ? lastDice(turn) : [];
  return {
    seat: 0,
    playing: [0],
    dice,
    moves: turn ? LATER_MOVES : [THROW],
    best: () => (turn ? advise(dice, throwsLeftIn(turn)).move : THROW),
  };
}

const dailyRules: Rules = {
  id: "daily",

  start: (): State => ({ round: 1, tallies: [0], winners: [] }),

  // A turn's first throw comes by itself, and is not among the stored moves.
  choice: ({ turn }: State): Choice | undefined => turn && choiceIn(turn),

  play(state: State, draw: Dice, move: Move): Played<State, Round> {
    if (state.turn && move === STAND) return endTurn(state, state.turn, draw);
    const turn = throwInTurn(state.turn, state.turn ? heldBy(move) : 0, draw);
    return throwsLeftIn(turn) === 0 ? endTurn(state, turn, draw) : { state: { ...state, turn } };
  },
};

/** An attempt, as its seed and moves give it. */
export interface DailyPlay {
  readonly moves: string;
  /** The finished turns. */
  readonly turns: readonly Turn[];
  /** The turn being played and its choice. Both are missing once all five are played. */
  readonly turn?: Turn;
  readonly choice?: Choice;
  /** The rest is of the finished turns. */
  readonly points: number;
  /** Every move, and each turn's first throw. */
  readonly decisions: readonly Decision[];
  /** Both in expected points. */
  readonly cost: number;
  readonly luck: number;
}

const EXPECTED_POINTS: Valuation<State> = {
  ofMove: ({ turn }, move) => outlookOfMove(turn, move).points,
  ofTurn: (_, turn) => outlookOfTurn(turn).points,
};

/** A finished turn's throws show which moves were made. */
function judgeTurn(turn: Turn, round: number): Decision[] {
  const moves = turn.throws.map(({ held }) => throwHolding(held));
  if (throwsLeftIn(turn) > 0) moves.push(STAND);
  const afterThrows = (count: number): Turn => {
    const throws = turn.throws.slice(0, count);
    return { seat: 0, throws, score: scoreOf(at(throws, -1).dice) };
  };
  return moves.map((move, index) => {
    const before = index > 0 ? afterThrows(index) : undefined;
    const state = { round, tallies: [], winners: [], turn: before };
    return judge(EXPECTED_POINTS, state, choiceIn(before), move, afterThrows(index + 1));
  });
}

function newMatch(seed: string): Match {
  return new Match(dailyRules, {}, 1, seededDice(seed));
}

function playOf({ moves, rounds, state, choice }: Match): DailyPlay {
  const turns = rounds.flatMap((round) => round.turns);
  const decisions = turns.flatMap((turn, index) => judgeTurn(turn, index + 1));
  return {
    moves,
    turns,
    turn: state.turn,
    choice,
    points: at(state.tallies, 0),
    decisions,
    cost: costOf(decisions),
    luck: luckOf(decisions),
  };
}

/** Nothing if a move is illegal, or comes after the end. */
export function playDaily(seed: string, moves: string): DailyPlay | undefined {
  const match = newMatch(seed);
  return match.replay(moves) ? playOf(match) : undefined;
}

export function houseDaily(seed: string): DailyPlay {
  const match = newMatch(seed);
  match.housePlays();
  return playOf(match);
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
