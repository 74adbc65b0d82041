import type { Dice, Die } from "./dice.ts";

export type Stakes = Readonly<Record<string, number>>;

/** One character, so that a game's moves are a short text. */
export type Move = string;

export interface Throw {
  /** All the dice on the table afterwards. */
  readonly dice: readonly Die[];
  /** Bit i is set where die i was held from the throw before. */
  readonly held: number;
}

export interface Turn {
  readonly seat: number;
  readonly throws: readonly Throw[];
  readonly score: number;
}

/** What happened in a round, as facts. Each game adds its own. */
export interface Round {
  readonly number: number;
  readonly turns: readonly Turn[];
  /** Each seat's chips or total afterwards. */
  readonly tallies: readonly number[];
}

export interface State {
  /** The round being played. */
  readonly round: number;
  readonly tallies: readonly number[];
  /** This round's finished turns, where a round is played one turn at a time. */
  readonly turns?: readonly Turn[];
  /** The turn being played, once it has a throw. */
  readonly turn?: Turn;
  /** Empty until the game ends. */
  readonly winners: readonly number[];
}

export interface Played<S, R> {
  readonly state: S;
  /** The round that this play ended, if it did. */
  readonly round?: R;
}

/** What the seat to play may do. */
export interface Choice {
  readonly seat: number;
  /** The seats still in the game. */
  readonly playing: readonly number[];
  /** Empty before a turn's first throw. */
  readonly dice: readonly Die[];
  /** The dice that were held for the last throw, in a game where they stay held. */
  readonly held?: number;
  /** The seat has thrown dice that only it may see, and which are therefore not in `dice`. */
  readonly hasLooked?: boolean;
  readonly moves: readonly Move[];
  /** The house's move, which knows nothing of the dice to come. `luck`, from 0 up to 1, is for a game with bluffs. */
  best(luck: number): Move;
}

export function isMidTurn(choice: Choice | undefined): boolean {
  return choice !== undefined && (choice.dice.length > 0 || choice.hasLooked === true);
}

/** A rule set is frozen once released, because stored games are replayed through it. */
export interface Rules<K extends Stakes = Stakes, S extends State = State, R extends Round = Round> {
  /** Stored with each game, and unique among that game's rule sets. */
  readonly id: string;
  start(stakes: K, seats: number, dice: Dice): S;
  /** Gives nothing where the dice decide what comes next. */
  choice?(state: S): Choice | undefined;
  /** `move` is empty where there is no choice. */
  play(state: S, dice: Dice, move: Move): Played<S, R>;
}

export function lastDice(turn: Turn): readonly Die[] {
  return turn.throws.at(-1)?.dice ?? [];
}

export function isHeld(held: number, die: number): boolean {
  return (held & (1 << die)) !== 0;
}

export function heldDice({ dice, held }: Throw): Die[] {
  return dice.filter((_, die) => isHeld(held, die));
}
