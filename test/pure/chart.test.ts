import { decode } from "fast-png";
import { expect, test } from "vitest";
import { gameNamed } from "../../src/games/list.ts";
import { chancesOverTime } from "../../src/table/flow/classic.ts";
import { matchOf, winnersOf } from "../../src/table/flow/game.ts";
import { renderPng } from "../../src/table/views/chart-png.ts";
import { canDraw, LABEL_SIZE, labelsFor, STYLES } from "../../src/table/views/chart-svg.ts";
import { chartSvg, describeChart, hasChart } from "../../src/table/views/chart.ts";
import { sceneOf } from "../../src/table/views/scene.ts";
import { percent } from "../../src/text/en.ts";
import { catalogueOf, LANGUAGE_CODES } from "../../src/text/languages.ts";
import { range } from "../../src/util.ts";
import { SEED, stepsOf } from "./fixtures.ts";

const namesFor = (seats: number) => range(seats).map((seat) => `Player${seat}`);

function finished(game: string, typed: string, names: string[]) {
  const scene = sceneOf("1", stepsOf(gameNamed(game), typed, names, SEED).at(-1).game, []);
  return { ...scene, withChart: true };
}

const textsIn = (svg: string) =>
  Array.from(svg.matchAll(/<text x="([\d.]+)" y="([\d.]+)"[^>]*>([^<]*)</g), ([, x, y, words]) => ({
    x: Number(x),
    y: Number(y),
    words,
  }));

/** From the winner down. */
const linesIn = (svg: string) =>
  Array.from(svg.matchAll(/<polyline points="(.+?)".*?stroke-width="(.+?)"/g), ([, points, width]) => ({
    points: points.split(" ").map((point) => point.split(",").map(Number)),
    width: Number(width),
  })).toReversed();

const labelsOf = (names: string[]) =>
  textsIn(chartSvg(finished("fivedice", "", names)))
    .slice(-names.length)
    .map(({ words }) => words);

const picture = async (svg: string) => decode(await renderPng(svg), { checkCrc: true });

test.each([
  ["mexico", "25 5", 2],
  ["mexico", "200 1", 2],
  ["mexico", "10 5", 10],
  ["fivedice", "", 5],
  ["fivedice", "", 10],
])("/%s %s for %i: each seat has a named line at the height of its chance", (game, typed, seats) => {
  const scene = finished(game, typed, namesFor(seats));
  const svg = chartSvg(scene);
  const [lines, labels] = [linesIn(svg), textsIn(svg).slice(-seats)];
  const order = labels.map(({ words }) => namesFor(seats).indexOf(words));
  expect(order.toSorted((a, b) => a - b)).toEqual(range(seats));
  expect(order.slice(0, 1)).toEqual(winnersOf(scene.game));

  const [top, bottom] = lines.slice(0, 2).map(({ points }) => points.at(-1)[1]);
  expect(top).toBeLessThan(bottom);
  lines.forEach(({ points, width }, place) => {
    chancesOverTime(scene.game).forEach(({ chances }, index) =>
      expect((bottom - points[index][1]) / (bottom - top)).toBeCloseTo(chances[order[place]], 2),
    );
    expect(labels[place].y).toBeGreaterThan(bottom + 2 * LABEL_SIZE);
    // One marker is in the key, below the axes. The others are on the line, and there is at least one.
    const { marker, colour } = STYLES[place];
    const marked = svg
      .split("<path")
      .filter((path) => path.includes(marker) && path.includes(colour))
      .map((path) => /translate\((\S+) (\S+)\)/.exec(path).slice(1).map(Number));
    expect(marked.pop()[1]).toBeGreaterThan(bottom + LABEL_SIZE);
    expect(marked.length).toBeGreaterThan(0);
    expect(points).toEqual(expect.arrayContaining(marked));
    if (place > 0) expect(width).toBeLessThan(lines[0].width / 2);
  });
});

test("no two lines share a marker", () => {
  expect(new Set(STYLES.map(({ marker, isHollow }) => `${marker} ${isHollow}`)).size).toBe(10);
});

test("a name is text, and is cut to fit without losing the number that sets it apart", () => {
  const long = "Bartholomew Longname";
  expect(new Set(labelsOf(["<b>&\"'", "𝓐𝓷𝓪", "Zoë", long, long]))).toEqual(
    new Set(["&#60;b&#62;&#38;&#34;&#39;", "Ana", "Zoë", "Bartholom…", "Barthol… (2)"]),
  );
});

test.each([
  [
    ["Dagny 🎲", "🔥Jiří🔥 K"],
    ["Dagny", "Jirí K"],
  ],
  [
    ["Bartholomew Long", "Bartholomew Short"],
    ["Bar…Long", "Bar…Short"],
  ],
  [
    ["WonderfulWombat_01", "WonderfulWombat_02"],
    ["Won…t_01", "Won…t_02"],
  ],
  [
    ["Dagny", "Dagny 🎲", "Łukasz", "🎲"],
    ["Dagny", undefined, undefined, undefined],
  ],
])("the names %j are labelled %j", (names, labels) => {
  expect(labelsFor(names)).toEqual(labels);
});

test("names that cannot be drawn appear as their places, and no two read the same", () => {
  expect(labelsOf(["李雷", "שרה", "一", "二", "三"])).toEqual(
    ["1st", "2nd", "3rd", "4th", "5th"].map((place) => `${place} place`),
  );
  const scene = finished("fivedice", "", Array.from("一二三四五六七八九十"));
  const text = { ...scene.text, chart: { ...scene.text.chart, place: () => "8th place" } };
  const labels = textsIn(chartSvg({ ...scene, text })).slice(-10);
  expect(new Set(labels.map(({ words }) => words)).size).toBe(10);
});

test.each(LANGUAGE_CODES)("the font has the chart's words in %s", (code) => {
  const text = catalogueOf(code);
  const svg = chartSvg({ ...finished("mexico", "1000 1", ["李", "雷"]), text });
  const words = Array.from(svg.matchAll(/>([^<]+)</g), ([, each]) => each);
  expect(words).toEqual(
    expect.arrayContaining([text.chart.title("Mexico"), text.chart.chanceAxis, text.chart.roundAxis]),
  );
  expect(words.filter((each) => !canDraw(each))).toEqual([]);
});

test.each(["W", "m", "O", "b", "4", "t", "l"])(
  "a long name of %s is drawn, inside the picture",
  async (letter) => {
    const { width, height, data, channels } = await picture(
      chartSvg(
        finished(
          "mexico",
          "25 5",
          ["1", "2", "3"].map((first) => first + letter.repeat(19)),
        ),
      ),
    );
    const isInked = (x: number) =>
      range(50).some((up) => data[((height - 1 - up) * width + x) * channels + 1] > 100);
    const margin = width - range(width).findLast(isInked);
    expect(margin).toBeGreaterThan(8);
    expect(margin).toBeLessThan(80);
  },
);

test("a game has a chart from five rounds on", () => {
  const games = ["5 5", "10 5", "15 5", "20 5", "25 5"].flatMap((stakes) =>
    [2, 3, 5, 6].map((seats) => finished("mexico", stakes, namesFor(seats)).game),
  );
  const charted = (rounds: number) =>
    new Set(games.filter((game) => matchOf(game).rounds.length === rounds).map(hasChart));
  expect([charted(4), charted(5)]).toEqual([new Set([false]), new Set([true])]);
});

test("the description gives the winner's low and the others' peaks", () => {
  const scene = finished("fivedice", "", namesFor(5));
  const points = chancesOverTime(scene.game);
  const description = describeChart(scene);
  expect(description).toContain(`over ${points.at(-1).round} rounds, from 20% each.`);
  for (const seat of range(5)) {
    const won = winnersOf(scene.game).includes(seat);
    const chances = points.map((point) => point.chances[seat]);
    const chance = won ? Math.min(...chances) : Math.max(...chances);
    const round = chances.indexOf(chance);
    const moved = `${won ? "won from a low of" : "peaked at"} ${percent(chance)} after round ${round}.`;
    const level = won ? "won without dipping" : "never rose.";
    expect(description).toContain(`Player${seat} ${round === 0 ? level : moved}`);
  }
});

test("a description that Discord would refuse loses its last sentences", () => {
  const scene = finished("fivedice", "", namesFor(10));
  const chart = { ...scene.text.chart, summary: () => "x".repeat(900) };
  const description = describeChart({ ...scene, text: { ...scene.text, chart } });
  expect(description.length).toBeLessThanOrEqual(1024);
  expect(description).toMatch(/ won .*\.$/);
});
