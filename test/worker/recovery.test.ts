import { expect, test } from "vitest";
import { PASSING } from "./faults.ts";
import { buttonsOf, intercepted, MINUTE, must, openDiscord, PEOPLE, SECOND, textOf } from "./harness.ts";
import { sitTogether } from "./playing.ts";

const { ana, ben } = PEOPLE;

test("a rematch whose table never opened can be asked for again", async () => {
  const world = await openDiscord();
  await world.type(ana, "/mexico 10 5");
  await world.playOut();
  await world.wait(MINUTE);
  const result = world.board();
  const { TABLES } = world.env;
  const failed = world.pressOf(ana, "Rematch");
  world.env.TABLES = intercepted(TABLES, async (call, name) => {
    if (name === failed.id) throw new Error("Network connection lost.");
    return call();
  });
  await world.ticking(world.send(failed));
  await world.finishWork();
  world.env.TABLES = TABLES;
  await world.wait(MINUTE);
  expect(textOf(await world.press(ana, "Rematch", result))).toContain("game 2");
});

test("a turn's clock stops while the board cannot be confirmed", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  await world.press(ana, "Throw");
  await world.wait(8 * SECOND);
  const hold = must(buttonsOf(world.board()).find(({ custom_id }) => custom_id.startsWith("hold")));
  await world.send(world.discord.press(ana, world.board(), hold.custom_id));
  world.fault = PASSING["500"];
  await world.wait(45 * SECOND);
  expect(must(await world.stored()).game.misses[ana.id] ?? 0).toBe(0);
});

test("the end of a run of failures is saved, even if the Worker is then cut off", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  const failures = async () => must(await world.stored()).delivery.retries.board;
  world.fault = PASSING["500"];
  await world.wait(3.6 * SECOND);
  expect(await failures()).toBeDefined();
  world.fault = undefined;
  await world.wait(2 * SECOND);
  world.cutOffWorker();
  expect(await failures()).toBeUndefined();
});
