import { decode } from "fast-png";
import { expect, test } from "vitest";
import { withinLimits } from "../../src/discord/message.ts";
import { chancesOverTime } from "../../src/flow/chances.ts";
import { winnersOf } from "../../src/flow/replay.ts";
import { gameNamed } from "../../src/games/list.ts";
import { percent } from "../../src/text/en/grammar.ts";
import { range } from "../../src/util/lists.ts";
import { resultCard } from "../../src/views/cards.ts";
import { drawChart } from "../../src/views/chart.ts";
import { MARKS } from "../../src/views/chart/marks.ts";
import { bandColour, PLOT } from "../../src/views/chart/picture.ts";
import { compose, fits } from "../../src/views/compose.ts";
import { sceneOf } from "../../src/views/scene.ts";
import { SEED, stepsOf } from "./fixtures.ts";

const namesFor = (seats: number) => range(seats).map((seat) => `Player${seat}`);

function finished(game: string, typed: string, names: string[]) {
  const scene = sceneOf("1", stepsOf(gameNamed(game), typed, names, SEED).at(-1).game, []);
  return { ...scene, withChart: true };
}

function colourReader(bytes: Uint8Array) {
  const { width, data, palette } = decode(bytes, { checkCrc: true });
  return (x: number, y: number) => palette[data[Math.floor(y) * width + Math.floor(x)]];
}

test.each([
  ["mexico", "5 5", 2],
  ["mexico", "25 5", 2],
  ["mexico", "10 5", 10],
  ["mexico", "40 1", 5],
  ["fivedice", "", 5],
  ["fivedice", "", 10],
])("/%s %s for %i: the band with a seat's mark is as thick as its chance", (game, typed, seats) => {
  const scene = finished(game, typed, namesFor(seats));
  const { bytes } = drawChart(scene);
  expect(bytes.length).toBeLessThan(32 * 1024);
  const colourAt = colourReader(bytes);
  const lines = resultCard(scene).lines;
  const legend = MARKS.slice(0, seats).map((mark) => ({
    mark,
    seat: namesFor(seats).findIndex((name) => lines.some((line) => line.includes(`${mark.emoji} ${name}`))),
  }));
  expect(legend.map(({ seat }) => seat).toSorted((a, b) => a - b)).toEqual(range(seats));
  expect(winnersOf(scene.game)).toContain(legend[0].seat);

  const points = chancesOverTime(scene.game);
  const height = PLOT.bottom - PLOT.top;
  let checked = 0;
  points.slice(1).forEach((to, index) => {
    const from = points[index];
    const x = PLOT.left + ((PLOT.right - PLOT.left) * (from.round + to.round)) / 2 / points.at(-1).round;
    let bottom = PLOT.bottom;
    for (const { mark, seat } of legend) {
      const thickness = (height * (from.chances[seat] + to.chances[seat])) / 2;
      const isOwn = (y: number) =>
        [bandColour(mark), mark.colour].some((own) => String(own) === String(colourAt(x, y)));
      // Edges, grid lines and the rims of marks take some of a band's pixels.
      if (thickness > 60) {
        const own = range(Math.floor(thickness)).filter((up) => isOwn(bottom - up - 1));
        expect(own.length / thickness).toBeGreaterThan(0.75);
        checked++;
      }
      bottom -= thickness;
    }
  });
  expect(checked).toBeGreaterThanOrEqual(points.length / 2);
  legend.forEach(({ mark }, place) => {
    const middle = PLOT.bottom - (height * (place + 0.5)) / seats;
    expect(colourAt(PLOT.left / 2 + 3, middle + 5)).toEqual(mark.colour);
  });
});

test("no two marks share a shape or an emoji", () => {
  expect(new Set(MARKS.map(({ shape }) => shape)).size).toBe(10);
  expect(new Set(MARKS.map(({ emoji }) => emoji)).size).toBe(10);
});

test("the description gives the winner's low and the others' peaks", () => {
  const scene = finished("fivedice", "", namesFor(5));
  const points = chancesOverTime(scene.game);
  const { description } = drawChart(scene);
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
  const { description } = drawChart({ ...scene, text: { ...scene.text, chart } });
  expect(description.length).toBeLessThanOrEqual(1024);
  expect(description).toMatch(/ won .*\.$/);
});

test("a page that is full without the marks still fits with them", () => {
  const scene = finished("mexico", "10 5", namesFor(10));
  const plain = resultCard({ ...scene, withChart: false });
  const filler = (length: number) =>
    [3000, length].map((each) => ({ tone: "plain" as const, lines: ["x".repeat(each)] }));
  const most = range(3000).findLast((length) => fits([...filler(length), plain]));
  const embedsWith = (length: number) => compose({ cards: [...filler(length), resultCard(scene)] }).embeds;
  expect(withinLimits(embedsWith(most))).toBe(true);
  expect(withinLimits(embedsWith(most + 1))).toBe(false);
  expect(embedsWith(most).at(-1).image).toMatchObject({ url: `attachment://${drawChart(scene).name}` });
  expect(plain.image).toBeUndefined();
});
