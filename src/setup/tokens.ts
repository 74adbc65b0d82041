import type { Amount } from "../games/game.ts";
import { TYPED_WORDS } from "../text/languages.ts";
import { readAmount, splitWords } from "./amounts.ts";
import type { Mode } from "./modes.ts";

// The words of a typed command. They are known in lower case and in every language.

export const HELP_WORDS: readonly string[] = TYPED_WORDS.flatMap(({ help }) => help);

/** Each language's words for a way to play, with the English word that each stands for. */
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

/** One typed word, read once. */
export interface Token {
  readonly typed: string;
  /** In lower case, and in English if it names a way to play. */
  readonly word: string;
  readonly amount?: Amount;
}

export function tokenOf(typed: string): Token {
  const lower = typed.toLowerCase().normalize();
  return { typed, word: TRANSLATED_MODES.get(lower) ?? lower, amount: readAmount(typed) };
}

export function tokensOf(text: string): Token[] {
  return splitWords(text).map(tokenOf);
}
