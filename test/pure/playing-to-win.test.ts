import { expect, test } from "vitest";
import { walkRace } from "../../bench/harness/exact-race.ts";
import { Match } from "../../src/engine/match.ts";
import { heldDice } from "../../src/engine/rules.ts";
import { STAND } from "../../src/games/controls.ts";
import { chancesByScore } from "../../src/games/fivedice/forecast.ts";
import { adviseToWin, board, holdsRules as holds, planToWin } from "../../src/games/fivedice/holds.ts";
import { heldBy, scoreOf } from "../../src/games/fivedice/race.ts";
import { advise, HOLDS, outlook, scoreChances } from "../../src/games/fivedice/solver.ts";
import { en } from "../../src/text/en.ts";
import { at, range, sum } from "../../src/util.ts";
import { must } from "../reading.ts";
import { allThrows, scripted } from "./fixtures.ts";

const FOR_POINTS = [...scoreChances()];
const HANDS = allThrows(5).filter((dice) => dice.every((die, place) => die >= (dice[place - 1] ?? 1)));

test.each([
  [40, [22, 27, 27], 0],
  [40, [25, 15, 31], 1],
  [40, [44, 19, 30], 1],
  [30, [24, 24, 24, 24], 3],
  [1000, [930, 905], 1],
])(
  "to %i from %j, seat %i values each score short of it as a walk of every total does",
  (target, totals, seat) => {
    const turn = scoreChances();
    const from = walkRace(target, seat, () => turn);
    const chances = chancesByScore({ target, totals, seat });
    for (const [score] of FOR_POINTS.filter(([one]) => at(totals, seat) + one < target))
      expect(chances[score]).toBeCloseTo(from(totals.with(seat, at(totals, seat) + score), seat + 1), 6);
  },
);

test.each([
  [[195, 180], 0.0001],
  [[205, 195, 185], 0.001],
  [[199, 185, 190], 0.02],
])("from %j to 200, a finishing score is valued as against rivals who play to win", (totals, within) => {
  const [target, seat] = [200, totals.findIndex((total) => total < 200)];
  const from = walkRace(target, seat, (now, next) =>
    scoreChances(planToWin({ target, totals: now, seat: next })),
  );
  const chances = chancesByScore({ target, totals, seat });
  for (const score of [10, 15, 20, 25]) {
    const real = from(totals.with(seat, totals[seat] + score), seat + 1);
    expect(Math.abs(chances[score] - real)).toBeLessThan(within);
  }
});

test("ten level seats share the whole chance of a race to 1,000", () => {
  const totals = range(10).map(() => 0);
  const chances = chancesByScore({ target: 1000, totals, seat: 0 });
  expect(sum(FOR_POINTS.map(([score, chance]) => chance * at(chances, score)))).toBeCloseTo(0.1, 8);
});

/** Whether the score can be reached, and whether it can be made sure of, by trying every hold. */
function reach(need: number) {
  const known = new Map<string, { possible: boolean; certain: boolean }>();
  function from(dice: number[], throwsLeft: number): { possible: boolean; certain: boolean } {
    const key = `${throwsLeft} ${dice.toSorted((a, b) => a - b).join("")}`;
    if (known.has(key)) return must(known.get(key));
    const whole = dice.length === 5;
    const stood = whole && scoreOf(dice) >= need;
    const next = whole
      ? (throwsLeft > 0 ? HOLDS : []).map((held) => from(heldDice({ dice, held }), throwsLeft - 1))
      : range(6).map((face) => from([...dice, face + 1], throwsLeft));
    const certain = whole ? next.some((one) => one.certain) : next.every((one) => one.certain);
    known.set(key, { possible: stood || next.some((one) => one.possible), certain: stood || certain });
    return must(known.get(key));
  }
  return from;
}

test.each([5, 9, 14, 20, 25, 26, 30, 50])("needing %i, it keeps a possible win and a certain one", (need) => {
  const from = reach(need);
  const chasing = { target: 200, totals: [210, ...range(8).map(() => 190), 210 - need], seat: 9 };
  const chasingEarly = { target: 200, totals: [210, 210 - need, ...range(8).map(() => 199)], seat: 1 };
  const farAhead = { target: 1000, totals: [1000 - need, 0], seat: 0 };
  for (const [position, kept] of [
    [chasing, "possible"],
    [chasingEarly, "possible"],
    [farAhead, "certain"],
  ] as const) {
    // A seat cannot begin its turn at the target.
    if (at(position.totals, position.seat) >= position.target) continue;
    for (const dice of HANDS) {
      for (const throwsLeft of [1, 2]) {
        const { move } = adviseToWin(position, dice, throwsLeft);
        const after =
          move === STAND ? from(dice, 0) : from(heldDice({ dice, held: heldBy(move) }), throwsLeft - 1);
        expect(after[kept], `${dice.join("")} with ${throwsLeft} left`).toBe(from(dice, throwsLeft)[kept]);
      }
    }
  }
});

test("with the game lost whatever it throws, it plays for points", () => {
  const lost = { target: 200, totals: [220, 100], seat: 1 };
  for (const dice of HANDS) expect(adviseToWin(lost, dice, 2)).toEqual(advise(dice, 2));
  expect(outlook([], 2, planToWin(lost)).points).toBeCloseTo(16.8297, 4);
});

test("needing 30 with 2 2 2 1 1 and a throw left, Hint says to throw", () => {
  const { state } = new Match(holds, { target: 200 }, 2, scripted(""));
  const thrown = { dice: [2, 2, 2, 1, 1], held: 0 };
  const position = {
    ...state,
    target: 200,
    tallies: [180, 176],
    turns: [{ seat: 0, throws: [thrown], score: 25 }],
    turn: { seat: 1, throws: [thrown, thrown], score: 25 },
  };
  expect(board.hint(position, en)).toMatch(/^Hold 2 2 2 and throw the rest: your chance of winning is 3%,/);
});
