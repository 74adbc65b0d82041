const LONGEST = 20;
/** Discord's own cap on a name. It bounds a character that carries a pile of accents. */
const MOST_CODE_POINTS = 32;

const BLANK = /[\s\p{Cc}\u2800]+/gu;
/** Joiners, variation selectors and tag characters stay, as emoji and several scripts need them. */
const UNSEEN = /(?!\p{Join_Control}|\p{Variation_Selector}|[\u{e0020}-\u{e007f}])[\p{DI}\p{Cs}]/gu;
const SEEN = /[^\p{DI}\p{M}\s]/u;

const segmenter = new Intl.Segmenter("en");

/** As a reader counts them: a letter with its accents, or a joined emoji, is one. */
export function charactersOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function cut(name: string, length: number): string {
  if (name.length <= length) return name;
  const bounded = Array.from(name).slice(0, MOST_CODE_POINTS).join("");
  return charactersOf(bounded).slice(0, length).join("").trimEnd();
}

/** One short line that shows something, or the empty text. */
export function cleanName(name: string): string {
  const line = cut(name.replace(UNSEEN, "").replace(BLANK, " ").trim(), LONGEST);
  return SEEN.test(line) ? line : "";
}

/** Numbers every later name that would read the same as an earlier one. */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  // A party can have a hundred equal names, and each must not try every number before its own.
  const nextCopy = new Map<string, number>();
  const asRead = (name: string): string => name.normalize("NFKC").replace(/\p{DI}/gu, "");
  return names.map((name) => {
    let distinct = name;
    for (let copy = nextCopy.get(name) ?? 2; taken.has(asRead(distinct)); copy++) {
      nextCopy.set(name, copy + 1);
      const suffix = ` (${copy})`;
      const stem = Array.from(name).slice(0, MOST_CODE_POINTS - suffix.length);
      distinct = cut(stem.join(""), LONGEST - suffix.length) + suffix;
    }
    taken.add(asRead(distinct));
    return distinct;
  });
}

export const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps right-to-left text from turning round the dice and scores beside it. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
