import type { Amount } from "../games/game.ts";

// Finds the words and amounts in typed text. It knows no language, which keeps all but English out of the library.

/** Whole units only: cents or pence would change the amount. */
const CURRENCY_WORDS: readonly string[] = [
  ..."kr zł zl kč ft lei лв руб грн rs rp rm tl fr 円 元 원".split(" "),
  ..."usd eur gbp chf sek nok dkk pln czk brl mxn cad aud inr jpy cny".split(" "),
];

/** Letters that say whose currency a sign means, as in `R$` and `US$`. */
const CURRENCY_PREFIXES: readonly string[] = "r us u a au c ca nz hk s nt mx ar rd cn jp".split(" ");

const DIGIT = /\p{Nd}/u;

/** Each ASCII mark, with the marks that do its job in other scripts. */
const PUNCTUATION: readonly (readonly [string, RegExp])[] = [
  [".", /[\u066b\u06d4。｡।॥።։။។]/gu],
  [",", /[\u060c\u066c፣၊]/gu],
  ["?", /[\u061f፧]/gu],
  [" ", /[\u061b、､・¿¡«»„「」]/gu],
];

/** Unicode keeps each script's digits together, from 0 to 9, and some scripts follow one another directly. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

/** Rewrites the digits and punctuation of other scripts, such as `٧٫٥`, in ASCII. */
function withAsciiNumbers(text: string): string {
  return PUNCTUATION.reduce(
    (rewritten, [ascii, marks]) => rewritten.replace(marks, ascii),
    text.replace(/(?!\d)\p{Nd}/gu, (digit) => String(valueOf(digit))),
  );
}

/** Each captures the whole part and the decimals. The first that matches decides. */
const FORMS: readonly RegExp[] = [
  /^(\d+)$/,
  /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$/,
  /^([1-9]\d{0,2}(?:\.\d{3})+),(\d+)$/,
  // Indian grouping, as in `1,00,000`.
  /^([1-9]\d?(?:,\d{2})+,\d{3})(?:\.(\d+))?$/,
  // A single dot is left to the next form: `1.000` could be one or a thousand.
  /^([1-9]\d{0,2}(?:\.\d{3}){2,})$/,
  /^(\d*)[.,](\d+)$/,
];

const ZEROS: Readonly<Record<string, number>> = { k: 3, m: 6 };

/** Reads `10`, `-5`, `.5`, `7,50`, `1,000`, `1.000,00` and `1k`, by digits and so without rounding. */
export function readAmount(word: string): Amount | undefined {
  if (isUserId(word)) return undefined;
  const [, sign = "", digits = "", suffix = ""] = /^(-?)([\d.,]+)([km]?)$/i.exec(word) ?? [];
  const form = FORMS.find((pattern) => pattern.test(digits))?.exec(digits);
  if (!form) return undefined;
  const [, whole = "", decimals = ""] = form;
  const places = 2 + (ZEROS[suffix.toLowerCase()] ?? 0);
  if (decimals.length > places) return "too fine";
  return Number(sign + whole.replace(/\D/g, "") + decimals.padEnd(places, "0"));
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

/** Tidy, and with its numbers in ASCII. */
export function normalised(text: string): string {
  return withAsciiNumbers(tidy(text));
}

/** A comma separates two words, unless it belongs to an amount. */
function splitAtCommas(word: string): string[] {
  return readAmount(word) === undefined ? word.split(",") : [word];
}

/** Question marks on their own are the word `?`. */
function withoutPunctuation(word: string): string {
  return /^[?!]+$/.test(word) && word.includes("?")
    ? "?"
    : word.replace(/[.,!?]+$/, "").replace(/^,(?=\d)/, "");
}

/** A cent sign changes an amount, so unlike other currency signs it stays in its word, to be refused. */
export function splitWords(text: string): string[] {
  return normalised(text)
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
    .map(withoutPunctuation)
    .flatMap(splitAtCommas)
    .filter((word) => word !== "");
}
