import { TYPED_WORDS } from "../text/typed-words.ts";
import type { Mode } from "./modes.ts";

// The words that a command understands, in lower case and in every language.

export const HELP_WORDS: readonly string[] = TYPED_WORDS.flatMap(({ help }) => help);

/** Each translated word for a way to play, with the English word that it stands for. */
export const TRANSLATED_MODES: ReadonlyMap<string, string> = new Map(
  TYPED_WORDS.flatMap(({ modes }) =>
    Object.entries(modes).flatMap(([mode, words]) => words.map((word) => [word, mode] as const)),
  ),
);

/** A suggested command repeats the ones that were typed, in this order. */
export const MODE_WORDS: readonly string[] = ["classic", "live", "slow", "party", "compact", "demo"];

/** The modes that a word asks for. Where several are typed, the first of these counts. */
export const TYPED_MODES: readonly Mode[] = ["party", "slow", "live"];

export const JOINING_WORDS: readonly string[] = TYPED_WORDS.flatMap(({ joining }) => joining);

/** Whole units only: cents or pence would change the amount. */
export const CURRENCY_WORDS: readonly string[] = [
  ..."kr zł zl kč ft lei лв руб грн rs rp rm tl fr 円 元 원".split(" "),
  ..."usd eur gbp chf sek nok dkk pln czk brl mxn cad aud inr jpy cny".split(" "),
];

/** Letters that say whose currency a sign means, as in `R$` and `US$`. */
export const CURRENCY_PREFIXES: readonly string[] = "r us u a au c ca nz hk s nt mx ar rd cn jp".split(" ");
