import type { Card, Formatter } from "../cards.ts";
import type { Die } from "../engine/dice.ts";
import type { Valuation } from "../engine/review.ts";
import type { Move, Round, Rules, Stakes, State, Turn } from "../engine/rules.ts";
import type { Catalogue } from "../text/languages.ts";
import type { Refusal } from "../text/refusal.ts";
import type { Controls } from "./controls.ts";

// A variant is one rule set with everything that depends on its state. The functions here are properties and not
// methods, because TypeScript checks only a property's parameters strictly.

/** The newest round says the most; `final` is the newest where the standings follow on another card. */
export type Age = "newest" | "final" | "earlier";

export interface RoundsView<K, R> {
  /** `chances` are each seat's of winning. They come with the newest round of a variant that has odds. */
  readonly roundCard: (round: R, stakes: K, format: Formatter, age: Age, chances?: readonly number[]) => Card;
  /** What happened in a round, in a few words. Its number is put before them. */
  readonly roundLine: (round: R, format: Formatter) => string;
  /** The lines under the winner's name. */
  readonly standings: (rounds: readonly R[], stakes: K, format: Formatter) => string[];
  /** Until the game is over, it leaves out any dice that are secret. */
  readonly transcribe: (round: R, names: readonly string[], isOver: boolean) => string[];
}

/** A live game between two moves. */
export interface Board<S, R> {
  /** Where everyone stands, and what has just happened. That may be in `lastRound`, which has no card. */
  readonly roundSoFar: (state: S, format: Formatter, lastRound?: R) => string[];
  /** The player's dice, and then what they have to beat. These stand above the card, and must do without it. */
  readonly turn: (state: S, held: number, format: Formatter) => string[];
  /** A few words beside the clock, such as the throws that are left. */
  readonly status: (state: S, text: Catalogue) => string;
  /** The house's move and its odds, in one plain sentence. */
  readonly hint: (state: S, text: Catalogue) => string;
}

/** What a review needs to know of a variant. */
export interface Reviewer<S> extends Valuation<S> {
  /** What the values are a chance of. */
  readonly aim: keyof Catalogue["review"]["aims"];
  /** What a choice depended on besides the dice: what there was to beat, and the throws left. */
  readonly describePosition: (state: S, text: Catalogue) => string;
  /** A move in a few words, as an order: "keep 5 5". */
  readonly describeMove: (move: Move, dice: readonly Die[], text: Catalogue) => string;
}

/** A private question, with numbered answers. */
export interface Prompt {
  readonly title: string;
  readonly lines: readonly string[];
  readonly question: string;
  readonly options: readonly { readonly value: number; readonly label: string }[];
  readonly preselected: number;
}

/** For a variant in which only the player sees a throw, and then makes one move. */
export interface SecretThrow<S> {
  /** Their dice, and what they may do. */
  readonly prompt: (state: S, format: Formatter) => Prompt;
  /** For an answer that comes after the house has made this move for them. */
  readonly playedByHouse: (move: Move) => Refusal;
}

interface AnyKind<K extends Stakes, S extends State, R extends Round> {
  /** The word that asks for it. The first variant of each kind needs none. */
  readonly word?: string;
  /** Its own name, the same in every language, where it is not known by the game's. */
  readonly title?: string;
  /** Its rules, for its word or mode with `help`. Without them, the game's own are shown. */
  readonly help?: (text: Catalogue) => Omit<Card, "tone">;
  /** Its line on what beats what, where that is not the game's own. */
  readonly scoring?: (text: Catalogue) => string;
  readonly rules: Rules<K, S, R>;
  readonly view: RoundsView<K, R>;
  /** Every turn of a round, with any that `round.turns` leaves out. */
  readonly turnsOf: (round: R) => readonly Turn[];
  /** A generous estimate of a game's rounds, which sets what starting it takes from the daily allowance. */
  readonly roundsToAllow: (stakes: K, seats: number) => number;
}

/** The dice decide everything. */
export interface ClassicVariant<
  K extends Stakes = Stakes,
  S extends State = State,
  R extends Round = Round,
> extends AnyKind<K, S, R> {
  readonly kind: "classic";
  /** Each seat's chance of winning a game that goes on after this round, from the table alone. */
  readonly odds: (round: R, stakes: K) => number[];
  /** A round in which nothing happened is shown together with the next. */
  readonly isUneventful: (round: R) => boolean;
}

/** People choose, one at a time. */
export interface LiveVariant<
  K extends Stakes = Stakes,
  S extends State = State,
  R extends Round = Round,
> extends AnyKind<K, S, R> {
  readonly kind: "live";
  readonly controls: Controls;
  readonly board: Board<S, R>;
  /** Missing where no single move is the best one. */
  readonly review?: Reviewer<S>;
  readonly secretThrow?: SecretThrow<S>;
}

/** A knockout for a crowd, in which everyone chooses at once. */
export interface PartyVariant<
  K extends Stakes = Stakes,
  S extends State = State,
  R extends Round = Round,
> extends AnyKind<K, S, R> {
  readonly kind: "party";
  readonly stakes: K;
  /** The seats that throw in the open round, in the order in which their choices are played. */
  readonly throwers: (state: S) => readonly number[];
  readonly roundTitle: (state: S, text: Catalogue) => string;
  /** A thrower's dice in the open round, and then what each choice risks. */
  readonly firstThrow: (state: S, seat: number, format: Formatter) => string[];
  /** One seat's own throws, a line each. */
  readonly ownThrows: (rounds: readonly R[], seat: number, format: Formatter) => string[];
  /** How many steps a round stays the newest while nobody is pressing. */
  readonly stepsToRead: (round: R) => number;
}

export type Variant<K extends Stakes = Stakes, S extends State = State, R extends Round = Round> =
  | ClassicVariant<K, S, R>
  | LiveVariant<K, S, R>
  | PartyVariant<K, S, R>;

export type VariantKind = Variant["kind"];

/**
 * Checks that a variant's parts agree on its stakes, state and rounds, and then hides those types. That is safe because
 * a variant is only ever given what its own rules made.
 */
export function defineVariant<K extends Stakes, S extends State, R extends Round>(
  variant: Variant<K, S, R>,
): Variant {
  return variant as unknown as Variant;
}
