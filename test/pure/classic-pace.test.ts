import { expect, test } from "vitest";
import { gameNamed } from "../../src/games/list.ts";
import { matchOf } from "../../src/table/flow/game.ts";
import { at, range } from "../../src/util.ts";
import { sha256, stepsOf } from "./fixtures.ts";

const people = (count: number) => range(count).map((seat) => `P${seat}`);

test.each([
  ["mexico", 1, ["Giulia"]],
  ["mexico", 2, []],
  ["fivedice", 1, ["Giulia", "David", "Marta", "Kenji"]],
  ["fivedice", 3, ["Giulia", "David"]],
  ["fivedice", 7, []],
])("%s for %i adds the house players %j", (name, count, house) => {
  const { seats } = at(stepsOf(gameNamed(name), "", people(count)), 0).game;
  expect(seats.map(({ name }) => name)).toEqual([...people(count), ...house]);
});

test.each([
  ["mexico", "2 2", 2],
  ["mexico", "37 1", 2],
  ["mexico", "1000 1", 2],
  ["mexico", "200 1", 10],
  ["fivedice", "400", 2],
  ["fivedice", "1000", 10],
])("%s %s for %i shows every round within 80 steps", (name, typed, count) => {
  for (const seed of range(10)) {
    const { now, game } = at(stepsOf(gameNamed(name), typed, people(count), sha256(`${seed}`)), -1);
    expect(game).toMatchObject({ stage: { name: "finished" }, roundsShown: matchOf(game).rounds.length });
    expect(now / game.pace.step).toBeLessThanOrEqual(80);
  }
});
