import { type Die, seededDice } from "../engine/dice.ts";
import { type Choice, isHeld, lastDice, type Turn } from "../engine/rules.ts";
import { LATER_MOVES } from "../games/fivedice/moves.ts";
import { HAND_SIZE, scoreOf } from "../games/fivedice/scoring.ts";
import { advise, MOST_THROWS } from "../games/fivedice/strategy.ts";
import { THROW } from "../games/throw-or-stand.ts";
import { at, range } from "../util/lists.ts";

// Five turns of Five Dice for one person. Frozen like any rule set, because a day's seed must replay.

export const DAILY_TURNS = 5;

/** The dice of one turn: five for each of its throws. */
export type TurnDice = readonly (readonly Die[])[];

/** Every turn draws all fifteen dice, used or not, so no choice shifts a later turn's. */
export function drawDay(seed: string): TurnDice[] {
  const dice = seededDice(seed);
  return range(DAILY_TURNS).map(() => range(MOST_THROWS).map(() => range(HAND_SIZE).map(() => dice())));
}

/** A throw of n dice takes the first n of its five. `before` is missing for a turn's first throw. */
export function throwInTurn(drawn: TurnDice, before: Turn | undefined, held: number): Turn {
  const throws = before?.throws ?? [];
  const fresh = [...at(drawn, throws.length)];
  const dice = range(HAND_SIZE).map((die) =>
    before && isHeld(held, die) ? at(lastDice(before), die) : at(fresh.splice(0, 1), 0),
  );
  return { seat: 0, throws: [...throws, { dice, held }], score: scoreOf(dice) };
}

/** The house plays for expected points, and stands when that is as good. */
export function choiceIn(turn: Turn | undefined): Choice {
  const dice = turn ? lastDice(turn) : [];
  return {
    seat: 0,
    playing: [0],
    dice,
    moves: turn ? LATER_MOVES : [THROW],
    best: () => (turn ? advise(dice, MOST_THROWS - turn.throws.length).move : THROW),
  };
}
