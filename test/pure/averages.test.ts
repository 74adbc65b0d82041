import { expect, test } from "vitest";
import { scoreOf } from "../../src/games/fivedice/race.ts";
import { classicRules as classic } from "../../src/games/mexico/classic.ts";
import { range, sum } from "../../src/util.ts";
import { allThrows, scripted } from "./fixtures.ts";

const SCORES = allThrows(5).map(scoreOf);

test("five dice average 10475/2592 points", () => {
  expect(sum(SCORES) * 2592).toBe(10475 * SCORES.length);
});

test("five players to 200 take 36.213 rounds and share 0.212% of wins", () => {
  const chances = range(51).map((score) => SCORES.filter((one) => one === score).length / SCORES.length);
  // One player's chance of each total that is still short of the target.
  let short = [1];
  let rounds = 0;
  let soleWins = 0;
  while (sum(short) > 1e-6) {
    rounds += sum(short) ** 5;
    const next = range(250).map((total) =>
      sum(chances.map((chance, score) => chance * (short[total - score] ?? 0))),
    );
    soleWins += sum(
      next.map((chance, total) => (total < 200 ? 0 : 5 * chance * sum(next.slice(0, total)) ** 4)),
    );
    short = next.slice(0, 200);
  }
  expect(rounds).toBeCloseTo(36.213, 3);
  expect(100 * (1 - soleWins)).toBeCloseTo(0.212, 3);
});

test.each([
  [10, 2.634],
  [25, 7.944],
])("two-player Mexico at %i and 5 averages %f rounds", (buyIn, average) => {
  const throws = allThrows(4).map((dice) => dice.join(""));
  const known = new Map<string, number>();
  function roundsLeft(state: ReturnType<typeof classic.start>): number {
    if (state.winners.length > 0) return 0;
    const key = state.tallies.join();
    const found = known.get(key);
    if (found !== undefined) return found;
    // A tie leads back to the same position, so it is solved for instead of followed.
    const onward = throws
      .map((dice) => classic.play(state, scripted(dice), "T").state)
      .filter(({ tallies }) => tallies.join() !== key);
    const rounds = (throws.length + sum(onward.map(roundsLeft))) / onward.length;
    known.set(key, rounds);
    return rounds;
  }
  expect(roundsLeft(classic.start({ buyIn: buyIn * 100, bet: 500 }, 2, scripted("")))).toBeCloseTo(
    average,
    3,
  );
});
