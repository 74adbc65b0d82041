import type { TypedWords } from "./catalogue.ts";
import { LANGUAGES } from "./languages.ts";

/** Every language's, since a command is understood in all of them. English comes first. */
export const TYPED_WORDS: readonly TypedWords[] = Object.values(LANGUAGES).map(
  ({ catalogue }) => catalogue.words,
);

export function labelsFor(amount: keyof TypedWords["labels"]): string[] {
  return TYPED_WORDS.flatMap(({ labels }) => labels[amount]);
}
