import { canDraw, widthOf } from "./font.ts";

// The names at the ends of the lines.

export const LABEL_SIZE = 27;
const LABEL_SPACING = 32;
const WIDEST_LABEL = 190;

/** The number that tells equal names apart is kept. */
function shortened(name: string): string {
  const copy = / \(\d+\)$/.exec(name)?.[0] ?? "";
  let label = name;
  for (
    let kept = name.length - copy.length - 1;
    kept > 0 && widthOf(label, LABEL_SIZE) > WIDEST_LABEL;
    kept--
  ) {
    label = `${name.slice(0, kept).trimEnd()}…${copy}`;
  }
  return label;
}

/** Undefined for a name that the font cannot draw, or that is like another once both are cut to fit. */
export function labelsFor(names: readonly string[]): (string | undefined)[] {
  // Normalising turns decorative letters, which are common in names, into plain ones.
  const labels = names
    .map((name) => name.normalize("NFKC"))
    .map((name) => (canDraw(name) ? shortened(name) : undefined));
  return labels.map((label) => (labels.indexOf(label) === labels.lastIndexOf(label) ? label : undefined));
}

/** Moves heights, given from the top down, apart until no labels overlap. None ends below `bottom`. */
export function spreadOut(heights: readonly number[], bottom: number): number[] {
  let above = -Infinity;
  return heights.map((height, index) => {
    const lowest = bottom - (heights.length - 1 - index) * LABEL_SPACING;
    above = Math.min(lowest, Math.max(height, above + LABEL_SPACING));
    return above;
  });
}
