import { expect, test } from "vitest";
import { seededDice } from "../../src/engine/dice.ts";
import { houseDaily, playDaily } from "../../src/features/daily/game.ts";
import { LATER_MOVES, throwHolding } from "../../src/games/fivedice/race.ts";
import { outlookOfMove } from "../../src/games/fivedice/solver.ts";
import { range } from "../../src/util.ts";
import { must } from "../reading.ts";
import { RUNS, SEED, seeds } from "./fixtures.ts";
import fc from "fast-check";

const turnOf = (digits: string, throwsLeft: number) => {
  const dice = Array.from(digits, Number);
  return { seat: 0, score: 0, throws: range(3 - throwsLeft).map(() => ({ dice, held: 0 })) };
};
const BEFORE_A_TURN = outlookOfMove(undefined, "T").points;

test.each([
  ["22556", 2, 0b01100, 16.7132],
  ["22556", 2, 0b01111, 15.0679],
  ["11356", 2, 0b10000, 12.4126],
  ["11356", 2, 0b00011, 11.7097],
  ["66655", 2, 0b00111, 27.929],
  ["44416", 1, 0b10111, 21.6667],
  ["44416", 1, 0b00111, 20.6944],
])("%s with %i left, holding %i, is worth %d", (dice, left, held, points) => {
  expect(outlookOfMove(turnOf(dice, left), throwHolding(held)).points).toBeCloseTo(points, 4);
});

test("a turn is worth 16.8297, and standing its score", () => {
  expect(BEFORE_A_TURN).toBeCloseTo(16.8297, 4);
  expect(outlookOfMove(turnOf("66655", 2), "S").points).toBe(25);
});

test("for any moves, points are five turns' worth, plus luck, less cost", () => {
  const anyMoves = fc.array(fc.constantFrom("S", "S", "S", ...LATER_MOVES), { minLength: 10, maxLength: 10 });
  fc.assert(
    fc.property(seeds, anyMoves, (seed, moves) => {
      const played = must(
        range(11)
          .map((count) => playDaily(seed, moves.slice(0, count).join("")))
          .find((one) => one && !one.choice),
      );
      expect(played.points).toBeCloseTo(5 * BEFORE_A_TURN + played.luck - played.cost, 8);
    }),
    { ...RUNS, numRuns: 60 },
  );
});

test("the house gives up nothing, and its moves replay", () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const { cost, moves, points, turns } = houseDaily(seed);
      expect([cost, turns.length, playDaily(seed, moves)?.points]).toEqual([0, 5, points]);
    }),
    RUNS,
  );
});

test("a turn draws fifteen dice, and a throw takes the first of its five", () => {
  const dice = seededDice(SEED);
  const stream = range(35).map(() => dice());
  const diceAfter = (moves: string) => playDaily(SEED, moves)?.choice?.dice;
  expect(diceAfter("")).toEqual(stream.slice(0, 5));
  expect(diceAfter(throwHolding(0b01011))).toEqual([stream[0], stream[1], stream[5], stream[3], stream[6]]);
  for (const moves of ["S", "TS", "37"]) expect(diceAfter(moves)).toEqual(stream.slice(15, 20));
  expect(diceAfter("SS")).toEqual(stream.slice(30, 35));
});

test.each(["v", "SSSSSS", "?"])("the moves %s are illegal", (moves) => {
  expect(playDaily(SEED, moves)).toBeUndefined();
});
