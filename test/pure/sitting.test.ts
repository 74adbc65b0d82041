import { expect, test } from "vitest";
import { at, range } from "../../src/engine/lists.ts";
import { gameNamed } from "../../src/games/list.ts";
import { matchOf } from "../../src/sitting/sitting.ts";
import { sha256, stepsOf } from "./fixtures.ts";

const people = (count: number) => range(count).map((seat) => `P${seat}`);

test.each([
  ["mexico", 1, ["Giulia"]],
  ["mexico", 2, []],
  ["fivedice", 1, ["Giulia", "David", "Marta", "Kenji"]],
  ["fivedice", 3, ["Giulia", "David"]],
  ["fivedice", 7, []],
])("%s for %i adds the house players %j", (game, count, house) => {
  const { seats } = at(stepsOf(gameNamed(game), "", people(count)), 0).sitting;
  expect(seats.map(({ name }) => name)).toEqual([...people(count), ...house]);
});

test.each([
  ["mexico", "2 2", 2],
  ["mexico", "37 1", 2],
  ["mexico", "1000 1", 2],
  ["mexico", "200 1", 10],
  ["fivedice", "400", 2],
  ["fivedice", "1000", 10],
])("%s %s for %i shows every round within 80 steps", (game, typed, count) => {
  for (const seed of range(10)) {
    const { now, sitting } = at(stepsOf(gameNamed(game), typed, people(count), sha256(`${seed}`)), -1);
    expect(sitting).toMatchObject({ stage: { name: "finished" }, shown: matchOf(sitting).rounds.length });
    expect(now / sitting.pace.step).toBeLessThanOrEqual(80);
  }
});
