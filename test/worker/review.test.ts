import { expect, test } from "vitest";
import { Match } from "../../src/engine/match.ts";
import { judge } from "../../src/engine/review.ts";
import { heldBy } from "../../src/games/fivedice/race.ts";
import { advise, pubRules, review } from "../../src/games/mexico/pub.ts";
import { positionOf } from "../../src/games/mexico/turn-by-turn.ts";
import { matchOf } from "../../src/table/flow/game.ts";
import { reviewOf } from "../../src/table/flow/review.ts";
import { scripted } from "../pure/fixtures.ts";
import { MINUTE, must, openDiscord, PEOPLE, textOf, type World } from "./harness.ts";
import { canPress, nextTurn, playByButtons, sitTogether } from "./playing.ts";

const { ana, ben, dev } = PEOPLE;

const reviewIn = async (world: World) => reviewOf(must(await world.stored()).game);

/** Ana plays as the house would, and Ben stands on his first throw. */
async function skillAgainstHaste(world: World, hints = false) {
  for (let member = await nextTurn(world); member; member = await nextTurn(world)) {
    const { game } = must(await world.stored());
    const move = member === ana ? must(matchOf(game).choice).best() : canPress(world, "Stand") ? "S" : "T";
    if (hints && member === ana) await world.press(ana, "Hint");
    const name =
      move === "S" ? "stand" : game.setup.game === "mexico" || !canPress(world, "Stand") ? "throw" : "keep";
    const id = [name, world.table(), game.moves.length, ...(name === "keep" ? [heldBy(move)] : [])].join(":");
    await world.send(world.discord.press(member, world.board(), id));
  }
}

test.each(["/fivedice 200", "/mexico 50 5"])(
  "%s names the better player, and tells the other what to do",
  async (command) => {
    const world = await openDiscord();
    await sitTogether(world, command, [ana, ben]);
    await skillAgainstHaste(world);
    expect(textOf(world.board())).toContain("🧠 Best play: Ana");

    const reply = await world.press(ben, "Review");
    expect(reply.private).toBe(true);
    expect(textOf(reply)).toMatch(
      /\*\*Ben\*\* · \*\*[1-9]\d* mistakes?\*\*.*\n-# Mistakes cost \d\d?(\.\d)?% a choice · Luck .\d\d?(\.\d)?% a throw\n### 😬/,
    );
    expect(textOf(reply)).toMatch(/### The others\n\*\*Ana\*\* · \*\*0 mistakes\*\* in \d+ choices/);
    expect(textOf(await world.press(ana, "Review"))).toMatch(
      /^[^😬]*\*\*Ana[^😬]*The others\n\*\*Ben[^😬]*$/u,
    );
    expect(textOf(await world.press(dev, "Review"))).toMatch(/\*\*Ana\*\* · .*\n\*\*Ben\*\* · /);
  },
);

test("a stand on 31 by the leader of two costs what the odds say", () => {
  const match = new Match(pubRules, { buyIn: 2, bet: 1 }, 2, scripted("61 31"));
  match.advance("T");
  const { state, choice } = match;
  const { throwing } = advise(positionOf(state), 31, 1);
  const { cost, best, thrown } = judge(review, state, must(choice), "S", must(state.turn));
  // The other seat loses only a tie, which is half of 2 in 36.
  expect(cost).toBeCloseTo(35 / 36 - throwing, 10);
  expect([best, thrown]).toEqual(["T", undefined]);
});

test("choices after a Hint are counted apart, and only a choice's first Hint is stored", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice 100", [ana, ben]);
  await world.press(ana, "Throw");
  await world.press(ana, "Hint");
  const stored = must(await world.stored());
  expect(stored.game.hintedAt).toBe(1);
  await world.press(ana, "Hint");
  expect(await world.stored()).toEqual(stored);

  await skillAgainstHaste(world, true);
  const [first] = (await reviewIn(world)).seats;
  expect(first?.unhinted).toEqual([]);
  expect(first?.hinted.length).toBeGreaterThan(4);
  expect(textOf(world.board())).not.toContain("Best play");
  expect(textOf(await world.press(ana, "Review"))).toContain("after a Hint");
});

test("the house's moves count for nobody, also in a person's seat", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice 60", [ana, ben]);
  await world.press(ana, "Throw");
  await world.press(ana, "Stand");
  await world.wait(20 * MINUTE);
  expect((await reviewIn(world)).seats.map(({ seat, all }) => [seat, all.length])).toEqual([[0, 2]]);
});

test("a long game reviews its last 200 choices, and says so", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice 700", [ana, ben]);
  await playByButtons(world);
  const choices = (await reviewIn(world)).seats.flatMap(({ all }) =>
    all.filter(({ dice }) => dice.length > 0),
  );
  expect(choices).toHaveLength(200);
  expect(textOf(await world.press(ana, "Review"))).toContain("only the last 200 choices");
});

test("a mistake that was made after a Hint is still shown", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice 60", [ana]);
  await world.press(ana, "Throw");
  await world.press(ana, "Hint");
  await world.press(ana, "Stand");
  await world.wait(20 * MINUTE);
  expect(textOf(await world.press(ana, "Review"))).toMatch(
    /1 mistake\*\* in 1 choice · 1 after a Hint\n.*\n### 😬/,
  );
});
