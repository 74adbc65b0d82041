// How the lines differ. Each has its own marker, so colour is never needed to tell them apart.

export interface LineStyle {
  readonly colour: string;
  /** An SVG path around the origin. */
  readonly marker: string;
  readonly isHollow: boolean;
  /** For a seat that lost. A winner's line is solid. */
  readonly dashes: string;
}

const STAR = "M0-14 4-5.5 13.3-4.3 6.5 2.1 8.2 11.3 0 6.8-8.2 11.3-6.5 2.1-13.3-4.3-4-5.5z";
const CIRCLE = "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0z";
const SQUARE = "M-7-7h14v14h-14z";
const TRIANGLE = "M0-9 9 7h-18z";
const DIAMOND = "M0-10 9 0 0 10-9 0z";
const CROSS = "M-3-9h6v6h6v6h-6v6h-6v-6h-6v-6h6z";

const LONG = "14 7";
const DOTTED = "1 7";
const SHORT = "6 7";

/** In the order of the standings. */
export const STYLES: readonly LineStyle[] = [
  { colour: "#ffc533", marker: STAR, isHollow: false, dashes: "none" },
  { colour: "#5cb1ff", marker: CIRCLE, isHollow: false, dashes: "none" },
  { colour: "#ff7a80", marker: TRIANGLE, isHollow: false, dashes: LONG },
  { colour: "#6fd68a", marker: SQUARE, isHollow: false, dashes: DOTTED },
  { colour: "#c39bff", marker: DIAMOND, isHollow: false, dashes: SHORT },
  { colour: "#4fd8d8", marker: CIRCLE, isHollow: true, dashes: LONG },
  { colour: "#ff9d57", marker: TRIANGLE, isHollow: true, dashes: "none" },
  { colour: "#ff9ed6", marker: SQUARE, isHollow: true, dashes: SHORT },
  { colour: "#c3d96b", marker: DIAMOND, isHollow: true, dashes: DOTTED },
  { colour: "#c9ced8", marker: CROSS, isHollow: false, dashes: LONG },
];
