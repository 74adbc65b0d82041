import { runInDurableObject } from "cloudflare:test";
import { expect, test, vi } from "vitest";
import { DAY } from "../../src/util.ts";
import {
  fileOf,
  MINUTE,
  must,
  openDiscord,
  PEOPLE,
  roundsAndLinesOf,
  SECOND,
  slowed,
  tag,
  textOf,
  upTo,
  type World,
} from "./harness.ts";
import { sitTogether, whoseTurn } from "./playing.ts";
import { statsOf } from "./records-of.ts";

const { ana, ben } = PEOPLE;

function exhaust(world: World, table: string) {
  return runInDurableObject(world.stub(table), (_, { storage }) =>
    vi.spyOn(storage.kv, "put").mockImplementation(() => {
      throw new Error("Exceeded allowed rows written in Durable Objects free tier.");
    }),
  );
}

test("a slow table still pings in time, and its game then plays", async () => {
  const world = await openDiscord();
  world.env.TABLES = slowed(world.env.TABLES, 5 * SECOND);
  const first = await world.ticking(world.type(ana, `/mexico 10 5 ${tag(ben)}`));
  expect(first).toMatchObject({ pinged: [ben.id], content: expect.stringContaining("Setting up") });
  await world.finishWork();
  await world.playOut();
  expect(world.text()).toMatch(/dealt you in[^]*Round 1[^]*won the game!/);
});

test("a table that never opens ends in an apology", async () => {
  const world = await openDiscord();
  world.env.TABLES = slowed(world.env.TABLES, 60 * MINUTE);
  await world.ticking(world.type(ana, "/mexico 10 5"));
  await world.finishWork();
  expect(world.text()).toContain("Something went wrong");
});

test("slow presses are answered in time, and take effect afterwards", async () => {
  const world = await openDiscord();
  await world.type(ana, "/fivedice");
  world.env.TABLES = slowed(world.env.TABLES, 5 * SECOND);
  await world.ticking(world.press(ben, "Skip to end"));
  await world.ticking(world.press(ana, "Skip to end"));
  const { id } = await world.ticking(world.press(ana, "Transcript"));
  await world.finishWork();
  await world.wait(5 * SECOND);
  await world.finishWork();
  expect(textOf(must(world.discord.chat.seen(world.place, ben).at(-1)))).toContain(
    "Only this game's players",
  );
  expect(fileOf(world.discord.chat.find(id))).toContain("won the game!");
  expect(world.text()).toContain("won the game!");

  expect(textOf(await world.ticking(world.press(ana, "Rematch")))).toContain("being set up");
  await world.finishWork();
});

test("with storage exhausted, a start gets a private apology", async () => {
  const world = await openDiscord();
  const command = world.discord.command(ana, world.place, "/mexico");
  await exhaust(world, command.id);
  expect(await world.send(command)).toMatchObject({
    private: true,
    content: expect.stringContaining("00:00 UTC"),
  });
});

test("a game waits out exhausted storage, backing off, and loses no round", async () => {
  const world = await openDiscord();
  await world.type(ana, "/fivedice");
  await world.wait(10 * SECOND);
  const put = await exhaust(world, world.table());
  await world.wait(2 * MINUTE);
  expect(world.logs.length).toBeLessThan(10);
  put.mockRestore();
  await world.playOut();
  expect(roundsAndLinesOf(world.messages())).toEqual(upTo(must(await world.stored()).game.roundsShown));
});

test("after a day with a spent quota, every game ends, is recorded and is erased, with nobody touching it", async () => {
  const world = await openDiscord();
  await world.type(ana, `/fivedice ${tag(ben)}`);
  await sitTogether(world, "/mexico 10 5", [ana, ben]);
  await sitTogether(world, "/mexico slow", [ana, ben]);
  await world.wait(11 * SECOND);
  await world.spendQuota();
  await world.wait(DAY + 10 * MINUTE);
  const stages = () =>
    Promise.all([...world.tables].map(async (table) => (await world.stored(table))?.game.stage.name));
  expect(await stages()).toEqual(["finished", "finished", "choosing"]);
  expect((await statsOf(world, ben.id)).careers).toHaveLength(2);
  await world.wait(31 * DAY);
  expect(await stages()).toEqual([undefined, undefined, "cancelled"]);
});

test("a press mends an alarm that a spent quota lost, and the player loses no turn", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  await world.wait(11 * SECOND);
  await world.spendQuota(5 * MINUTE);
  await world.wait(6 * MINUTE);
  await world.press(ben, "Hint");
  await world.wait(20 * SECOND);
  expect(whoseTurn(world)).toBe(ana);
  await world.wait(20 * SECOND);
  expect(whoseTurn(world)).toBe(ben);
});
