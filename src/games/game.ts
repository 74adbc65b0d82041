import type { Dice, Die } from "../engine/dice.ts";
import type { Round, Rules, Stakes, State, Turn } from "../engine/rules.ts";
import type { Amount } from "./amounts.ts";
import type { Refusal } from "./refusal.ts";

export const MOST_SEATS = 10;

export type Mode = "classic" | "live";

export const MODES: Readonly<Record<Mode, string>> = { classic: "Classic", live: "Live" };

export type Tone = "plain" | "quiet" | "opening" | "lucky" | "out" | "won" | "turn";

/** A titled block of Markdown lines. Discord shows it as an embed. */
export interface Card {
  readonly title?: string;
  readonly lines: readonly string[];
  readonly tone: Tone;
  readonly footer?: string;
}

/** How seats and dice are written on a card. Names come out safe to set in Markdown. */
export interface Look {
  name(seat: number): string;
  /** The name, marked if the house plays the seat. */
  label(seat: number): string;
  dice(dice: readonly Die[]): string;
}

/** The newest round says the most; `final` is the newest where the standings follow on another card. */
export type Age = "newest" | "final" | "earlier";

/** A game to play in one go, as the terminal does. */
export interface Script {
  readonly mode: Mode;
  readonly names: readonly string[];
  readonly dice: Dice;
  /** A live game's choices. Without them, the house makes every one. */
  readonly moves?: string;
}

/** The wording of a live game between two throws. */
export interface Board<S> {
  /** How many dice have a button that holds them. */
  readonly holdable: number;
  roundSoFar(state: S, look: Look): string[];
  hand(state: S, held: number, look: Look): string[];
  /** What the seat to throw has to beat. */
  goal(state: S, look: Look): string[];
  /** The house's move and its odds, in one plain sentence. */
  hint(state: S): string;
}

export interface Game<K extends Stakes = Stakes, R extends Round = Round, Live extends State = State> {
  /** The command, and the name under which games are stored. */
  readonly name: string;
  readonly title: string;
  /** House players fill the table to this many. */
  readonly fewestSeats: number;
  /** The words that name each amount, in the order in which amounts are given without them. */
  readonly labels: readonly (readonly string[])[];
  /** The refusal for the wrong number of amounts. Its example always works. */
  readonly usage: Refusal;
  readonly help: Card;
  readonly rules: { readonly classic: Rules<K, State, R>; readonly live: Rules<K, Live, R> };
  readonly board: Board<Live>;

  readStakes(amounts: readonly Amount[], seats: number, mode: Mode): K | Refusal;
  /** The inverse of `readStakes`. */
  typedStakes(stakes: K): string;
  /** A whole game in the terminal's wording. */
  play(stakes: K, script: Script): string | Refusal;

  stakesLine(stakes: K): string;
  readonly scoringLine: string;
  roundCard(round: R, stakes: K, look: Look, age: Age): Card;
  /** The lines under the winner's name. */
  standings(rounds: readonly R[], stakes: K, look: Look): string[];
  /** Each seat's finish; more is better. */
  finishes(rounds: readonly R[]): number[];
  /** Every turn of a round, tie-breaks too. */
  turnsOf(round: R): readonly Turn[];
  /** The hands that records count, best first. They are stored under these names. */
  readonly bestHands: readonly string[];
  handName(turn: Turn): string | undefined;
  transcribe(round: R, names: readonly string[]): string[];
}
