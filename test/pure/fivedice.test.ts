import { expect, test } from "vitest";
import { fiveDice } from "../../src/games/fivedice/index.ts";
import { handOf, scoreOf } from "../../src/games/fivedice/race.ts";
import { variantWithId } from "../../src/games/game.ts";
import { playOut } from "../../src/games/transcript.ts";
import { sum } from "../../src/util.ts";
import { allThrows, scripted } from "./fixtures.ts";

const THROWS = allThrows(5);

const play = (target: number, throws: string) =>
  playOut(
    variantWithId(fiveDice, "classic"),
    { target },
    { names: ["Giulia", "David"], dice: scripted(throws) },
  );

test.each([
  ["five of a kind", 6, /(.)\1{4}/, () => 50],
  ["full house", 300, /(.)\1\1(?!\1)(.)\2|(.)\3(?!\3)(.)\4\4/, () => 25],
  ["four of a kind", 150, /(.)\1{3}/, sum],
  ["three of a kind", 1200, /(.)\1\1/, sum],
  ["nothing", 6120, /^(?!.*(.)\1\1)/, () => 0],
])("%s is %i of the 7,776 throws", (hand, count, shape, score) => {
  const throws = THROWS.filter((dice) => handOf(dice) === hand);
  expect(throws).toHaveLength(count);
  expect(throws.filter((dice) => !shape.test(dice.toSorted((a, b) => a - b).join("")))).toEqual([]);
  expect(throws.map(scoreOf)).toEqual(throws.map(score));
});

test("the round in which the target is reached is played out, word for word", () => {
  expect(play(17, "22256 66655")).toBe(`Round 1
Giulia rolled: 2 2 2 5 6
Giulia has three of a kind: score 17, total 17
David rolled: 6 6 6 5 5
David has full house: score 25, total 25

David won the game!
`);
});

test.each([
  [50, "11111 12345", "Giulia"],
  [51, "11111 22233, 12345 66666", "David"],
  [50, "11111 66666", "Giulia and David"],
])("to %i, the throws %s are won by %s", (target, throws, winners) => {
  expect(play(target, throws)).toContain(`\n\n${winners} won the game!\n`);
});
