import editDistance from "damerau-levenshtein";

const SHORTEST_WORD = 3;
const LONG_WORD = 6;

/** The known word that was probably meant. Of two that are as near, the earlier counts. */
export function nearestWord(typed: string, known: readonly string[]): string | undefined {
  if (typed.length < SHORTEST_WORD || !/^\p{L}+$/u.test(typed)) return undefined;
  const mostEdits = typed.length < LONG_WORD ? 1 : 2;
  return (
    known
      .filter((word) => word.length >= SHORTEST_WORD && Math.abs(word.length - typed.length) <= mostEdits)
      // A word that begins differently is usually another word: `five` is no slip for `live`.
      .filter((word) => typed.slice(0, 2).includes(word.charAt(0)))
      .map((word) => ({ word, edits: editDistance(typed, word).steps }))
      .filter(({ edits }) => edits <= mostEdits)
      .toSorted((one, other) => one.edits - other.edits)[0]?.word
  );
}
