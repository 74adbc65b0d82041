import { type Token, tokenOf } from "./tokens.ts";

// A space may part two amounts, or the thousands of one: `1 000 250` is 1,000 and 250.

const SPACED_AMOUNT = /^[1-9]\d{0,2}(?: \d{3})+(?:[.,]\d{1,2})?$/;

/** The readings double with each word, and no stakes take more words than this. */
const MOST_WORDS = 10;

function joined(left: Token, right: Token): Token | undefined {
  const typed = `${left.typed} ${right.typed}`;
  return SPACED_AMOUNT.test(typed) ? { ...tokenOf(typed.replaceAll(" ", "")), typed } : undefined;
}

/** Every way to read these words. The first joins only what cannot stand alone, such as `000`. */
export function groupingsOf(tokens: readonly Token[]): (readonly Token[])[] {
  const [first, second, ...rest] = tokens;
  if (!first || !second || tokens.length > MOST_WORDS) return [tokens];
  const both = joined(first, second);
  const together = both ? groupingsOf([both, ...rest]) : [];
  if (both && second.word.startsWith("0")) return together;
  return [...groupingsOf([second, ...rest]).map((others) => [first, ...others]), ...together];
}
