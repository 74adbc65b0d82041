import type { Chips } from "../../engine/chips.ts";
import type { Dice, Die } from "../../engine/dice.ts";
import type { Turn } from "../../engine/rules.ts";
import { highest } from "../../util/lists.ts";

export const MEXICO = 21;

export function diceRoll(dice: Dice): Die {
  return dice();
}

export function getScore(first: Die, second: Die): number {
  return Math.max(first, second) * 10 + Math.min(first, second);
}

/** One seat's part in a round: two dice, thrown once. */
export function playOneRound(seat: number, dice: Dice): Turn {
  const first = diceRoll(dice);
  const second = diceRoll(dice);
  return { seat, throws: [{ dice: [first, second], held: 0 }], score: getScore(first, second) };
}

/** Two fours score 44, or 400 in Mexen. */
export function isDouble(score: number): boolean {
  return score % 11 === 0 || score % 100 === 0;
}

/** Orders scores: a Mexico above the doubles, and the doubles above the rest. */
export function strength(score: number): number {
  if (score === MEXICO) return 1000;
  return isDouble(score) ? 100 + score : score;
}

/** The seats with the best score. More than one is a tie. */
export function getWinner(turns: readonly Turn[]): number[] {
  return highest(turns, ({ score }) => strength(score)).map(({ seat }) => seat);
}

/** The seats with the worst score. */
export function getLowest(turns: readonly Turn[]): number[] {
  return highest(turns, ({ score }) => -strength(score)).map(({ seat }) => seat);
}

export function canPlay(buyIn: Chips, bet: Chips): boolean {
  return bet > 0 && buyIn > 0 && buyIn % bet === 0;
}
