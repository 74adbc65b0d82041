import { describe, expect, test } from "vitest";
import { Match } from "../../src/engine/match.ts";
import { judge } from "../../src/engine/review.ts";
import { board, controls, mexen, mexenRules, review, riskOfMove } from "../../src/games/mexico/mexen.ts";
import type { TurnByTurn } from "../../src/games/mexico/turn-by-turn.ts";
import { playOut } from "../../src/games/transcript.ts";
import { en } from "../../src/text/en.ts";
import { scripted } from "./fixtures.ts";

const STAKES = { buyIn: 1500, bet: 500 };

/** The first seat leads. */
function after(dice: string, moves: string, seats = 2) {
  const match = new Match(mexenRules, STAKES, seats, scripted(`6${"1".repeat(seats - 1)} ${dice}`));
  expect(match.replay(moves)).toBe(true);
  return { match, state: match.state as TurnByTurn, choice: match.choice };
}

test("a worked game", () => {
  const dice = scripted("61  51 3 2  31 44 12  13 21 65   53 35 31 62 66");
  expect(playOut(mexen, { buyIn: 1000, bet: 500 }, { names: ["Ana", "Ben"], dice, moves: "T2TT" }))
    .toBe(`Round 1
Ana rolled for the lead: 6
Ben rolled for the lead: 1
Ana leads
Ana rolled: 5 1
Ana held: 1
Ana rolled: 3 1
31 does not count
Ana held: 1
Ana rolled: 2 1
Ana's score is: 21
Ben rolled: 3 1
31 does not count
Ben rolled: 4 4
Ben rolled: 1 2
Ben's score is: 21
Each 21 adds a bet: the round costs 3 bets
It's a tie. Roll again!
Ana rolled: 1 3
31 does not count
Ana rolled: 2 1
Ana's score is: 21
Ben rolled: 6 5
Ben's score is: 65
Ben pays 10 into the pot
Ben is out

Ana won the game!
`);
});

test.each([
  ["43", "T", "ST"],
  ["15", "T", "ST1"],
  ["52", "T", "ST2"],
  ["22", "T", "ST12"],
  ["15 4", "T1", "ST"],
  ["15 1", "T1", "ST2"],
  ["31 13 51", "T", "ST2"],
])("after the dice %s and the moves %s, the moves are %s", (dice, moves, legal) => {
  expect(after(dice, moves).choice.moves.join("")).toBe(legal);
});

test.each([
  ["21 65", "TT", 1000],
  ["65 21", "TST", 1000],
  ["11 65", "TST", 500],
  ["65 65 21 32", "TST", 500],
])("with the dice %s and the moves %s, the loser pays %i and leads", (dice, moves, chips) => {
  const { match, choice } = after(dice, moves);
  expect(match.rounds).toMatchObject([{ payment: { seat: choice.seat, chips } }]);
});

test("the Keep buttons are always there, and keep the die with their face", () => {
  const { choice } = after("15 1", "T1");
  const [keeps] = controls.buttons(choice, 0, en);
  expect(keeps.map(({ label, disabled }) => [label, disabled])).toEqual([
    ["Keep 1", false],
    ["Keep 2", true],
  ]);
  expect(keeps.map((keep) => controls.press(keep, choice, 0, false))).toMatchObject([
    { move: "2" },
    { refusalCode: "unknownButton" },
  ]);
});

test("the hint weighs each move once", () => {
  expect(board.hint(after("51", "T").state, en)).toMatch(
    /^Best to keep 1: .* 55.*, against 7[34].*\(stand\) and 58.*\(throw both\)\.$/,
  );
  expect(board.hint(after("11", "T").state, en).match(/keep 1/g)).toHaveLength(1);
});

test("a 31 on the way changes neither a throw's luck nor its cost", () => {
  const judged = (dice: string) => {
    const { match, state, choice } = after(`51 ${dice}`, "T");
    match.advance("2");
    const { cost, thrown } = judge(review, state, choice, "2", match.state.turn);
    return [cost, thrown.luck];
  };
  expect(judged("3 3 1")).toEqual(judged("1"));
  expect(judged("1")[1]).toBeGreaterThan(0);
});

describe("the chance of paying", () => {
  test.each([
    ["", "", "T", { T: 0.40602 }],
    ["51", "T", "2", { 2: 0.55269, T: 0.580903, S: 0.735294 }],
    ["61", "T", "S", { S: 0.5 }],
    ["43 63 42", "TTST", "T", { T: 0.617647, 2: 0.666667 }],
  ])("for two, after the dice %j and the moves %j", (dice, moves, best, risks) => {
    const { state, choice } = after(dice, moves);
    for (const [move, risk] of Object.entries(risks)) expect(riskOfMove(state, move)).toBeCloseTo(risk, 6);
    expect(choice.best()).toBe(best);
  });

  /** Every seat's chance of paying, by trying each move with each fall of the dice. It shares no code with the solver. */
  function bruteForce(seats: number) {
    const faces = [1, 2, 3, 4, 5, 6];
    const rank = (a: number, b: number) =>
      a + b === 3 ? 1000 : a === b ? 100 * a : 10 * Math.max(a, b) + Math.min(a, b);
    const known = new Map<string, number[]>();
    function stand(ranks: number[], limit: number) {
      if (ranks.length < seats) return roll(ranks, limit, 0, 0);
      const lowest = Math.min(...ranks);
      return ranks.map((one) => (one === lowest ? 1 / ranks.filter((other) => other === lowest).length : 0));
    }
    function roll(ranks: number[], limit: number, used: number, kept: number): number[] {
      const key = [ranks, limit, used, kept].join(" ");
      if (known.has(key)) return known.get(key);
      const seat = ranks.length;
      const falls = (kept ? [kept] : faces)
        .flatMap((a) => faces.map((b) => [a, b]))
        .filter(([a, b]) => rank(a, b) !== 31);
      const ends = falls.map(([a, b]) => {
        const options = [stand([...ranks, rank(a, b)], seat === 0 ? used + 1 : limit)];
        if (used + 1 < limit && a + b !== 3)
          for (const keep of [0, ...(kept ? [b] : [a, b]).filter((face) => face <= 2)])
            options.push(roll(ranks, limit, used + 1, keep));
        return options.reduce((best, option) => (option[seat] < best[seat] - 1e-12 ? option : best));
      });
      known.set(
        key,
        ends[0].map((_, one) => ends.reduce((total, end) => total + end[one], 0) / ends.length),
      );
      return known.get(key);
    }
    return roll;
  }

  test("for three agrees with a brute force", () => {
    const roll = bruteForce(3);
    const positions: [string, string, string, Parameters<typeof roll>][] = [
      ["", "", "T", [[], 3, 0, 0]],
      ["51", "T", "2", [[], 3, 1, 1]],
      ["43 43 62", "TTT", "T", [[62], 3, 0, 0]],
      ["43 43 62 25", "TTTT", "1", [[62], 3, 1, 2]],
      ["43 21 41", "TTT", "2", [[1000], 2, 1, 1]],
      ["43 54 32 54", "TTSTT", "T", [[54, 54], 2, 0, 0]],
    ];
    for (const [dice, moves, move, position] of positions)
      expect(riskOfMove(after(dice, moves, 3).state, move)).toBeCloseTo(
        roll(...position)[position[0].length],
        10,
      );
  });
});
