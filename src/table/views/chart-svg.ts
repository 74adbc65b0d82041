import type { Catalogue } from "../../text/languages.ts";
import { at, highest, range, sum } from "../../util.ts";

export type Attributes = Readonly<Record<string, string | number>>;

function escapeXml(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The children are markup. Words go through `textElement`. */
function element(name: string, attributes: Attributes, children: readonly string[] = []): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeXml(String(value))}"`);
  return `<${name}${pairs.join("")}>${children.join("")}</${name}>`;
}

function textElement(words: string, attributes: Attributes): string {
  return element("text", attributes, [escapeXml(words)]);
}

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
function widthOf(text: string, fontSize: number): number {
  const ems = Array.from(
    text,
    (letter) => WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? OTHER_WIDTH,
  );
  return sum(ems) * fontSize;
}

// The names in the key.

export const LABEL_SIZE = 27;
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

/** Without its emoji, and without accents that the font lacks. Undefined if the font lacks a letter. */
function drawable(name: string): string | undefined {
  // Normalising turns decorative letters, which are common in names, into plain ones.
  const plain = Array.from(name.normalize("NFKC"), (sign) =>
    canDraw(sign) ? sign : sign.normalize("NFD").replace(/[^\p{L}\p{N}]/gu, ""),
  )
    .join("")
    .replace(/ +/g, " ")
    .trim();
  return canDraw(plain) && (plain === name || /\p{L}/u.test(plain)) ? plain : undefined;
}

const LETTERS_KEPT = 3;

/** Names that would be cut to the same label lose what they share instead. */
function toldApart(name: string, names: readonly (string | undefined)[]): string {
  const alike = names.filter((other) => other && other !== name && shortened(other) === shortened(name));
  const shared = range(name.length + 1).findLast((length) =>
    alike.some((other) => other?.startsWith(name.slice(0, length))),
  );
  if (shared === undefined) return shortened(name);
  const from = Math.max(name.lastIndexOf(" ", shared - 1) + 1, shared - LETTERS_KEPT);
  return shortened(`${name.slice(0, LETTERS_KEPT)}…${name.slice(from)}`);
}

/** Undefined for a name that the font cannot draw, or that would become the same as another. */
export function labelsFor(names: readonly string[]): (string | undefined)[] {
  const plain = names.map(drawable);
  const labels = plain.map((name) => name && toldApart(name, plain));
  return labels.map((label, seat) =>
    label === names[seat] || labels.indexOf(label) === labels.lastIndexOf(label) ? label : undefined,
  );
}

// How the lines differ. Each has its own marker, so colour is never needed to tell them apart.

interface LineStyle {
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

export interface Line {
  readonly label: string;
  readonly won: boolean;
  /** One for each of the chart's rounds. */
  readonly chances: readonly number[];
}

export interface Chart {
  readonly title: string;
  readonly words: Catalogue["chart"];
  readonly rounds: readonly number[];
  /** In the order of the standings. */
  readonly lines: readonly Line[];
}

type Point = readonly [x: number, y: number];

/** Two and a half times the width at which a phone shows it. */
const WIDTH = 720;
/** The key lies below this, where no marker in it can be read as a chance. */
const KEY_TOP = 500;
const KEY_COLUMNS = 3;
const KEY_ROW = 38;
const MARGIN = 18;
const LEFT = 130;
const RIGHT = 676;
const TOP = 92;
const BOTTOM = 408;
/** From the start of a place in the key to its marker, and to its name. */
const MARKER_GAP = 14;
const LABEL_GAP = 34;
const TITLE_SIZE = 32;
const AXIS_SIZE = 25;
/** How far a baseline is below the middle of its letters. */
const BASELINE_DROP = 9;
/** The least distance from a marker to another, and to a line that is not its own. */
const MARKER_SPACING = 14;
const LINE_CLEARANCE = 7;

/** The picture has its own background, so it reads the same in every theme. */
const BACKGROUND = "#18191e";
const GRID = "#383b44";
const AXIS_TEXT = "#b4b9c4";

function heightOf(chance: number): number {
  return Math.round(BOTTOM - chance * (BOTTOM - TOP));
}

function positionOf(round: number, { rounds }: Chart): number {
  return Math.round(LEFT + (round / at(rounds, -1)) * (RIGHT - LEFT));
}

function chanceAxis({ words }: Chart): string[] {
  const transform = `translate(${MARGIN + 18} ${heightOf(0.5)}) rotate(-90)`;
  return [
    textElement(words.chanceAxis, { transform }),
    ...[0, 0.25, 0.5, 0.75, 1].map((chance) =>
      element("path", { d: `M${LEFT} ${heightOf(chance)}H${RIGHT}`, stroke: GRID, "stroke-width": 2 }),
    ),
    ...[0, 0.5, 1].map((chance) =>
      textElement(words.chanceTick(chance), {
        x: LEFT - 10,
        y: heightOf(chance) + BASELINE_DROP,
        "text-anchor": "end",
      }),
    ),
  ];
}

/** The last round, and before it the multiples of 1, 2 or 5 times a power of ten that there is room for. */
function roundTicks({ rounds, words }: Chart): number[] {
  const last = at(rounds, -1);
  const least = (last * (widthOf(words.roundTick(last), AXIS_SIZE) + 24)) / (RIGHT - LEFT);
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const multiples = range(Math.ceil(last / step)).map((index) => index * step);
  return [...multiples.filter((round) => last - round >= least), last];
}

function roundAxis(chart: Chart): string[] {
  return [
    textElement(chart.words.roundAxis, { x: (LEFT + RIGHT) / 2, y: KEY_TOP - MARGIN }),
    ...roundTicks(chart).flatMap((round) => {
      const x = positionOf(round, chart);
      return [
        element("path", { d: `M${x} ${BOTTOM}v12`, stroke: GRID, "stroke-width": 2 }),
        textElement(chart.words.roundTick(round), { x, y: BOTTOM + 40 }),
      ];
    }),
  ];
}

function stroke({ won }: Line, points: readonly Point[], { colour, dashes }: LineStyle): string {
  return element("polyline", {
    points: points.join(" "),
    fill: "none",
    stroke: colour,
    "stroke-width": won ? 8 : 3.5,
    "stroke-dasharray": won ? "none" : dashes,
  });
}

function marker([x, y]: Point, { marker: d, colour, isHollow }: LineStyle): string {
  const transform = `translate(${x} ${y})`;
  return (
    element("path", { d, transform, stroke: BACKGROUND, "stroke-width": 8 }) +
    element("path", { d, transform, fill: isHollow ? BACKGROUND : colour, stroke: colour, "stroke-width": 3 })
  );
}

function distanceTo(others: readonly Point[], [x, y]: Point): number {
  return Math.min(...others.map(([otherX, otherY]) => Math.hypot(x - otherX, y - otherY)));
}

/**
 * Every line is marked: the first at its end, and the others where their seat went out and where they stand furthest
 * from the other lines. Those who went out first have the fewest places to choose from, so they choose first.
 */
function markersOn({ lines }: Chart, paths: readonly (readonly Point[])[]): string[] {
  const taken: Point[] = [];
  const isFree = (point: Point): boolean => distanceTo(taken, point) >= MARKER_SPACING;
  const placesOn = (path: readonly Point[], { chances }: Line): Point[] => {
    const others = paths.filter((other) => other !== path).flat();
    const out = Math.min(chances.findLastIndex((chance) => chance > 0) + 1, path.length - 1);
    const exit = path
      .slice(0, -1)
      .slice(out, out + 1)
      .filter(isFree);
    taken.push(...exit);
    // A crowded place will do for a line that would otherwise have no marker.
    const clearest = highest(path.slice(1, out).filter(isFree), (point) => distanceTo(others, point))
      .filter((point) => exit.length === 0 || distanceTo(others, point) >= LINE_CLEARANCE)
      .slice(0, 1);
    taken.push(...clearest);
    const places = [...exit, ...clearest];
    return places.length > 0 ? places : [at(path, out)];
  };
  return range(lines.length)
    .toReversed()
    .flatMap((index) => {
      const path = at(paths, index);
      const places = index === 0 ? [at(path, -1)] : placesOn(path, at(lines, index));
      return places.map((point) => marker(point, at(STYLES, index)));
    });
}

/** In the order of the standings, row by row. */
function key({ lines }: Chart): string[] {
  return lines.flatMap(({ label }, index) => {
    const style = at(STYLES, index);
    const x = MARGIN + ((index % KEY_COLUMNS) * (WIDTH - 2 * MARGIN)) / KEY_COLUMNS;
    const y = KEY_TOP + (Math.floor(index / KEY_COLUMNS) + 0.5) * KEY_ROW;
    return [
      marker([x + MARKER_GAP, y], style),
      textElement(label, {
        x: x + LABEL_GAP,
        y: y + BASELINE_DROP,
        fill: style.colour,
        "font-size": LABEL_SIZE,
      }),
    ];
  });
}

export function svgOf(chart: Chart): string {
  const { title, rounds, lines } = chart;
  const height = KEY_TOP + Math.ceil(lines.length / KEY_COLUMNS) * KEY_ROW + MARGIN;
  const paths = lines.map(({ chances }) =>
    rounds.map((round, index): Point => [positionOf(round, chart), heightOf(at(chances, index))]),
  );
  const strokes = lines.map((line, index) => stroke(line, at(paths, index), at(STYLES, index)));
  return element("svg", { xmlns: "http://www.w3.org/2000/svg", width: WIDTH, height }, [
    element("rect", { width: WIDTH, height, fill: BACKGROUND }),
    textElement(title, { x: MARGIN, y: MARGIN + TITLE_SIZE, fill: "#fff", "font-size": TITLE_SIZE }),
    element("g", { fill: AXIS_TEXT, "font-size": AXIS_SIZE, "text-anchor": "middle" }, [
      ...chanceAxis(chart),
      ...roundAxis(chart),
    ]),
    element("g", { "stroke-linejoin": "round", "stroke-linecap": "round" }, [
      // The winner's line comes last, and so lies on top.
      ...strokes.toReversed(),
      ...markersOn(chart, paths),
      ...key(chart),
    ]),
  ]);
}
