import { ONE_CHIP } from "../src/engine/chips.ts";
import { type Die, FACES } from "../src/engine/dice.ts";
import type { Stakes } from "../src/engine/rules.ts";
import type { Amounts, Amount, Game } from "../src/games/game.ts";
import { SCORES } from "../src/games/mexico/scoring.ts";
import type { VariantKind } from "../src/games/variant.ts";
import { readAmount, splitWords } from "../src/setup/amounts.ts";
import { en } from "../src/text/en.ts";
import { explain, isRefusal } from "../src/text/refusal.ts";

// A caller in plain JavaScript can pass anything, most often text from a prompt or a form.

/** A double holds this many digits for certain. The rest are noise, as in `0.1 + 0.2`. */
const SURE_DIGITS = 15;

export function quoted(value: unknown): string {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  return Array.isArray(value) ? `[ ${value.map(quoted).join(", ")} ]` : String(value);
}

function oneOf(allowed: readonly number[], value: unknown, rule: string): number {
  const number = typeof value === "string" ? Number(value) : value;
  const found = allowed.find((one) => one === number);
  if (found === undefined) throw new RangeError(`${rule}, not ${quoted(value)}.`);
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
    const [word, ...more] = splitWords(value);
    return word !== undefined && more.length === 0 ? readAmount(word) : undefined;
  }
  if (typeof value !== "number" || !Number.isFinite(value)) return undefined;
  const chips = Number((value * ONE_CHIP).toPrecision(SURE_DIGITS));
  return Number.isInteger(chips) ? chips : "too fine";
}

/** Throws the bot's own refusal for stakes that cannot be played. */
export function stakesFrom({ setup }: Game, amounts: Amounts, seats: number, kind: VariantKind): Stakes {
  const stakes = setup.read(amounts);
  if (isRefusal(stakes)) throw new RangeError(explain(stakes, en));
  const refusal = setup.check?.(stakes, seats, kind);
  if (refusal) throw new RangeError(explain(refusal, en));
  return stakes;
}
