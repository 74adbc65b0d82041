// Made from games.ts by: npx vitest run library --update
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
