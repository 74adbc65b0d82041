import { readAmount } from "./amounts.ts";

/** What was typed, taken apart. */
export interface Tokens {
  /** The ids of tagged people, as typed. */
  readonly tags: readonly string[];
  readonly words: readonly string[];
}

const TAG = /<@!?([1-9]\d{0,18})>/g;
const LARGEST_ID = 2n ** 63n - 1n;

function tidy(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/[\u2212\u2013\u2014]/g, "-");
}

/** A cent sign changes an amount, so unlike other currency signs it stays in its word, to be refused. */
function wordsOf(text: string): string[] {
  return text
    .replace(/buy[\s-]?in/gi, " buyin ")
    .replace(/-(?!¢)\p{Sc}/gu, "-")
    .replace(/(?!¢)\p{Sc}|(?<=\d)(?=chip|point|pts)/giu, " ")
    .split(/(?:[\s/:=;+"“”()、]|(?<!<@)&)+/u)
    .map((word) => word.replace(/[.,!?]+$/, "").replace(/^,(?=\d)/, ""))
    .flatMap((word) => (readAmount(word) === undefined ? word.split(",") : [word]))
    .filter((word) => word !== "");
}

export function tokensOf(typed: string): Tokens {
  // The usual case needs none of the work below.
  if (/^[\d ]*$/.test(typed)) return { tags: [], words: typed.match(/\d+/g) ?? [] };
  const tags: string[] = [];
  const rest = tidy(typed).replace(TAG, (tag, id: string) => {
    if (BigInt(id) > LARGEST_ID) return tag;
    tags.push(id);
    return " ";
  });
  return { tags, words: wordsOf(rest) };
}
