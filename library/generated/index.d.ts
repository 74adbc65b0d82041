// Made from library/ by `npm run generate`. Do not edit it.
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
    readonly payment?: {
        readonly seat: number;
        readonly chips: number;
    };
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
/**
 * Plays a game on the bot's own dice, and returns it as data. By default the house plays every seat.
 * @throws RangeError for options or a move that cannot be played.
 */
export declare function playGame(options: GameOptions): GameData;
/** Two dice score as in Mexico, so `[4, 5]` is 54. Five score as in Five Dice. */
export declare function scoreHand(dice: readonly number[]): number;
/** Each seat's chance of winning a classic game, once that many of its rounds are played. A shared win is split. */
export declare function winningChances(game: GameData, rounds: number): number[];
/** The move that the house would make next in an unfinished game. Nothing once it is over. */
export declare function houseMove(game: GameData): string | undefined;
/** One die, 1 to 6, from `Math.random()`. */
export declare function diceRoll(): number;
/** Mexico's score for two dice, the higher first: 4 and 5 make 54. */
export declare function getScore(first: number, second: number): number;
/** Throws two dice for a player, prints them and the score, and returns the score. */
export declare function playOneRound(name: string): number;
/** Who has the better score: 21 beats the doubles, and the doubles beat the rest. */
export declare function getWinner(giuliaScore: number, davidScore: number): "Giulia" | "David" | "tie";
/** Whether both are amounts above 0, with two decimals at most, and the buy-in is a multiple of the bet. */
export declare function canPlay(buyIn: number | string, bet: number | string): boolean;
/**
 * Prints Giulia and David's game of Mexico, or only the insufficient-funds line.
 * @throws RangeError for stakes past the limits, before anything is printed.
 */
export declare function playMexico(buyIn: number | string, bet: number | string): void;
/** Prints five players' race to 200. */
export declare function playFiveDice(): void;
