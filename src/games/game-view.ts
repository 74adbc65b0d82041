import type { Die } from "../engine/dice.ts";
import type { Round, Stakes, State } from "../engine/rules.ts";
import type { Catalogue } from "../text/catalogue.ts";

export type Tone = "plain" | "quiet" | "opening" | "lucky" | "out" | "won" | "turn";

/** A titled block of Markdown lines. */
export interface Card {
  readonly title?: string;
  readonly lines: readonly string[];
  readonly tone: Tone;
  readonly footer?: string;
  /** An uploaded picture to show under the lines, and what a screen reader says for it. */
  readonly image?: { readonly name: string; readonly description: string };
  /** How many characters a later edit will add, which must fit as well. */
  readonly reserved?: number;
}

/** How words, seats and dice are written on a card. Names come out safe to set in Markdown. */
export interface Formatter {
  readonly text: Catalogue;
  readonly name: (seat: number) => string;
  /** The name, marked if the house plays the seat. */
  readonly label: (seat: number) => string;
  readonly dice: (dice: readonly Die[]) => string;
}

/** The newest round says the most; `final` is the newest where the standings follow on another card. */
export type Age = "newest" | "final" | "earlier";

/** The part of a game's text that other screens use: help, records and Discord's command picker. */
export interface GameText {
  readonly title: string;
  readonly description: string;
  readonly optionHint: string;
  /** Its lines in `/dice help`. */
  readonly summary: string;
  readonly help: Omit<Card, "tone">;
  readonly scoring: string;
  /** A name for each of the game's `bestHands`. */
  readonly hands: Readonly<Record<string, string>>;
}

/** A live game between two moves. */
export interface Board<S, R extends Round = Round> {
  /** Where everyone stands, and the turn before this one. That turn may be in `lastRound`, which has no card. */
  roundSoFar(state: S, format: Formatter, lastRound?: R): string[];
  /** The player's dice, and what they have to beat. */
  turn(state: S, held: number, format: Formatter): string[];
  /** A few words beside the clock, such as the throws that are left. */
  status(state: S, text: Catalogue): string;
  /** The house's move and its odds, in one plain sentence. */
  hint(state: S, text: Catalogue): string;
}

export interface GameView<K extends Stakes = Stakes, R extends Round = Round, Live extends State = State> {
  text(catalogue: Catalogue): GameText;
  stakesLine(stakes: K, text: Catalogue): string;
  /** `chances` are each seat's of winning. They come with the newest round of a classic game that has odds. */
  roundCard(round: R, stakes: K, format: Formatter, age: Age, chances?: readonly number[]): Card;
  /** A classic round in which nothing happened is shown together with the next. */
  isUneventful?(round: R): boolean;
  /** The lines under the winner's name. */
  standings(rounds: readonly R[], stakes: K, format: Formatter): string[];
  /** In a party, one seat's own throws, a line each. */
  ownThrows?(rounds: readonly R[], seat: number, format: Formatter): string[];
  /** How many steps a round stays the newest, where it takes more than one to read. */
  stepsToRead?(round: R): number;
  transcribe(round: R, names: readonly string[]): string[];
  readonly board: Board<Live, R>;
}
