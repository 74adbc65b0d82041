import type { Match } from "../../engine/match.ts";
import { costOf, type Decision, judge } from "../../engine/review.ts";
import type { Choice, Move, State, Turn } from "../../engine/rules.ts";
import { liveVariantOf } from "../../setup/setup.ts";
import { at, highest } from "../../util.ts";
import { matchOf, newMatch, type TableGame } from "./game.ts";

// Which moves were people's own, and how good they were.

/** Judging a move solves its turn, so a long game is reviewed only at its end. */
export const MOST_CHOICES_REVIEWED = 200;
/** Fewer say too little about skill. */
const FEWEST_TO_COMPARE = 5;

/** A change in a chance that is smaller than this would not show in whole percentages. */
export const LEAST_THAT_MATTERS = 0.01;

/** The marks in `TableGame.madeBy`. */
const [PERSON, AFTER_HINT, HOUSE] = ["p", "h", "-"];

export interface SeatReview {
  readonly seat: number;
  /** The real choices, by whether a Hint came first. */
  readonly unhinted: readonly Decision[];
  readonly hinted: readonly Decision[];
  /** Every move, forced ones too, since their dice count as luck. */
  readonly all: readonly Decision[];
}

export interface Review {
  /** Those who made a move. */
  readonly seats: readonly SeatReview[];
  /** Earlier choices are left out. */
  readonly isPartial: boolean;
}

/** Call this before a person's move is played. */
export function markOwnMove(game: TableGame): TableGame {
  const step = game.moves.length;
  return {
    ...game,
    madeBy: game.madeBy.padEnd(step, HOUSE) + (game.hintedAt === step ? AFTER_HINT : PERSON),
  };
}

export function isOwnMove({ madeBy }: TableGame, step: number): boolean {
  return (madeBy[step] ?? HOUSE) !== HOUSE;
}

/** Notes that the next move follows a Hint. With nothing new to note, it returns the same object. */
export function noteHint(game: TableGame): TableGame {
  const step = game.moves.length;
  const hasChoice = (matchOf(game).choice?.moves.length ?? 0) > 1;
  return hasChoice && game.hintedAt !== step ? { ...game, hintedAt: step } : game;
}

/** A move that a person made, with the game as they found it. */
interface OwnMove {
  readonly mark: string;
  readonly state: State;
  readonly choice: Choice;
  readonly move: Move;
  /** Their turn after the move. */
  readonly turn: Turn;
}

function ownMoves(game: TableGame): OwnMove[] {
  const match = newMatch(game);
  return Array.from(game.moves).flatMap((move, step) => {
    const { state, choice } = match;
    match.advance(move);
    const mark = game.madeBy[step] ?? HOUSE;
    if (!choice || mark === HOUSE) return [];
    const roundGoesOn = match.state.round === state.round;
    const turn = match.state.turn ?? at((roundGoesOn ? match.state : at(match.rounds, -1)).turns ?? [], -1);
    return [{ mark, state, choice, move, turn }];
  });
}

function judgeGame(game: TableGame): Review {
  const { review } = liveVariantOf(game.setup);
  if (!review) return { seats: [], isPartial: false };
  const moves = ownMoves(game);
  const choices = moves.filter(({ choice }) => choice.moves.length > 1);
  const isPartial = choices.length > MOST_CHOICES_REVIEWED;
  const from = isPartial ? moves.indexOf(at(choices, -MOST_CHOICES_REVIEWED)) : 0;
  const judged = moves.slice(from).map(({ mark, state, choice, move, turn }) => ({
    mark,
    decision: judge(review, state, choice, move, turn),
  }));
  const seats = game.seats.map((_, seat) => {
    const own = judged.filter(({ decision }) => decision.seat === seat);
    const real = (wanted: string): Decision[] =>
      own.filter(({ mark, decision }) => mark === wanted && decision.isReal).map(({ decision }) => decision);
    return {
      seat,
      unhinted: real(PERSON),
      hinted: real(AFTER_HINT),
      all: own.map(({ decision }) => decision),
    };
  });
  return { seats: seats.filter(({ all }) => all.length > 0), isPartial };
}

/** Judging is slow, and a result is drawn several times. */
const reviews = new WeakMap<Readonly<Match>, Review>();

/** The game must be a finished one, in which people took turns. */
export function reviewOf(game: TableGame): Review {
  const match = matchOf(game);
  const review = reviews.get(match) ?? judgeGame(game);
  reviews.set(match, review);
  return review;
}

/** The choices that cost enough to matter, worst first. */
export function mistakesIn(choices: readonly Decision[]): Decision[] {
  return choices.filter(({ cost }) => cost >= LEAST_THAT_MATTERS).toSorted((a, b) => b.cost - a.cost);
}

/** What the mistakes cost, spread over all the choices. Unlike their sum, this is still a chance. */
export function meanCost(choices: readonly Decision[]): number {
  return costOf(mistakesIn(choices)) / Math.max(1, choices.length);
}

/** Those with the lowest mean cost, if at least two people made enough choices of their own. */
export function bestPlayers({ seats }: Review): number[] {
  const compared = seats.filter(({ unhinted }) => unhinted.length >= FEWEST_TO_COMPARE);
  const best = highest(compared, ({ unhinted }) => -meanCost(unhinted));
  return compared.length < 2 ? [] : best.map(({ seat }) => seat);
}
