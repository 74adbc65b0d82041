import { expect, test } from "vitest";
import { gameNamed } from "../../src/games/list.ts";
import { act, openGame } from "../../src/table/flow/advance.ts";
import { matchOf } from "../../src/table/flow/game.ts";
import { passTurn } from "../../src/table/flow/turns.ts";
import { orderOf, SEED } from "./fixtures.ts";

test("coming back from autopilot leaves another player's clock alone", () => {
  const ana = { id: "1", name: "Ana" };
  const ben = { id: "2", name: "Ben", moderator: false };
  const { setup } = orderOf(gameNamed("fivedice"), "live");
  const lobby = openGame(
    { setup, starter: ana, people: [ana], ping: false },
    SEED,
    { step: 2000, turn: 30_000 },
    0,
  );
  const game = passTurn({ ...lobby, seats: [ana, ben], misses: { [ben.id]: 2 } }, 0);
  expect(matchOf(game).choice?.seat).toBe(0);
  expect(act(game, { kind: "back" }, ben, 20_000)).toMatchObject({
    misses: { [ben.id]: 0 },
    stage: { dueAt: 30_000 },
  });
});
