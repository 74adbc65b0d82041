import { inspect } from "node:util";
import { ONE_CHIP } from "../src/engine/chips.ts";
import { type Die, FACES } from "../src/engine/dice.ts";
import type { Amount } from "../src/games/game.ts";
import { getScore } from "../src/games/mexico/scoring.ts";
import { tokensOf } from "../src/setup/tokens.ts";

// A caller in plain JavaScript can pass anything, most often text from a prompt or a form.

const SCORES: readonly number[] = FACES.flatMap((high) => FACES.map((low) => getScore(high, low)));
/** A double holds this many digits for certain. The rest are noise, as in `0.1 + 0.2`. */
const SURE_DIGITS = 15;

function oneOf(allowed: readonly number[], value: unknown, rule: string): number {
  const number = typeof value === "string" ? Number(value) : value;
  const found = allowed.find((one) => one === number);
  if (found === undefined) throw new RangeError(`${rule}, not ${inspect(value)}.`);
  return found;
}

export function dieFrom(value: unknown): Die {
  return oneOf(FACES, value, "A die is a whole number from 1 to 6");
}

export function scoreFrom(value: unknown): number {
  return oneOf(SCORES, value, "A score is two dice with the higher first, such as 54");
}

/** Text is read as the bot reads it. Nothing if the value is not an amount. */
export function amountFrom(value: unknown): Amount | undefined {
  if (typeof value === "string") {
    const tokens = tokensOf(value);
    return tokens.length === 1 ? tokens[0]?.amount : undefined;
  }
  if (typeof value !== "number" || !Number.isFinite(value)) return undefined;
  const chips = Number((value * ONE_CHIP).toPrecision(SURE_DIGITS));
  return Number.isInteger(chips) ? chips : "too fine";
}
