import { expect, test } from "vitest";
import { inWholePercents } from "../../src/engine/chance.ts";
import { raceChances } from "../../src/games/fivedice/classic.ts";
import { gameNamed } from "../../src/games/list.ts";
import { odds, survivalChances } from "../../src/games/mexico/classic.ts";
import { chancesAfter } from "../../src/table/flow/classic.ts";
import { matchOf } from "../../src/table/flow/game.ts";
import { boardMessage } from "../../src/table/views/board.ts";
import { sceneOf } from "../../src/table/views/scene.ts";
import { en } from "../../src/text/en.ts";
import { at, range, sum } from "../../src/util.ts";
import { RUNS, sha256, stepsOf } from "./fixtures.ts";
import fc from "fast-check";

const near = (chances: number[]) => chances.map((chance) => expect.closeTo(chance, 5.7));

test.each([
  [
    [5, 3],
    [0.773438, 0.226563],
  ],
  [
    [3, 2, 1],
    [0.636574, 0.284722, 0.078704],
  ],
  [
    [1000, 1000],
    [0.5, 0.5],
  ],
])("Mexico with the lives %j", (lives, chances) => {
  expect(survivalChances(lives)).toEqual(near(chances));
});

test("Mexico after a tie for lowest", () => {
  const turns = [31, 31, 65].map((score, seat) => ({ seat, score, throws: [] }));
  const round = { number: 1, turns, tallies: [300, 200, 100], pot: 0, best: [] };
  expect(odds(round, { buyIn: 300, bet: 100 })).toEqual(near([0.611111, 0.270833, 0.118056]));
});

test("a Mexico chance is the mean of those after each seat pays", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 2, maxLength: 10 }), (lives) => {
      const next = lives.map((count, seat) => survivalChances(lives.with(seat, count - 1)));
      expect(survivalChances(lives)).toEqual(
        near(lives.map((_, seat) => sum(next.map((chances) => at(chances, seat))) / lives.length)),
      );
    }),
    { ...RUNS, numRuns: 30 },
  );
});

test.each([
  [
    [150, 100],
    [0.83967, 0.16033],
  ],
  [
    [190, 180, 150, 100, 0],
    [0.619922, 0.338604, 0.040187, 0.001287, 0.000001],
  ],
  [range(10).map(() => 199), range(10).map(() => 0.1)],
])("Five Dice to 200 with the totals %j", (totals, chances) => {
  expect(raceChances(totals, 200)).toEqual(near(chances));
});

test("Five Dice chances add up to 1, however far the target is", () => {
  for (const target of [120, 180, 240, 400, 700, 1000]) {
    for (const seats of [2, 10]) {
      expect(
        sum(
          raceChances(
            range(seats).map((seat) => seat % 3),
            target + 2,
          ),
        ),
      ).toBeCloseTo(1, 5.7);
    }
  }
});

test.each([
  [0, "0%"],
  [1e-12, "<1%"],
  [0.009, "<1%"],
  [0.426, "43%"],
  [0.991, ">99%"],
  [1, "100%"],
])("a chance of %d reads %s", (chance, text) => {
  expect(en.table.chance(chance)).toBe(`**${text}**`);
});

test.each(["mexico", "fivedice"])(
  "in %s, the newest round alone gives each seat that is still in its chance",
  (name) => {
    for (const { game } of stepsOf(gameNamed(name), "", ["A", "B", "C"]).slice(1, -1)) {
      const { embeds } = boardMessage(sceneOf("1", game, []));
      const shown = embeds.map(
        ({ description = "" }) => description.match(/\*\*(<1|>99|[1-9]\d*)%/g)?.length ?? 0,
      );
      const stillIn = chancesAfter(game, game.roundsShown).filter((chance) => chance > 0);
      expect([sum(shown.slice(0, -1)), shown.at(-1)]).toEqual([0, stillIn.length]);
    }
  },
);

test("a result mentions a comeback only if the winner was once below a quarter of their starting chance", () => {
  const mentions = range(150).map((seed) => {
    const { game } = at(stepsOf(gameNamed("mexico"), "20 5", ["A", "B"], sha256(`${seed}`)), -1);
    const { rounds, state } = matchOf(game);
    const winner = at(state.winners, 0);
    // One life against three is exactly an eighth, and only one against four is less.
    const wasFarBehind = rounds.some(
      ({ tallies }) => tallies[winner] === 500 && tallies[1 - winner] === 2000,
    );
    expect(JSON.stringify(boardMessage(sceneOf("1", game, []))).includes("Comeback")).toBe(wasFarBehind);
    return wasFarBehind;
  });
  expect(mentions).toContain(true);
});

test("no step of Five Dice ends on a round in which nobody scores, so a game averages under a minute", () => {
  const games = range(60).map((seed) => stepsOf(gameNamed("fivedice"), "", ["A"], sha256(`${seed}`)));
  for (const { game } of games.flatMap((steps) => steps.slice(1))) {
    expect(
      sum(at(matchOf(game).rounds, game.roundsShown - 1).turns.map(({ score }) => score)),
    ).toBeGreaterThan(0);
  }
  expect(sum(games.map((steps) => at(steps, -1).now)) / games.length).toBeLessThan(60_000);
});

test("level seats are shown the same chance, and two seats add up to 100", () => {
  const shown = inWholePercents(raceChances([60, 60, 50, 50, 50, 40, 40, 40, 0, 0], 200));
  expect(new Set(shown).size).toBe(4);
  expect(inWholePercents(survivalChances(range(8).map(() => 3)))).toEqual(range(8).map(() => 0.12));
  expect(inWholePercents([0.125 - 1e-15, 0.125 + 1e-15, 0.374, 0.376])).toEqual([0.12, 0.12, 0.37, 0.38]);
  expect(inWholePercents(survivalChances([3, 1]))).toEqual([0.88, 0.12]);
});
