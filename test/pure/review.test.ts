import { expect, test } from "vitest";
import { Match } from "../../src/engine/match.ts";
import { gameNamed } from "../../src/games/list.ts";
import { variantOf } from "../../src/setup/setup.ts";
import { newMatch } from "../../src/table/flow/game.ts";
import { bestPlayers, mistakesIn, reviewOf } from "../../src/table/flow/review.ts";
import { reviewReply } from "../../src/table/views/review.ts";
import { sceneOf } from "../../src/table/views/scene.ts";
import { en } from "../../src/text/en.ts";
import { range } from "../../src/util.ts";
import { idOf, orderOf, scripted, stepsOf } from "./fixtures.ts";

/** A finished game in which both stand on every first throw. */
function hastyGame(name: string, typed: string) {
  const { game: finished } = stepsOf(gameNamed(name), "", ["Ana", "Ben"]).at(-1);
  const game = {
    ...finished,
    seats: finished.seats.slice(0, 2),
    setup: orderOf(gameNamed(name), typed).setup,
  };
  const match = newMatch(game);
  while (match.choice) match.advance(match.choice.moves.includes("S") ? "S" : "T");
  return { ...game, moves: match.moves, madeBy: "p".repeat(match.moves.length) };
}

test.each([
  ["mexico", "100 5 pub"],
  ["mexico", "100 5 mexen"],
  ["fivedice", "200 live"],
])("in /%s %s, each reads their own three worst mistakes, and no figure passes a hundred", (name, typed) => {
  const game = hastyGame(name, typed);
  for (const [seat, { unhinted }] of reviewOf(game).seats.entries()) {
    const { description } = reviewReply(sceneOf("1", game, []), idOf(seat)).message.embeds[0];
    const worst = unhinted.toSorted((a, b) => b.cost - a.cost).slice(0, 3);
    const rounds = Array.from(description.matchAll(/😬 Round (\d+)/g), ([, round]) => Number(round));
    expect(rounds).toEqual(worst.map(({ round }) => round));
    expect(description).toMatch(seat === 0 ? /^\*\*Ana.*\n\*\*Ben[^\n]*$/s : /^\*\*Ben.*\n\*\*Ana[^\n]*$/s);
    const figures = Array.from(description.matchAll(/([\d.]+)%/g), ([, figure]) => Number(figure));
    expect(Math.max(...figures)).toBeLessThanOrEqual(100);
    const [, better, chosen] = /\*\*\D*(\d+)%\*\* instead of \D*(\d+)%/.exec(description).map(Number);
    expect(
      Math.abs((name === "mexico" ? chosen - better : better - chosen) - 100 * worst[0].cost),
    ).toBeLessThan(1.5);
  }
});

test.each([
  ["mexico", "pub", "61 43", "T", "Leading · 2 throws left · 1 player to come"],
  ["mexico", "pub", "61 43 51 42", "TTST", "51 to beat · 1 throw left"],
  ["mexico", "mexen", "61 43 51 31 42", "TTST", "51 to beat · 1 throw left"],
  ["fivedice", "live", "66655 12346", "TST", "0 against 25, race to 200 · 2 throws left"],
])("in /%s %s, the dice %s and the moves %s are described as: %s", (name, typed, dice, moves, position) => {
  const { setup } = orderOf(gameNamed(name), typed);
  const { rules, review } = variantOf(setup);
  const match = new Match(rules, setup.stakes, 2, scripted(dice));
  match.replay(moves);
  expect(review.describePosition(match.state, en)).toBe(position);
});

test("a cost too small to matter is no mistake, and shares the best play", () => {
  const seats = [0.00002, 0, 0.02].map((cost, seat) => ({ seat, unhinted: range(5).map(() => ({ cost })) }));
  expect(seats.map(({ unhinted }) => mistakesIn(unhinted).length)).toEqual([0, 0, 5]);
  expect(bestPlayers({ seats })).toEqual([0, 1]);
});
