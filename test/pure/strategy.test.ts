import { describe, expect, test } from "vitest";
import { Match } from "../../src/engine/match.ts";
import { heldDice } from "../../src/engine/rules.ts";
import { STAND, THROW } from "../../src/games/controls.ts";
import { heldBy, scoreOf } from "../../src/games/fivedice/race.ts";
import { defaultVariant } from "../../src/games/game.ts";
import { gameNamed } from "../../src/games/list.ts";
import { advise, openingRisk } from "../../src/games/mexico/pub.ts";
import { getScore, strength } from "../../src/games/mexico/scoring.ts";
import type { LiveVariant } from "../../src/games/variant.ts";
import { en } from "../../src/text/en.ts";
import { sum } from "../../src/util.ts";
import { allThrows, scripted } from "./fixtures.ts";
import * as holds from "../../src/games/fivedice/solver.ts";

const mean = (values: number[]) => sum(values) / values.length;

function remembered<A extends unknown[], R>(compute: (...args: A) => R) {
  const known = new Map<string, R>();
  return (...args: A) => {
    const key = JSON.stringify(args);
    return known.get(key) ?? (known.set(key, compute(...args)).get(key) as R);
  };
}

test("following the Five Dice strategy's moves averages 16.8297 points a turn", () => {
  // Only the moves are taken from the strategy; the points are counted here.
  const afterThrowing = remembered((kept: number[], throwsLeft: number): number =>
    mean(
      allThrows(5 - kept.length).map((thrown) =>
        worth(
          [...kept, ...thrown].toSorted((a, b) => a - b),
          throwsLeft,
        ),
      ),
    ),
  );
  const worth = remembered((dice: number[], throwsLeft: number): number => {
    const { move } = holds.advise(dice, throwsLeft);
    return move === STAND
      ? scoreOf(dice)
      : afterThrowing(heldDice({ dice, held: heldBy(move) }), throwsLeft - 1);
  });
  expect(afterThrowing([], 2).toFixed(4)).toBe("16.8297");
});

describe("the Mexico strategy", () => {
  const SCORES = allThrows(2).map(([first = 0, second = 0]) => getScore(first, second));

  // The whole game tree for three seats, keeping every score, against the strategy's folded positions.
  const standing = (scores: number[], limit: number, score: number, used: number): number[] => {
    const all = [...scores, score];
    if (all.length < 3) return throwing(all, limit || (score === 21 ? 0 : used), 0);
    const lowest = all.map((one) => Number(strength(one) === Math.min(...all.map(strength))));
    return lowest.map((one) => one / sum(lowest));
  };
  const throwing = remembered((scores: number[], limit: number, used: number): number[] => {
    const outcomes = SCORES.map((score) => {
      const stood = standing(scores, limit, score, used + 1);
      const thrown = score === 21 || used + 1 === (limit || 3) ? stood : throwing(scores, limit, used + 1);
      return Number(thrown[scores.length]) < Number(stood[scores.length]) - 1e-12 ? thrown : stood;
    });
    return [0, 1, 2].map((seat) => mean(outcomes.map((risks) => Number(risks[seat]))));
  });

  test("gives a leader the risks that the whole game tree does", () => {
    const leader = { after: 2, lowest: 21, sharing: 0 };
    expect(openingRisk(leader)).toBeCloseTo(Number(throwing([], 0, 0)[0]), 12);
    for (const score of SCORES.filter((one) => one !== 21)) {
      for (const used of [1, 2]) {
        const advice = advise(leader, score, used);
        expect(advice.standing).toBeCloseTo(Number(standing([], 0, score, used)[0]), 12);
        expect(advice.throwing).toBeCloseTo(Number(throwing([], 0, used)[0]), 12);
      }
    }
  });

  test.each([
    [54, 61, STAND],
    [54, 53, THROW],
    [66, 65, THROW],
    [66, 66, STAND],
    [32, 32, THROW],
  ])("last to throw against %i, with %i, plays %s", (lowest, score, move) => {
    expect(advise({ after: 0, limit: 2, lowest, sharing: 1 }, score, 1).move).toBe(move);
  });
});

test.each([
  ["mexico", "61 65", /^Stand on 65: your chance of paying is 25%, against \d+% if you throw again\.$/],
  ["mexico", "61 31", /^Throw again: your chance of paying is \d+%, against 97% if you stand on 31\.$/],
  [
    "fivedice",
    "66612",
    /^Hold 6 6 6 and throw the rest: your chance of winning is \d\d%, and the turn averages 2\d\.\d points\.$/,
  ],
  ["fivedice", "44444", /^Stand on 50: your chance of winning is \d\d%\.$/],
])("a hint for %s after %s gives the house's move", (name, dice, hint) => {
  const game = gameNamed(name);
  const variant = defaultVariant(game, "live") as LiveVariant;
  const match = new Match(variant.rules, { buyIn: 2, bet: 1, target: 200 }, 2, scripted(dice));
  match.advance(THROW);
  const sentence = variant.board.hint(match.state, en);
  expect(sentence).toMatch(hint);
  expect(match.choice?.best() === STAND).toBe(sentence.startsWith("Stand"));
});
