import type { Dice, Die } from "../../../engine/dice.ts";
import { isHeld, lastDice, type Move, type Throw, type Turn } from "../../../engine/rules.ts";
import { at, range } from "../../../util/lists.ts";
import { diceRoll, getScore } from "../scoring.ts";

/** Each move keeps the die at its index, and is that die's bit as a digit. */
const KEEPS: readonly Move[] = ["1", "2"];
export const KEEPABLE_FACES: readonly Die[] = [1, 2];

const DOES_NOT_COUNT = 31;

export function scoreOf(dice: readonly Die[]): number {
  const [left, right] = [at(dice, 0), at(dice, 1)];
  return left === right ? 100 * left : getScore(left, right);
}

export function counts({ dice }: Throw): boolean {
  return scoreOf(dice) !== DOES_NOT_COUNT;
}

/** A turn lists its 31s too, because their dice were thrown, but they use up nothing. */
export function throwsUsed(turn: Turn | undefined): number {
  return turn?.throws.filter(counts).length ?? 0;
}

/** The face that this move keeps, if it keeps one. */
export function faceKept(move: Move, dice: readonly Die[]): Die | undefined {
  return dice[KEEPS.indexOf(move)];
}

/** The moves that may follow this throw by keeping one of its dice. */
export function keepsAfter({ dice, held }: Throw): Move[] {
  return KEEPS.filter((_, die) => KEEPABLE_FACES.includes(at(dice, die)) && !isHeld(held, die));
}

/** The turn after one more throw that counts. */
export function throwDice(seat: number, before: Turn | undefined, move: Move, dice: Dice): Turn {
  const held = KEEPS.includes(move) ? Number(move) : 0;
  const onTable = before ? lastDice(before) : [];
  const throws = [...(before?.throws ?? [])];
  for (;;) {
    const thrown = {
      dice: range(2).map((die) => (isHeld(held, die) ? at(onTable, die) : diceRoll(dice))),
      held,
    };
    throws.push(thrown);
    if (counts(thrown)) return { seat, throws, score: scoreOf(thrown.dice) };
  }
}
