import type { Stakes } from "../engine/rules.ts";
import type { Amount, GameSetup } from "../games/game.ts";
import type { VariantKind } from "../games/variant.ts";
import { isRefusal, type Refusal } from "../text/refusal.ts";
import { at } from "../util/lists.ts";
import { type Token, tokenOf } from "./tokens.ts";

// Matches typed amounts to a game's stakes. An amount may have a label beside it, as in `bet 5` or `5 bet`.

/** The index of the amount that this word is a label for, or -1. */
export function labelIndex({ labels }: GameSetup, token: Token | undefined): number {
  return labels.findIndex((words) => words.includes(token?.word ?? ""));
}

/** The amounts in the game's order. Nothing if there are too many, or two have the same label. */
function amountsInOrder(
  setup: GameSetup,
  tokens: readonly Token[],
  labelsStand: "before" | "after",
): Amount[] | undefined {
  const labelled = new Map<number, Amount>();
  const unlabelled: Amount[] = [];
  for (const [position, { amount }] of tokens.entries()) {
    if (amount === undefined) continue;
    const index = labelIndex(setup, tokens[labelsStand === "before" ? position - 1 : position + 1]);
    if (labelled.has(index)) return undefined;
    if (index < 0) unlabelled.push(amount);
    else labelled.set(index, amount);
  }
  const ordered = setup.labels.map((_, index) => labelled.get(index) ?? unlabelled.shift());
  return unlabelled.length === 0 ? ordered.filter((amount) => amount !== undefined) : undefined;
}

/** `tokens` holds only amounts and their labels. */
export function readStakes(
  setup: GameSetup,
  tokens: readonly Token[],
  seats: number,
  kind: VariantKind,
): Stakes | Refusal {
  const read = (words: readonly Token[], labelsStand: "before" | "after"): Stakes | Refusal => {
    const amounts = amountsInOrder(setup, words, labelsStand);
    const stakes = amounts ? setup.read(amounts) : setup.usage;
    return isRefusal(stakes) ? stakes : (setup.check?.(stakes, seats, kind) ?? stakes);
  };
  const endsWithLabel = labelIndex(setup, tokens.at(-1)) >= 0;
  const likeliest = read(tokens, endsWithLabel ? "after" : "before");
  const startsWithLabel = labelIndex(setup, tokens[0]) >= 0;
  if (!isRefusal(likeliest) || startsWithLabel) return likeliest;

  // Two forms have a second reading, taken only if it makes a game: `10,5` as two amounts, and `20 buy-in 5`.
  const pair = tokens.length === 1 ? /^(\d+),([1-9]\d*)$/.exec(at(tokens, 0).word) : null;
  if (!pair && tokens.every(({ amount }) => amount !== undefined)) return likeliest;
  const second = read(pair ? pair.slice(1).map(tokenOf) : tokens, "after");
  return isRefusal(second) ? likeliest : second;
}

/** In a suggestion, `1.000` is taken for a thousand. */
function withoutGroupingDot(token: Token): Token {
  return /^[1-9]\d{0,2}\.\d{3}$/.test(token.word) ? tokenOf(token.word.replace(".", "")) : token;
}

/** The words after the command in a refusal's example. */
function exampleOf({ example = "" }: Refusal): string[] {
  return example.split(" ").slice(1);
}

/** Stakes that can be played, as words, as near to the typed ones as may be. None if none were typed. */
export function suggestStakes(
  setup: GameSetup,
  tokens: readonly Token[],
  seats: number,
  kind: VariantKind,
): string[] {
  const meant = tokens.map(withoutGroupingDot);
  const amounts = meant.filter(({ amount }) => amount !== undefined);
  if (amounts.length === 0) return [];

  const read = (words: readonly Token[]): Stakes | Refusal => readStakes(setup, words, seats, kind);
  let stakes = read(meant);
  if (isRefusal(stakes) && amounts.length > setup.labels.length) {
    const firstExtra = meant.indexOf(at(amounts, setup.labels.length));
    stakes = read(meant.slice(0, firstExtra));
  } else if (
    isRefusal(stakes) &&
    amounts.length === 1 &&
    meant.some((token) => labelIndex(setup, token) > 0)
  ) {
    // `bet 2` gives only a later amount, so the first comes from the game's own example.
    stakes = read([...exampleOf(setup.usage).slice(0, 1).map(tokenOf), ...amounts]);
  }
  return isRefusal(stakes) ? exampleOf(stakes) : [setup.write(stakes)];
}
