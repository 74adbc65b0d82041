import { expect, test } from "vitest";
import { seededDice } from "../../src/engine/dice.ts";
import { variantWithId } from "../../src/games/game.ts";
import { mexico } from "../../src/games/mexico/index.ts";
import { canPlay, diceRoll, getScore, getWinner, playOneRound } from "../../src/games/mexico/scoring.ts";
import { playOut } from "../../src/games/transcript.ts";
import { en } from "../../src/text/en.ts";
import { explain } from "../../src/text/refusal.ts";
import { range } from "../../src/util.ts";
import { allThrows, scripted, sha256 } from "./fixtures.ts";

const TWO = ["Giulia", "David"];
const THREE = [...TWO, "Marta"];
const BEST_FIRST = [21, 66, 55, 44, 33, 22, 11, 65, 64, 63, 62, 61, 54, 53, 52, 51, 43, 42, 41, 32, 31];

function play(buyIn: number, bet: number, dice: () => number, names = TWO) {
  const stakes = { buyIn: buyIn * 100, bet: bet * 100 };
  const refusal = mexico.setup.check?.(stakes, names.length, "classic");
  return refusal
    ? explain(refusal, en)
    : (playOut(variantWithId(mexico, "classic"), stakes, { names, dice }) as string);
}

const outcomes = (text: string) =>
  text.split("\n").filter((line) => !/^$|^Round|rolled:|score is:/.test(line));

test("diceRoll draws one die", () => {
  const dice = scripted("36");
  expect([diceRoll(dice), diceRoll(dice)]).toEqual([3, 6]);
});

test("getScore puts the higher die first in all 36 throws", () => {
  for (const [first = 0, second = 0] of allThrows(2)) {
    expect(getScore(first, second)).toBe(Number(first > second ? `${first}${second}` : `${second}${first}`));
  }
});

test("playOneRound throws two dice once", () => {
  expect(playOneRound(1, scripted("45"))).toEqual({
    seat: 1,
    throws: [{ dice: [4, 5], held: 0 }],
    score: 54,
  });
});

test("getWinner ranks every pair of scores, and equal scores tie", () => {
  for (const [mine, first] of BEST_FIRST.entries()) {
    for (const [theirs, second] of BEST_FIRST.entries()) {
      const turns = [first, second].map((score, seat) => ({ seat, throws: [], score }));
      expect(getWinner(turns), `${first} v ${second}`).toEqual(
        mine === theirs ? [0, 1] : [mine < theirs ? 0 : 1],
      );
    }
  }
});

test.each([
  [1000, 200, true],
  [200, 200, true],
  [30, 10, true],
  [300, 200, false],
  [-500, 500, false],
  [0, 500, false],
  [1000, 0, false],
  [1000, -500, false],
])("canPlay(%i, %i) is %s", (buyIn, bet, allowed) => {
  expect(canPlay(buyIn, bet)).toBe(allowed);
});

test.each([
  [3, 2],
  [-5, 5],
])("a game refuses %i and %i without a throw", (buyIn, bet) => {
  expect(play(buyIn, bet, scripted(""))).toContain("Insufficient funds. The game cannot be played.");
});

test.each([
  ["52 12, 44 56, 55 11", ["David", "Giulia", "Giulia"], "Giulia"],
  ["52 35, 31 44", ["David", "David"], "David"],
])("at 10 and 5, the throws %s", (throws, takers, winner) => {
  expect(outcomes(play(10, 5, scripted(throws)))).toEqual([
    ...takers.map((name) => `${name} wins this round`),
    `${winner} won the game!`,
  ]);
});

test("a game with a tie, word for word", () => {
  expect(play(2, 2, scripted("34 43, 12 24"))).toBe(`Round 1
Giulia rolled: 3 4
Giulia's score is: 43
David rolled: 4 3
David's score is: 43
It's a tie. Roll again!

Round 2
Giulia rolled: 1 2
Giulia's score is: 21
David rolled: 2 4
David's score is: 42
Giulia wins this round

Giulia won the game!
`);
});

test.each([
  ["a shared best score", "66 31 66, 21 31", ["Giulia and Marta win this round"]],
  ["a tie-break among part of the table", "66 31 13, 41 65, 21 31", ["It's a tie. Roll again!"]],
])("three players and %s", (_, throws, opening) => {
  expect(outcomes(play(5, 5, scripted(throws), THREE))).toEqual([
    ...opening,
    "David pays 5 into the pot",
    "David is out",
    "Giulia wins this round",
    "Marta pays 5 into the pot",
    "Marta is out",
    "Giulia won the game!",
  ]);
});

test("three players at 25 and 5 have 10 to 14 paying rounds", () => {
  const counts = range(300).map(
    (game) => play(25, 5, seededDice(sha256(`${game}`)), THREE).split(" pays ").length - 1,
  );
  expect(new Set(counts)).toEqual(new Set([10, 11, 12, 13, 14]));
});
