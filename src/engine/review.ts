import { sum } from "../util.ts";
import type { Die } from "./dice.ts";
import type { Choice, Move, State, Turn } from "./rules.ts";

// Judges a move: what the choice cost, and how lucky the throw was. Both are measured in what the house plays for,
// such as the chance of winning.

/** Sums that are equal on paper can differ in their last digits. */
const SAME_VALUE = 1e-9;

/** What positions are worth to the seat that is to play in `state`, with best play afterwards. */
export interface Valuation<S> {
  /** The value of a move, before any dice fall. */
  readonly ofMove: (state: S, move: Move) => number;
  /** The value of the seat's turn, once the dice of its move have fallen. */
  readonly ofTurn: (state: S, turn: Turn) => number;
}

export interface Decision<S extends State = State> {
  readonly seat: number;
  readonly round: number;
  /** The game as the seat found it. */
  readonly state: S;
  /** What was on the table. Empty before a turn's first throw. */
  readonly dice: readonly Die[];
  readonly move: Move;
  readonly best: Move;
  /** Whether the moves differed in value. */
  readonly isReal: boolean;
  /** The chosen move's value. */
  readonly value: number;
  /** The best move's value less the chosen one's. */
  readonly cost: number;
  /** Missing where nothing was thrown. `luck` is how much the throw changed the value. */
  readonly thrown?: { readonly turn: Turn; readonly luck: number };
}

/** `turn` is the seat's turn after the move. */
export function judge<S extends State>(
  { ofMove, ofTurn }: Valuation<S>,
  state: S,
  choice: Choice,
  move: Move,
  turn: Turn,
): Decision<S> {
  const values = choice.moves.map((one) => ofMove(state, one));
  const value = ofMove(state, move);
  const cost = Math.max(...values) - value;
  const hasThrown = turn.throws.length > (state.turn?.throws.length ?? 0);
  return {
    seat: choice.seat,
    round: state.round,
    state,
    dice: choice.dice,
    move,
    best: choice.best(0),
    isReal: Math.max(...values) - Math.min(...values) > SAME_VALUE,
    value,
    cost: cost > SAME_VALUE ? cost : 0,
    thrown: hasThrown ? { turn, luck: ofTurn(state, turn) - value } : undefined,
  };
}

export function costOf(decisions: readonly Decision[]): number {
  return sum(decisions.map(({ cost }) => cost));
}

export function luckOf(decisions: readonly Decision[]): number {
  return sum(decisions.map(({ thrown }) => thrown?.luck ?? 0));
}
