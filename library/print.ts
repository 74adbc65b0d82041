import { fiveDice } from "../src/games/fivedice/index.ts";
import { type Amount, type Game, HOUSE_NAMES, variantWithId } from "../src/games/game.ts";
import { mexico } from "../src/games/mexico/index.ts";
import { transcribeTurns } from "../src/games/mexico/view.ts";
import { playOut } from "../src/games/transcript.ts";
import { en } from "../src/text/en.ts";
import { amountFrom, dieFrom, scoreFrom, stakesFrom } from "./arguments.ts";
import { randomDice, randomDie } from "./random-dice.ts";
import * as scoring from "../src/games/mexico/scoring.ts";

// The seven functions of a game for the console. Their dice come from `Math.random()`, so that a test can choose them.

function printGame(game: Game, amounts: readonly Amount[]): void {
  const names = HOUSE_NAMES.slice(0, game.setup.fewestSeats);
  const stakes = stakesFrom(game, amounts, names.length, "classic");
  const printout = playOut(variantWithId(game, "classic"), stakes, { names, dice: randomDice() });
  if (typeof printout !== "string") throw new RangeError(printout.refused);
  for (const line of printout.trimEnd().split("\n")) console.log(line);
}

/** One die, 1 to 6, from `Math.random()`. */
export function diceRoll(): number {
  return randomDie();
}

/** Mexico's score for two dice, the higher first: 4 and 5 make 54. */
export function getScore(first: number, second: number): number {
  return scoring.getScore(dieFrom(first), dieFrom(second));
}

/** Throws two dice for a player, prints them and the score, and returns the score. */
export function playOneRound(name: string): number {
  if (typeof name !== "string") throw new TypeError('playOneRound takes a name, such as "Giulia".');
  const turn = scoring.playOneRound(0, randomDie);
  for (const line of transcribeTurns([turn], [name])) console.log(line);
  return turn.score;
}

/** Who has the better score: 21 beats the doubles, and the doubles beat the rest. */
export function getWinner(giuliaScore: number, davidScore: number): "Giulia" | "David" | "tie" {
  const lead = scoring.strength(scoreFrom(giuliaScore)) - scoring.strength(scoreFrom(davidScore));
  if (lead === 0) return "tie";
  return lead > 0 ? "Giulia" : "David";
}

/** Whether both are amounts above 0, with two decimals at most, and the buy-in is a multiple of the bet. */
export function canPlay(buyIn: number | string, bet: number | string): boolean {
  const [chips, stake] = [buyIn, bet].map(amountFrom);
  return typeof chips === "number" && typeof stake === "number" && scoring.canPlay(chips, stake);
}

/**
 * Prints Giulia and David's game of Mexico, or only the insufficient-funds line.
 * @throws RangeError for stakes past the limits, before anything is printed.
 */
export function playMexico(buyIn: number | string, bet: number | string): void {
  const amounts = [buyIn, bet].map(amountFrom).filter((amount) => amount !== undefined);
  // Too many decimals are no lack of funds, so they are left to the game's own refusal.
  if (canPlay(buyIn, bet) || amounts.includes("too fine")) printGame(mexico, amounts);
  else console.log(en.refusals.insufficientFunds());
}

/** Prints five players' race to 200. */
export function playFiveDice(): void {
  printGame(fiveDice, []);
}
