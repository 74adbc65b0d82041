import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededDice } from "../../src/engine/dice.ts";
import { BOXES, cardOf, expectedPoints, type Puzzle, skillOf } from "../../src/features/daily/card.ts";
import {
  type CardMatch,
  dailyTranscript,
  houseDaily,
  playDaily,
  pointsOf,
  reviewDaily,
} from "../../src/features/daily/game.ts";
import { throwHolding } from "../../src/games/fivedice/race.ts";
import { outlookOfMove } from "../../src/games/fivedice/solver.ts";
import { highest, range, sum } from "../../src/util.ts";
import { must } from "../reading.ts";
import { RUNS, SEED, seeds, sha256 } from "./fixtures.ts";

const boxes = (names: string) => names.split(" ").map((name) => must(BOXES.find((box) => box.name === name)));
const card = (seed: string): Puzzle => ({ rules: "card", seed });
const days = (count: number) => range(count).map((day) => card(sha256(`${day}`)));
const mean = (values: readonly number[]) => sum(values) / values.length;

function playBy(puzzle: Puzzle, choose: (match: CardMatch) => string) {
  const match = must(playDaily(puzzle, ""));
  while (match.choice) expect(match.advance(choose(match))).toBe(true);
  return reviewDaily(puzzle, match.moves);
}

/** Keeps the commonest face for as long as it can, and takes the most points on offer. */
function commonestFace({ choice, state }: CardMatch) {
  const { dice, moves } = must(choice);
  const face = highest(
    dice.toSorted((a, b) => a - b),
    (die) => dice.filter((other) => other === die).length,
  ).at(-1);
  const keep = throwHolding(sum(dice.map((die, place) => (die === face ? 1 << place : 0))));
  return moves.includes(keep) ? keep : highest(state.open, (box) => box.score(dice))[0].move;
}

test.each([
  ["44256", { fours: 8, fives: 5, sixes: 6, chance: 21 }],
  ["33661", { sixes: 12, twoPairs: 19, chance: 19 }],
  ["22255", { fives: 10, twoPairs: 16, triple: 16, fullHouse: 25, chance: 16 }],
  ["22221", { triple: 9, fourAlike: 9, chance: 9 }],
  ["66666", { sixes: 30, triple: 30, fourAlike: 30, fiveAlike: 50, chance: 30 }],
  ["43121", { fours: 4, runOfFour: 20, chance: 11 }],
  ["65432", { fours: 4, fives: 5, sixes: 6, runOfFour: 20, runOfFive: 35, chance: 20 }],
  ["12356", { fives: 5, sixes: 6, chance: 17 }],
])("%s scores %j, and 0 in every other box", (digits, scores) => {
  const all = BOXES.slice(0, 11).map(({ name, score }) => [name, score(Array.from(digits, Number))]);
  expect(Object.fromEntries(all.filter(([, score]) => score !== 0))).toEqual(scores);
});

test.each([
  ["triple fourAlike fullHouse fiveAlike chance", 82.3747],
  ["sixes twoPairs fullHouse runOfFour runOfFive", 87.406068],
  // Each die is kept on 5 or 6, and then on 4 to 6, which makes it worth 14/3.
  ["chance", 70 / 3],
])("%s are worth %d", (names, points) => {
  expect(expectedPoints(boxes(names))).toBeCloseTo(points, 6);
});

test("a card has five different boxes, and each of the eleven comes as often", () => {
  const cards = days(1100).map(cardOf);
  expect(new Set(cards.map((one) => new Set(one).size))).toEqual(new Set([5]));
  for (const box of BOXES.slice(0, 11))
    expect(Math.abs(cards.filter((one) => one.includes(box)).length - 500)).toBeLessThan(60);
});

test("a released card replays as it did", () => {
  expect(dailyTranscript(card(SEED))).toMatchInlineSnapshot(`
    "Card: Triple, Four alike, Run of four, Run of five, Five alike

    Turn 1 of 5
    The house rolled: 5 2 6 6 2
    The house held: 6 6
    The house rolled: 3 4 6 6 2
    The house held: 3 4 2
    The house rolled: 3 4 4 4 2
    The house fills Triple: score 17, total 17

    Turn 2 of 5
    The house rolled: 1 4 1 4 5
    The house held: 4 5
    The house rolled: 6 4 3 5 5
    The house held: 6 4 3 5
    The house rolled: 6 4 3 5 3
    The house fills Run of four: score 20, total 37

    Turn 3 of 5
    The house rolled: 5 4 6 2 4
    The house held: 5 4 6 2
    The house rolled: 5 4 6 2 1
    The house held: 5 4 2 1
    The house rolled: 5 4 4 2 1
    The house fills Five alike: score 0, total 37

    Turn 4 of 5
    The house rolled: 5 4 3 6 1
    The house held: 5 4 3 1
    The house rolled: 5 4 3 3 1
    The house held: 5 4 3 1
    The house rolled: 5 4 3 2 1
    The house fills Run of five: score 35, total 72

    Turn 5 of 5
    The house rolled: 6 2 4 3 6
    The house held: 6 6
    The house rolled: 6 4 5 6 6
    The house held: 6 6 6
    The house rolled: 6 4 3 6 6
    The house fills Four alike: score 0, total 72

    Total: 72
    "
  `);
});

test("the house gives up nothing, reads 100, and its moves replay", () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const house = houseDaily(card(seed));
      expect(house.rounds.map(({ box }) => box.move).toSorted()).toEqual(
        cardOf(card(seed)).map(({ move }) => move),
      );
      expect(reviewDaily(card(seed), house.moves)).toMatchObject({
        cost: 0,
        skill: 100,
        points: pointsOf(house),
      });
    }),
    { ...RUNS, numRuns: 40 },
  );
});

test("only perfect play reads 100, and nothing reads under 0", () => {
  const easy = boxes("triple fourAlike fullHouse fiveAlike chance");
  expect([0, 1e-6, 8.23747, 500].map((cost) => skillOf(easy, cost))).toEqual([100, 99.9, 90, 0]);
});

test("in play, the house averages the card's worth, and a habit loses the points that it is said to", () => {
  const puzzles = days(250);
  const house = puzzles.map((puzzle) => pointsOf(houseDaily(puzzle)) - expectedPoints(cardOf(puzzle)));
  // A card's points spread by about 22, so each bound is three standard errors.
  expect(Math.abs(mean(house))).toBeLessThan(4.2);
  const habit = puzzles.map((puzzle) => playBy(puzzle, commonestFace));
  expect(mean(habit.map(({ cost }) => cost))).toBeGreaterThan(15);
  expect(Math.abs(mean(habit.map(({ luck }) => luck)))).toBeLessThan(4.2);
  expect(habit.filter(({ skill }) => skill === 100).length).toBeLessThan(4);
});

test("someone who has seen the dice and plays for them scores more, and ranks lower", () => {
  const played = days(12).map((puzzle) => {
    const foresee = (moves: string) => {
      const match = must(playDaily(puzzle, moves));
      match.housePlays();
      return pointsOf(match);
    };
    const seer = playBy(
      puzzle,
      ({ moves, choice }) => highest(choice.moves, (move) => foresee(moves + move))[0],
    );
    return { gain: seer.points - pointsOf(houseDaily(puzzle)), skill: seer.skill };
  });
  expect(mean(played.map(({ gain }) => gain))).toBeGreaterThan(10);
  expect(played.filter(({ gain, skill }) => gain > 0 && skill === 100)).toEqual([]);
});

test("a turn draws fifteen dice, and a throw takes the first of its five", () => {
  const dice = seededDice(SEED);
  const stream = range(35).map(() => dice());
  const [first, second] = cardOf(card(SEED)).map(({ move }) => move);
  const diceAfter = (moves: string) => playDaily(card(SEED), moves)?.choice?.dice;
  expect(diceAfter("")).toEqual(stream.slice(0, 5));
  expect(diceAfter(throwHolding(0b01011))).toEqual([stream[0], stream[1], stream[5], stream[3], stream[6]]);
  for (const throws of ["", "T", "37"]) expect(diceAfter(throws + first)).toEqual(stream.slice(15, 20));
  expect(diceAfter(first + second)).toEqual(stream.slice(30, 35));
  for (const moves of ["v", "?", "S", "TTT", first + first]) expect(diceAfter(moves)).toBeUndefined();
});

describe("the daily of version 2.0", () => {
  test.each([
    ["22556", 2, 0b01100, 16.7132],
    ["22556", 2, 0b01111, 15.0679],
    ["11356", 2, 0b10000, 12.4126],
    ["11356", 2, 0b00011, 11.7097],
    ["66655", 2, 0b00111, 27.929],
    ["44416", 1, 0b10111, 21.6667],
    ["44416", 1, 0b00111, 20.6944],
  ])("%s with %i left, holding %i, is worth %d", (digits, left, held, points) => {
    const throws = range(3 - left).map(() => ({ dice: Array.from(digits, Number), held: 0 }));
    expect(outlookOfMove({ seat: 0, score: 0, throws }, throwHolding(held)).points).toBeCloseTo(points, 4);
  });

  test("is five turns of Five Dice", () => {
    expect(expectedPoints(cardOf({ rules: "daily", seed: SEED })) / 5).toBeCloseTo(16.8297, 4);
  });

  test("prints what it printed then", () => {
    const printed = range(600).flatMap((day) =>
      [undefined, "SSSSS", "TTTTTTTTTT", "3S7uS1SS", "S", "SSSSSS"].map((moves) =>
        JSON.stringify(dailyTranscript({ rules: "daily", seed: sha256(`${day}`) }, moves)),
      ),
    );
    expect(sha256(printed.join(""))).toBe("5715afa4d554926531b000ecf5e1306d16bc81611d71dd0c39033296fb7fb789");
  });
});
