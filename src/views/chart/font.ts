import { sum } from "../../util/lists.ts";

// What the layout must know of the font that render.ts loads: the Latin part of Inter SemiBold.

const DRAWABLE = /^[ -~\u00a0-\u00ac\u00ae-ÿıŒœ–—‘’“”•…€]+$/;

/** Upper bounds, in ems. The first that matches counts. */
const WIDTHS: readonly (readonly [letters: RegExp, width: number])[] = [
  [/[ ijlIìíîïÌÍÎÏı]/, 0.29],
  [/[frt.,:;!'()|]/, 0.41],
  [/[mwMW@%&æœÆŒ©®—…]/, 1.05],
  [/[a-zà-ÿ]/, 0.62],
  [/\d/, 0.67],
];
const OTHER_WIDTH = 0.78;

export function canDraw(text: string): boolean {
  return DRAWABLE.test(text);
}

/** In pixels, and a little too much rather than too little. */
export function widthOf(text: string, fontSize: number): number {
  const ems = Array.from(
    text,
    (letter) => WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? OTHER_WIDTH,
  );
  return sum(ems) * fontSize;
}
