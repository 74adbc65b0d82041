import { describe, expect, test } from "vitest";
import { seededDice, seededLuck } from "../../src/engine/dice.ts";
import { Match } from "../../src/engine/match.ts";
import { mexico } from "../../src/games/mexico/index.ts";
import { ANNOUNCE, houseMove, LIFT } from "../../src/games/mexico/mia-house.ts";
import { chanceOf, leadersChance, NOTHING, ranksAbove, TOP } from "../../src/games/mexico/mia-solver.ts";
import { SCORES } from "../../src/games/mexico/scoring.ts";
import { mia } from "../../src/games/mexico/mia-view.ts";
import { miaRules, rankOf } from "../../src/games/mexico/mia.ts";
import { playOut } from "../../src/games/transcript.ts";
import { en } from "../../src/text/en.ts";
import { range, sum } from "../../src/util.ts";
import { orderOf, scripted, sha256 } from "./fixtures.ts";

const says = (score: number) => `T${ANNOUNCE[rankOf(score)]}`;

/** Seat 0 leads. */
function played(dice: string, moves: string, lives = 3) {
  const match = new Match(miaRules, { buyIn: lives, bet: 1 }, 3, scripted(`611 ${dice}`));
  expect(match.replay(moves)).toBe(true);
  return match;
}

describe("the rules", () => {
  test.each([
    ["a lifted lie costs the announcer", "43", `${says(54)}L`, [2, 3, 3], 0],
    ["a lifted truth costs the lifter", "54", `${says(54)}L`, [3, 2, 3], 1],
    ["dice that are better than announced are no lie", "11", `${says(65)}L`, [3, 2, 3], 1],
    ["only the last cup counts", "31 66", `${says(54)}${says(66)}L`, [3, 3, 2], 2],
    ["giving up costs one, true or not", "31", `${says(21)}G`, [3, 2, 3], 1],
    ["a true 21 costs the lifter two", "12", `${says(21)}L`, [3, 1, 3], 1],
    ["a 21 that was announced as less costs one", "12", `${says(66)}L`, [3, 2, 3], 1],
    ["a false 21 costs the announcer one", "66", `${says(21)}L`, [2, 3, 3], 0],
  ])("%s, who leads next", (_, dice, moves, tallies, leader) => {
    const { state, choice } = played(dice, moves);
    expect([state.tallies, choice?.seat]).toEqual([tallies, leader]);
  });

  test("nobody pays more than they have, and the next seat leads for someone who is out", () => {
    const { state, choice } = played("12", `${says(21)}L`, 1);
    expect([state.tallies, choice?.seat, choice?.playing]).toEqual([[1, 0, 1], 2, [2, 0]]);
  });

  test("a leader can only throw, a look rules out Lift, and nobody throws against 21", () => {
    expect(played("", "").choice?.moves).toEqual(["T"]);
    expect(played("31", says(55)).choice?.moves).toEqual(["T", "L"]);
    expect(played("31 31", `${says(55)}T`).choice?.moves).toEqual(["t", "u"]);
    expect(played("31", says(21)).choice?.moves).toEqual(["G", "L"]);
  });
});

test.each(["mia", "MIA", "bluff", "meiern", "mäxchen", "Ma\u0308xchen", "maexchen"])(
  "%s asks for Mia",
  (word) => {
    expect(orderOf(mexico, `15 5 ${word}`).setup).toMatchObject({ mode: "live", rules: "mia" });
    expect(orderOf(mexico, `slow ${word}`).setup).toMatchObject({ mode: "slow", rules: "mia" });
  },
);

describe("the house", () => {
  test.each([
    [1, 1, 0.647939],
    [2, 1, 0.853921],
    [1, 2, 0.249964],
    [2, 2, 0.574296],
    [3, 3, 0.5538],
    [5, 5, 0.538743],
  ])("with %i lives against %i, the leader wins %f", (lives, others, chance) => {
    expect(leadersChance(lives, others)).toBeCloseTo(chance, 6);
  });

  /** How often the house makes each move, read from the house itself: its moves are runs of luck from 0 to 1. */
  function mixOf(seen: Parameters<typeof houseMove>[0]) {
    const shares = new Map<string, number>();
    const split = (from: number, to: number) => {
      const move = houseMove(seen, from);
      const isOneRun = to - from < 1 / 16 && move === houseMove(seen, to - 1e-13);
      if (isOneRun || to - from < 1e-7) return void shares.set(move, (shares.get(move) ?? 0) + to - from);
      split(from, (from + to) / 2);
      split((from + to) / 2, to);
    };
    split(0, 1);
    return shares;
  }

  const known = new Map<string, number>();
  function once(key: unknown[], work: () => number) {
    const value = known.get(key.join()) ?? work();
    known.set(key.join(), value);
    return value;
  }

  // The chance of a player who knows the house's mixes, and always makes the best reply.

  function whenAnnouncing(mine: number, its: number, toBeat: number): number {
    if (mine <= 0) return 0;
    return once(["announcing", mine, its, toBeat], () => {
      const outcomes = ranksAbove(toBeat).map((rank) => {
        const seen = {
          players: 2,
          lives: its,
          nextLives: mine,
          toBeat: rank,
          announcer: { lives: mine, toBeat },
        };
        const lift = mixOf(seen).get(LIFT) ?? 0;
        const believed =
          rank === TOP ? whenListening(mine, its - 1, NOTHING) : whenListening(mine, its, rank);
        return (own: number) =>
          (1 - lift) * believed +
          lift *
            (own < rank
              ? whenAnnouncing(mine - 1, its, NOTHING)
              : whenListening(mine, its - (rank === TOP ? 2 : 1), NOTHING));
      });
      return sum(
        ranksAbove(NOTHING).map((own) => chanceOf(own) * Math.max(...outcomes.map((of) => of(own)))),
      );
    });
  }

  function whenListening(mine: number, its: number, toBeat: number): number {
    if (its <= 0) return 1;
    return once(["listening", mine, its, toBeat], () => {
      const seen = {
        players: 2,
        lives: its,
        nextLives: mine,
        toBeat,
        announcer: { lives: mine, toBeat: NOTHING },
      };
      const mixes = ranksAbove(NOTHING).map((own) => mixOf({ ...seen, own }));
      return sum(
        ranksAbove(toBeat).map((rank) => {
          const chances = mixes.map((mix, own) => chanceOf(own) * (mix.get(ANNOUNCE[rank]) ?? 0));
          const [lies, truths] = [sum(chances.slice(0, rank)), sum(chances.slice(rank))];
          const lifting =
            lies * whenListening(mine, its - 1, NOTHING) +
            truths * whenAnnouncing(mine - (rank === TOP ? 2 : 1), its, NOTHING);
          const believing =
            rank === TOP ? whenAnnouncing(mine - 1, its, NOTHING) : whenAnnouncing(mine, its, rank);
          return Math.max(lifting, (lies + truths) * believing);
        }),
      );
    });
  }

  test.each([
    [1, 1],
    [2, 1],
    [1, 3],
    [3, 3],
    [5, 5],
  ])("the exact best reply with %i lives against its %i gains nothing", (mine, its) => {
    expect(whenAnnouncing(mine, its, NOTHING)).toBeCloseTo(leadersChance(mine, its), 4);
    expect(whenListening(mine, its, NOTHING)).toBeCloseTo(1 - leadersChance(its, mine), 4);
  });

  test("wins against itself as often as it is solved to", () => {
    const leaderWins = range(4000).filter((number) => {
      const seed = sha256(`${number}`);
      const match = new Match(miaRules, { buyIn: 1, bet: 1 }, 2, seededDice(seed), seededLuck(seed));
      const leader = match.choice?.seat;
      match.housePlays();
      return match.state.winners[0] === leader;
    });
    expect(Math.abs(leaderWins.length / 4000 - leadersChance(1, 1))).toBeLessThan(0.025);
  });

  test("at a larger table lies only a little, and never gives up its last life", () => {
    const moves = (...game: Parameters<typeof played>) =>
      new Set(range(300).map((luck) => played(...game).choice?.best(luck / 300)));
    expect(moves("32", "T")).toEqual(new Set([32, 41, 42, 43].map((score) => ANNOUNCE[rankOf(score)])));
    expect(moves("31 31", `${says(53)}T`)).toEqual(
      new Set([54, 61, 62].map((score) => ANNOUNCE[rankOf(score)])),
    );
    expect(moves("31", says(21), 1)).toEqual(new Set(["L"]));
  });

  test("answers alike whatever is under the cup", () => {
    const answers = (dice: string) => range(50).map((luck) => played(dice, says(22)).choice?.best(luck / 50));
    expect(new Set(answers("31"))).toEqual(new Set(["T", "L"]));
    expect(answers("22")).toEqual(answers("31"));
  });
});

test("Hint's odds are those of real throws", () => {
  const dice = seededDice(sha256("hint"));
  const thrown = range(20_000).map(() => rankOf(Number([dice(), dice()].toSorted((a, b) => b - a).join(""))));
  const from = (rank: number) => (100 * thrown.filter((one) => one >= rank).length) / thrown.length;
  const expectHint = (cups: string, moves: string, ranks: number[]) => {
    const hint = mia.kind === "live" ? mia.board.hint(played(cups, moves).state, en) : "";
    const shown = Array.from(hint.matchAll(/(\d+)%/g), ([, figure]) => Number(figure));
    expect(shown.map((figure, index) => Math.abs(figure - from(ranks[index])) < 1.5)).toEqual(
      ranks.map(() => true),
    );
  };
  expectHint("", "", [rankOf(61)]);
  for (const [rank, score] of SCORES.entries()) {
    expectHint("31", says(score), rank < TOP ? [rank, rank + 1] : [rank]);
    expectHint(String(score), "T", [rank + 1]);
    if (rank < TOP) expectHint("31 31", `${says(score)}T`, [rank + 1]);
  }
});

test("the terminal shows every cup", () => {
  const script = { names: ["A", "B"], dice: scripted("61 31 25"), moves: `${says(43)}${says(54)}L` };
  expect(playOut(mia, { buyIn: 500, bet: 500 }, script)).toContain(
    "A rolled: 3 1\nA announces 43\nB rolled: 2 5\nB announces 54\nA lifts the cup: it is 52\nB pays 5 into the pot",
  );
});
