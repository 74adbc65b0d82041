import { type Dice, type Die, FACES } from "../src/engine/dice.ts";

/** About ten times what the longest game draws. */
const MOST_DICE = 100_000;

export function randomDie(): Die {
  const random = Math.random();
  const die = FACES[Math.floor(random * FACES.length)];
  if (die === undefined)
    throw new RangeError(`Math.random() gave ${random}, not a number from 0 to under 1.`);
  return die;
}

/** One game's dice. They give out, because a mocked `Math.random` can tie every round for ever. */
export function randomDice(): Dice {
  let drawn = 0;
  return (): Die => {
    if (++drawn > MOST_DICE)
      throw new RangeError("The game never ends: Math.random() keeps repeating itself.");
    return randomDie();
  };
}
