/** A seat is an index into `players`. Amounts are in chips, such as 7.5. */
export interface GameOptions {
  readonly game: "mexico" | "fivedice";
  /** `classic` by default. Mexico also has `pub`, `mexen`, `mia` and `party`, and Five Dice `holds` and the daily's `card`. */
  readonly variant?: string;
  /** The 64 hex digits that Verify shows, or a whole number. A new one is drawn by default. */
  readonly seed?: string | number;
  /** The house's names by default. */
  readonly players?: readonly string[];
  /** For Mexico. Give both, or neither for 25 and 5. */
  readonly buyIn?: number | string;
  readonly bet?: number | string;
  /** For Five Dice: 200 by default. */
  readonly target?: number | string;
  /** One character a move, as Verify gives them. Without `strategies`, the game stops where they end. */
  readonly moves?: string;
  /** By seat, to play on after `moves`. The house plays for a seat that has none. */
  readonly strategies?: readonly (Strategy | undefined)[];
}

/** Gives one of the position's `moves`, or nothing to leave this move to the house. */
export type Strategy = (position: Position) => string | undefined;

/** What the seat to play may know. */
export interface Position {
  readonly seat: number;
  readonly round: number;
  /** Each seat's chips or points before this round. */
  readonly tallies: readonly number[];
  /** The turns that others have finished in this round, where everyone can see them. */
  readonly turns: readonly TurnData[];
  /** The seat's own dice. Empty before it has thrown. */
  readonly dice: readonly number[];
  /** How many throws it has used in this turn. */
  readonly throws: number;
  readonly moves: readonly string[];
  /** In Mia. */
  readonly announcements?: readonly Announcement[];
}

export interface Announcement {
  readonly seat: number;
  readonly score: number;
}

export interface TurnData {
  readonly seat: number;
  /** All the dice on the table after each throw. */
  readonly throws: readonly (readonly number[])[];
  /** In Mexen, a double reads as hundreds: 6 6 is 600. */
  readonly score: number;
}

export interface RoundData {
  readonly number: number;
  /** In Mia, these are the dice under each cup, whether or not it was lifted. */
  readonly turns: readonly TurnData[];
  /** Each seat's chips or points afterwards. */
  readonly tallies: readonly number[];
  /** In Mexico, unless nobody paid. */
  readonly payment?: { readonly seat: number; readonly chips: number };
  /** In pub rules and Mexen: each throw among those who tied for lowest. */
  readonly tieBreaks?: readonly (readonly TurnData[])[];
  /** In Mia. */
  readonly announcements?: readonly Announcement[];
  /** On the daily's card, the box that was filled. */
  readonly box?: string;
}

/** Plain data. Passed back to `playGame`, it gives the same game. Its seed tells the dice to come, so keep it from players. */
export interface GameData extends GameOptions {
  readonly variant: string;
  readonly seed: string;
  readonly players: readonly string[];
  readonly buyIn?: number;
  readonly bet?: number;
  readonly target?: number;
  /** Every move so far, the house's too. */
  readonly moves: string;
  /** The finished rounds. */
  readonly rounds: readonly RoundData[];
  /** Their seats. Empty until the game is over. */
  readonly winners: readonly number[];
  /** Missing once the game is over. */
  readonly next?: Position;
}
