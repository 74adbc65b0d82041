import { encode } from "fast-png";

type Point = readonly [x: number, y: number];
type Colour = readonly [red: number, green: number, blue: number];

const SIZE = 128;
/** Leaves a margin around the die, because Discord sets emoji side by side with no gap. */
const HALF_SIDE = 58;
const CORNER = 24;
/** The rim shows a white die on a light theme. It is about one pixel at the size of a line of text. */
const RIM = 6;
const PIP_SPACING = 30;
const PIP_RADIUS = 12.5;
const LONE_PIP_RADIUS = 19;

const WHITE: Colour = [255, 255, 255];
const GREY: Colour = [92, 97, 110];
const BLACK: Colour = [17, 18, 22];
const RED: Colour = [208, 32, 46];

const PIPS: readonly (readonly string[])[] = [
  ["...", ".o.", "..."],
  ["..o", "...", "o.."],
  ["..o", ".o.", "o.."],
  ["o.o", "...", "o.o"],
  ["o.o", ".o.", "o.o"],
  ["o.o", "o.o", "o.o"],
];

function centres(rows: readonly string[]): Point[] {
  return rows.flatMap((row, y) =>
    row
      .split("")
      .flatMap((mark, x): Point[] => (mark === "o" ? [[(x - 1) * PIP_SPACING, (y - 1) * PIP_SPACING]] : [])),
  );
}

/** How far a point lies outside the rounded square; negative inside it. */
function outsideDie([x, y]: Point): number {
  const past = (along: number): number => Math.max(0, Math.abs(along) - HALF_SIDE + CORNER);
  return Math.hypot(past(x), past(y)) - CORNER;
}

/** The share of a pixel that a shape covers, given the distance from the pixel's centre to its edge. */
function cover(outside: number): number {
  return Math.min(1, Math.max(0, 0.5 - outside));
}

function blend(under: Colour, over: Colour, share: number): Colour {
  const mix = (channel: 0 | 1 | 2): number => under[channel] + (over[channel] - under[channel]) * share;
  return [mix(0), mix(1), mix(2)];
}

function draw(pips: readonly Point[]): Uint8Array {
  const [ink, radius] = pips.length === 1 ? [RED, LONE_PIP_RADIUS] : [BLACK, PIP_RADIUS];
  const data = new Uint8ClampedArray(SIZE * SIZE * 4);
  for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
    const x = (pixel % SIZE) + 0.5 - SIZE / 2;
    const y = Math.floor(pixel / SIZE) + 0.5 - SIZE / 2;
    const edge = outsideDie([x, y]);
    const nearestPip = Math.min(...pips.map(([pipX, pipY]) => Math.hypot(x - pipX, y - pipY)));
    const colour = blend(blend(GREY, WHITE, cover(edge + RIM)), ink, cover(nearestPip - radius));
    data.set([...colour, 255 * cover(edge)], pixel * 4);
  }
  return encode({ width: SIZE, height: SIZE, data });
}

export interface Face {
  readonly name: string;
  readonly png: Uint8Array;
}

/** The six dice, from one to six. */
export const FACE_IMAGES: readonly Face[] = PIPS.map((rows, index) => ({
  name: `die${index + 1}`,
  png: draw(centres(rows)),
}));
