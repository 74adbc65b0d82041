import type { Stakes } from "../engine/rules.ts";
import type { Amount, Amounts, GameSetup } from "../games/game.ts";
import type { VariantKind } from "../games/variant.ts";
import { labelsFor } from "../text/languages.ts";
import { isRefusal, type Refusal } from "../text/refusal.ts";
import { at } from "../util.ts";
import { type Token, tokenOf } from "./tokens.ts";

// Matches typed amounts to a game's stakes. An amount may have a label beside it, as in `bet 5` or `5 bet`.

/** A space may separate two amounts, or the thousands of one: `1 000 250` is 1,000 and 250. */
const SPACED_AMOUNT = /^[1-9]\d{0,2}(?: \d{3})+(?:[.,]\d{1,2})?$/;

/** The readings double with each word, and no stakes take more words than this. */
const MOST_WORDS = 10;

function joined(left: Token, right: Token): Token | undefined {
  const typed = `${left.typed} ${right.typed}`;
  return SPACED_AMOUNT.test(typed) ? { ...tokenOf(typed.replaceAll(" ", "")), typed } : undefined;
}

/** Every way to read these words. The first joins only what cannot stand alone, such as `000`. */
function groupingsOf(tokens: readonly Token[]): (readonly Token[])[] {
  const [first, second, ...rest] = tokens;
  if (!first || !second || tokens.length > MOST_WORDS) return [tokens];
  const both = joined(first, second);
  const together = both ? groupingsOf([both, ...rest]) : [];
  if (both && second.word.startsWith("0")) return together;
  return [...groupingsOf([second, ...rest]).map((others) => [first, ...others]), ...together];
}

type Side = "before" | "after";
type Reader = (tokens: readonly Token[], labelsStand: Side) => Stakes | Refusal;

/** The words for each amount, in the order in which a game reads them. */
export function labelsOf({ labels, units = [] }: GameSetup): (readonly string[])[] {
  return [...labels, ...units].map(labelsFor);
}

/** The index of the amount that this word is a label for, or -1. */
function labelIndex(setup: GameSetup, token: Token | undefined): number {
  if (!token || token.amount !== undefined) return -1;
  return labelsOf(setup).findIndex((words) => words.includes(token.word));
}

/** Whether this word is an amount, or a label for one. */
export function isStake(setup: GameSetup, token: Token): boolean {
  return token.amount !== undefined || labelIndex(setup, token) >= 0;
}

function isUnit(setup: GameSetup, token: Token): boolean {
  return labelIndex(setup, token) >= setup.labels.length;
}

/** The amounts in the game's order. Nothing if there are too many, or two have the same label. */
function amountsInOrder(setup: GameSetup, tokens: readonly Token[], labelsStand: Side): Amounts | undefined {
  const free = tokens.map(({ amount }) => amount);
  const labelled = new Map<number, Amount | undefined>();
  const step = labelsStand === "before" ? 1 : -1;
  for (const [position, token] of tokens.entries()) {
    const index = labelIndex(setup, token);
    // One command may have labels on both sides, as in `3 lives bet 2`.
    const beside = [position + step, position - step].find((place) => free[place] !== undefined);
    if (index < 0 || beside === undefined) continue;
    if (labelled.has(index)) return undefined;
    labelled.set(index, free[beside]);
    free[beside] = undefined;
  }
  const unlabelled = free.filter((amount) => amount !== undefined);
  const ordered = labelsOf(setup).map(
    (_, index) => labelled.get(index) ?? (index < setup.labels.length ? unlabelled.shift() : undefined),
  );
  return unlabelled.length === 0 ? ordered : undefined;
}

/** `10,5` as two amounts. In `7,50` the second would be the larger, so the comma starts decimals. */
function splitPair({ labels }: GameSetup, tokens: readonly Token[]): readonly Token[] {
  if (labels.length < 2 || tokens.length !== 1) return tokens;
  const pair = /^(\d+),([1-9]\d*)$/.exec(at(tokens, 0).word);
  return pair && Number(pair[1]) >= Number(pair[2]) ? pair.slice(1).map(tokenOf) : tokens;
}

/** Where it is unclear which side labels stand on, as in `20 buy-in 5`, the other is taken if it makes a game. */
function readEitherSide(setup: GameSetup, tokens: readonly Token[], read: Reader): Stakes | Refusal {
  if (labelIndex(setup, tokens.at(-1)) >= 0) return read(tokens, "after");
  if (labelIndex(setup, tokens[0]) >= 0) return read(tokens, "before");
  if (tokens.some((token) => isUnit(setup, token))) return read(tokens, "after");
  const readings = [read(tokens, "before"), read(tokens, "after")];
  return readings.find((stakes) => !isRefusal(stakes)) ?? at(readings, 0);
}

/** `tokens` holds only amounts and their labels. A refusal is for the likeliest reading. */
export function readStakes(
  setup: GameSetup,
  tokens: readonly Token[],
  seats: number,
  kind: VariantKind,
): Stakes | Refusal {
  const read: Reader = (words, labelsStand) => {
    const amounts = amountsInOrder(setup, words, labelsStand);
    const stakes = amounts ? setup.read(amounts) : setup.usage;
    return isRefusal(stakes) ? stakes : (setup.check?.(stakes, seats, kind) ?? stakes);
  };
  const readings = groupingsOf(splitPair(setup, tokens)).map((words) => readEitherSide(setup, words, read));
  return readings.find((stakes) => !isRefusal(stakes)) ?? at(readings, 0);
}

/** In a suggestion, `1.000` is taken for a thousand. */
function withoutGroupingDot(token: Token): Token {
  return /^[1-9]\d{0,2}\.\d{3}$/.test(token.word) ? tokenOf(token.word.replace(".", "")) : token;
}

/** Stakes that can be played, as words, as near to the typed ones as possible. None if none were typed. */
export function suggestStakes(
  setup: GameSetup,
  tokens: readonly Token[],
  seats: number,
  kind: VariantKind,
): string[] {
  const meant = at(groupingsOf(tokens.map(withoutGroupingDot)), 0);
  const amounts = meant.filter(({ amount }) => amount !== undefined);
  if (amounts.length === 0) return [];
  let stakes = readStakes(setup, meant, seats, kind);
  const firstExtra = amounts[setup.labels.length];
  if (isRefusal(stakes) && firstExtra)
    stakes = readStakes(setup, meant.slice(0, meant.indexOf(firstExtra)), seats, kind);
  return isRefusal(stakes) ? (stakes.example ?? "").split(" ").slice(1) : [setup.write(stakes)];
}
