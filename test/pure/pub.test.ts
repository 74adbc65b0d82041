import { describe, expect, test } from "vitest";
import { seededDice } from "../../src/engine/dice.ts";
import { Match } from "../../src/engine/match.ts";
import { variantWithId } from "../../src/games/game.ts";
import { mexico } from "../../src/games/mexico/index.ts";
import { pubRules as pub, type PubState, throwsLeft } from "../../src/games/mexico/pub.ts";
import { playOut } from "../../src/games/transcript.ts";
import { scripted, SEED } from "./fixtures.ts";

const STAKES = { buyIn: 1000, bet: 500 };
const match = (seats: number, dice: string, stakes = STAKES) => new Match(pub, stakes, seats, scripted(dice));

describe("the worked games", () => {
  test("a chained Mexico doubles the bet once", () => {
    const dice = scripted("6 3 2   21 43 12 52 64   31 55 62 41   32 11");
    const script = {
      names: ["Ana", "Ben", "Cleo"],
      dice,
      moves: "TTTTTS" + "TTSTT" + "TST",
    } as const;
    expect(playOut(variantWithId(mexico, "pub"), STAKES, script)).toBe(`Round 1
Ana rolled for the lead: 6
Ben rolled for the lead: 3
Cleo rolled for the lead: 2
Ana leads
Ana rolled: 2 1
Ana's score is: 21
Ben rolled: 4 3
Ben rolled: 1 2
Ben's score is: 21
Cleo rolled: 5 2
Cleo rolled: 6 4
Cleo's score is: 64
The leader's Mexico doubles the bet
Ana and Ben win this round
Cleo pays 10 into the pot
Cleo is out

Round 2
Ana rolled: 3 1
Ana rolled: 5 5
Ana's score is: 55
Ben rolled: 6 2
Ben rolled: 4 1
Ben's score is: 41
Ana wins this round
Ben pays 5 into the pot

Round 3
Ben rolled: 3 2
Ben's score is: 32
Ana rolled: 1 1
Ana's score is: 11
Ana wins this round
Ben pays 5 into the pot
Ben is out

Ana won the game!
`);
  });

  test("a tie for lowest is thrown off within the round", () => {
    const dice = scripted("4 4  2 5   53  35   62 26   21 65");
    expect(
      playOut(
        variantWithId(mexico, "pub"),
        { buyIn: 500, bet: 500 },
        { names: ["Ana", "Ben"], dice, moves: "TST" },
      ),
    ).toBe(`Round 1
Ana rolled for the lead: 4
Ben rolled for the lead: 4
Ana rolled for the lead: 2
Ben rolled for the lead: 5
Ben leads
Ben rolled: 5 3
Ben's score is: 53
Ana rolled: 3 5
Ana's score is: 53
It's a tie. Roll again!
Ben rolled: 6 2
Ben's score is: 62
Ana rolled: 2 6
Ana's score is: 62
It's a tie. Roll again!
Ben rolled: 2 1
Ben's score is: 21
Ana rolled: 6 5
Ana's score is: 65
Ana pays 5 into the pot
Ana is out

Ben won the game!
`);
  });
});

test.each([
  ["TS", 1],
  ["TTS", 2],
  ["TTT", 3],
])("a leader who plays %s leaves the others %i", (moves, left) => {
  const game = match(3, "611 43 43 43");
  game.replay(moves);
  expect([game.choice?.seat, throwsLeft(game.state as PubState)]).toEqual([1, left]);
});

test("a follower's 21 ends the turn, and neither doubles the bet nor passes the lead", () => {
  const game = match(3, "611 43 53 21 31 32");
  game.replay("TTST");
  expect([game.choice?.seat, throwsLeft(game.state as PubState)]).toEqual([2, 2]);
  game.replay("TT");
  expect(game.rounds).toMatchObject([{ doubled: false, payment: { seat: 2, chips: 500 } }]);
  expect(game.choice).toMatchObject({ seat: 2, playing: [2, 0, 1] });
});

test("a doubled bet takes at most what the loser has, and the seat after them leads", () => {
  const game = match(3, "611 21 31 65", { buyIn: 500, bet: 500 });
  game.replay("TTST");
  expect(game.rounds).toMatchObject([{ doubled: true, payment: { seat: 1, chips: 500 } }]);
  expect(game.choice).toMatchObject({ seat: 2, playing: [2, 0] });
});

test("moves that are illegal are refused, and moves that stop early say so", () => {
  const play = (moves: string) =>
    playOut(variantWithId(mexico, "pub"), STAKES, { names: ["A", "B"], dice: seededDice(SEED), moves });
  expect(play("S")).toMatchObject({ refused: expect.stringContaining("Move 1") });
  expect(play("T")).toContain("The moves end here");
});
