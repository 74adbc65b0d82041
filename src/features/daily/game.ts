import { type Dice, seededDice } from "../../engine/dice.ts";
import { Match } from "../../engine/match.ts";
import { costOf, type Decision, judge, type Valuation } from "../../engine/review.ts";
import {
  type Choice,
  isHeld,
  lastDice,
  type Move,
  type Played,
  type Round,
  type Rules,
  type Stakes,
  type State,
  type Turn,
} from "../../engine/rules.ts";
import { STAND } from "../../games/controls.ts";
import { HAND_SIZE, heldBy, throwHolding } from "../../games/fivedice/race.ts";
import { advise, HOLDS, MOST_THROWS, outlookOfMove, outlookOfTurn } from "../../games/fivedice/solver.ts";
import { transcribeTurn } from "../../games/fivedice/view.ts";
import type { Printout } from "../../games/transcript.ts";
import { en } from "../../text/en.ts";
import { transcriptText as text } from "../../text/transcript.ts";
import { at, highest, range } from "../../util.ts";
import {
  type Box,
  BOXES_ON_A_CARD,
  cardOf,
  expectedPoints,
  FIVE_DICE_BOX,
  planFor,
  type Puzzle,
  skillOf,
  without,
} from "./card.ts";

// One person fills a card, a box a turn. Frozen like any rule set, because a day must replay.

export interface CardState extends State {
  readonly open: readonly Box[];
}

/** A finished turn. */
export interface CardRound extends Round {
  readonly box: Box;
}

export type CardMatch = Match<CardState, CardRound>;

/** A throw draws five dice, and takes the first as many as it needs. `before` is missing for a turn's first throw. */
function throwInTurn(before: Turn | undefined, held: number, draw: Dice): Turn {
  const fresh = range(HAND_SIZE).map(() => draw());
  const dice = range(HAND_SIZE).map((die) =>
    before && isHeld(held, die) ? at(lastDice(before), die) : at(fresh.splice(0, 1), 0),
  );
  return { seat: 0, throws: [...(before?.throws ?? []), { dice, held }], score: 0 };
}

export function throwsLeftIn(turn: Turn): number {
  return MOST_THROWS - turn.throws.length;
}

function fill(state: CardState, turn: Turn, box: Box, draw: Dice): Played<CardState, CardRound> {
  // Every turn draws all fifteen dice, used or not, so no choice shifts a later turn's.
  for (let unused = throwsLeftIn(turn) * HAND_SIZE; unused > 0; unused--) draw();
  const score = box.score(lastDice(turn));
  const tallies = [at(state.tallies, 0) + score];
  const open = without(state.open, box);
  return {
    state: { round: state.round + 1, tallies, open, winners: open.length === 0 ? [0] : [] },
    round: { number: state.round, turns: [{ ...turn, score }], tallies, box },
  };
}

/** The points that are still to come, with best play afterwards. */
const EXPECTED_POINTS: Valuation<CardState> = {
  ofMove({ open, turn }, move) {
    const box = open.find((one) => one.move === move);
    return box && turn
      ? box.score(lastDice(turn)) + expectedPoints(without(open, box))
      : outlookOfMove(turn, move, planFor(open)).points;
  },
  ofTurn: ({ open }, turn) => outlookOfTurn(turn, planFor(open)).points,
};

/** The house plays for expected points, and fills a box when that is as good as throwing. */
function bestMove(state: CardState, turn: Turn): Move {
  const { move } = advise(lastDice(turn), throwsLeftIn(turn), planFor(state.open));
  if (move !== STAND) return move;
  return at(
    highest(state.open, (box) => EXPECTED_POINTS.ofMove(state, box.move)),
    0,
  ).move;
}

export function dailyRules(puzzle: Puzzle): Rules<Stakes, CardState, CardRound> {
  return {
    id: puzzle.rules,

    start: (): CardState => ({ round: 1, tallies: [0], winners: [], open: cardOf(puzzle) }),

    // A turn's first throw comes by itself, and so does the only box that is left to fill. Neither is a stored move.
    choice(state: CardState): Choice | undefined {
      const { open, turn } = state;
      if (!turn) return undefined;
      const throws = throwsLeftIn(turn) > 0 ? HOLDS.map(throwHolding) : [];
      const moves = [...new Set(open.map(({ move }) => move)), ...throws];
      if (moves.length === 1) return undefined;
      const { dice, held } = at(turn.throws, -1);
      return { seat: 0, playing: [0], dice, held, moves, best: () => bestMove(state, turn) };
    },

    play(state: CardState, draw: Dice, move: Move): Played<CardState, CardRound> {
      const { open, turn } = state;
      const box = move === "" ? open[0] : open.find((one) => one.move === move);
      if (turn && box) return fill(state, turn, box, draw);
      return { state: { ...state, turn: throwInTurn(turn, turn ? heldBy(move) : 0, draw) } };
    },
  };
}

/** Nothing if a move is illegal, or comes after the end. */
export function playDaily(puzzle: Puzzle, moves: string): CardMatch | undefined {
  const match = newMatch(puzzle);
  return match.replay(moves) ? match : undefined;
}

export function houseDaily(puzzle: Puzzle): CardMatch {
  const match = newMatch(puzzle);
  match.housePlays();
  return match;
}

function newMatch(puzzle: Puzzle): CardMatch {
  return new Match(dailyRules(puzzle), {}, 1, seededDice(puzzle.seed));
}

export function pointsOf({ state }: CardMatch): number {
  return at(state.tallies, 0);
}

/** A finished attempt, judged move by move. */
export interface CardReview {
  readonly points: number;
  readonly skill: number;
  /** Both in expected points. With the card's own, they add up to the points scored. */
  readonly cost: number;
  readonly luck: number;
  /** Those in which the moves differed in value. */
  readonly choices: readonly Decision<CardState>[];
}

export function reviewDaily(puzzle: Puzzle, moves: string): CardReview {
  const match = newMatch(puzzle);
  const decisions = Array.from(moves, (move) => {
    const { state, choice } = match;
    if (!choice || !match.advance(move)) throw new RangeError("A daily's stored moves cannot be played");
    const turn = match.rounds[state.round - 1]?.turns[0] ?? match.state.turn;
    return turn ? [judge(EXPECTED_POINTS, state, choice, move, turn)] : [];
  }).flat();
  const [card, points, cost] = [cardOf(puzzle), pointsOf(match), costOf(decisions)];
  const luck = points + cost - expectedPoints(card);
  return {
    points,
    skill: skillOf(card, cost),
    cost,
    luck,
    choices: decisions.filter(({ isReal }) => isReal),
  };
}

function transcribeRound({ number, turns, tallies, box }: CardRound, name: string): string {
  const [turn, total] = [at(turns, 0), at(tallies, 0)];
  const lines =
    box === FIVE_DICE_BOX
      ? transcribeTurn(turn, name, total)
      : [
          ...turn.throws.flatMap((thrown) => text.thrown(name, thrown)),
          text.fills(name, en.attempt.boxes[box.name], turn.score, total),
        ];
  return [en.attempt.turn(number, BOXES_ON_A_CARD), ...lines].join("\n");
}

/** A person's daily for the terminal, or without moves the house's. */
export function dailyTranscript(puzzle: Puzzle, moves?: string): Printout {
  const match = moves === undefined ? houseDaily(puzzle) : playDaily(puzzle, moves);
  if (!match) return { refused: text.notADaily };
  const boxes = cardOf(puzzle).map(({ name }) => en.attempt.boxes[name]);
  const parts = [
    ...(puzzle.rules === "card" ? [text.card(boxes)] : []),
    ...match.rounds.map((round) => transcribeRound(round, moves === undefined ? text.house : text.player)),
    match.choice ? text.unfinished : text.total(pointsOf(match)),
  ];
  return `${parts.join("\n\n")}\n`;
}
