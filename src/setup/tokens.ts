import type { Amount } from "../games/game.ts";
import { readAmount } from "./amounts.ts";
import { withAsciiNumbers } from "./scripts.ts";
import { CURRENCY_PREFIXES, CURRENCY_WORDS, TRANSLATED_MODES } from "./words.ts";

/** One typed word, read once. */
export interface Token {
  readonly typed: string;
  /** In lower case, and in English if it names a way to play. */
  readonly word: string;
  readonly amount?: Amount;
}

const CURRENCY_WORD = new RegExp(`(?<![\\p{L}@])(?:${CURRENCY_WORDS.join("|")})(?!\\p{L})\\.?`, "giu");
const CURRENCY_PREFIX = new RegExp(`(?<![\\p{L}@])(?:${CURRENCY_PREFIXES.join("|")})(?=\\p{Sc})`, "giu");

/** As in `10-5` and `10 - 5`. In `10 -5` it is a minus sign. */
const DASH_AFTER_AMOUNT = /(?<=\d[km]?\p{Sc}?)(?:-|\s+-(?=\s))/giu;
/** As in `3lives`. One or two letters may belong to the amount, as in `1k`. */
const START_OF_UNIT = /(?<=(?:^|[\s,])[\d.]{0,20}\d)(?=\p{L}{3})/gu;

/** Discord's ids have 17 to 20 digits, far more than any amount. */
export function isUserId(typed: string): boolean {
  return /^[1-9]\d{16,19}$/.test(typed);
}

/** Undoes what keyboards and pasting do to text: wide letters, invisible marks and long dashes. */
export function tidy(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/[\u2212\u2013\u2014]/g, "-");
}

export function tokenOf(typed: string): Token {
  const lower = typed.toLowerCase();
  return {
    typed,
    word: TRANSLATED_MODES.get(lower) ?? lower,
    amount: isUserId(typed) ? undefined : readAmount(typed),
  };
}

/** A comma parts two words, unless it belongs to an amount. */
function splitAtCommas(token: Token): Token[] {
  return token.amount === undefined && token.typed.includes(",")
    ? token.typed.split(",").map(tokenOf)
    : [token];
}

/** Question marks on their own are the word `?`. */
function withoutPunctuation(word: string): string {
  return /^[?!]+$/.test(word) && word.includes("?")
    ? "?"
    : word.replace(/[.,!?]+$/, "").replace(/^,(?=\d)/, "");
}

/** A cent sign changes an amount, so unlike other currency signs it stays in its word, to be refused. */
export function tokensOf(text: string): Token[] {
  return withAsciiNumbers(tidy(text))
    .replace(/`([^`]*)`/g, " $1 ")
    .replace(CURRENCY_PREFIX, "")
    .replace(CURRENCY_WORD, "¤")
    .replace(/buy[\s-]?in/gi, " buyin ")
    .replace(/(?<=\d)['’](?=\d{3}(?!\d))/g, "")
    .replace(DASH_AFTER_AMOUNT, " ")
    .replace(/-(?!¢)\p{Sc}/gu, "-")
    .replace(/(?!¢)\p{Sc}|(?<=\d)(?=chip|point|pts)/giu, " ")
    .replace(START_OF_UNIT, " ")
    .split(/[\s/|:=;+"“”()&]+/u)
    .map((word) => tokenOf(withoutPunctuation(word)))
    .flatMap(splitAtCommas)
    .filter(({ word }) => word !== "");
}
