import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "../../src/util.ts";
import type { ChatMessage } from "../../tools/standin/chat.ts";
import { buttonsOf, textOf } from "../../tools/standin/reading.ts";
import { PEOPLE, PLACES } from "../../tools/standin/world.ts";
import { labelsOf, must, upTo } from "../reading.ts";
import { cardOf, isResult, playDailyBy, tapDaily } from "./daily-playing.ts";
import { posts, when } from "./faults.ts";
import { failing, openDiscord, slowed, type World } from "./harness.ts";

const { ana, ben } = PEOPLE;

const open = async () => {
  const world = await openDiscord();
  return { world, board: await world.type(ana, "/dice daily") };
};
const pressAt = (world: World, board: ChatMessage, place: number) =>
  world.discord.press(ana, board, must(buttonsOf(board)[place]).custom_id);
const resumed = async (world: World) => textOf(await world.type(ana, "/dice daily"));

test("everyone in a server gets the same dice in private, and other dice the next day", async () => {
  const world = await openDiscord();
  const dice = await playDailyBy(world, ana, "Throw");
  expect(dice).toHaveLength(10);
  expect(await playDailyBy(world, ben, "Throw")).toEqual(dice);
  expect(world.messages()).toEqual([]);
  await world.wait(DAY);
  expect(await playDailyBy(world, ana, "Throw")).not.toEqual(dice);
  expect(cardOf(world.lastSeenBy(ana))).toContain("**2 days** running");
});

test("a DM has a daily of its own", async () => {
  const world = await openDiscord();
  const inServer = await playDailyBy(world, ana);
  world.place = PLACES.pair;
  const inDm = await playDailyBy(world, ana);
  expect(inDm).toHaveLength(5);
  expect(inDm).not.toEqual(inServer);
});

test("the command resumes an attempt after a restart, beside what the last turn scored", async () => {
  const { world } = await open();
  const second = textOf(await tapDaily(world, ana, "Stand"));
  expect(second).toMatch(/Last turn[^]+Turn 2 of 5/);
  await expect(runInDurableObject(world.club(), (_, state) => state.abort())).rejects.toThrow();
  expect(await resumed(world)).toBe(second);
});

test("nothing gives a second attempt", async () => {
  const world = await openDiscord();
  await playDailyBy(world, ana);
  expect(await playDailyBy(world, ana)).toEqual([]);
  await world.club().deleteRecord(ana.id, "server");
  expect(labelsOf(await world.type(ana, "/dice daily"))).not.toContain("Stand");
});

test("yesterday's attempt can be finished until 00:15, and only then is its seed shown", async () => {
  const world = await openDiscord();
  await world.wait(DAY - (Date.now() % DAY) - MINUTE);
  await world.type(ana, "/dice daily");
  await world.type(ben, "/dice daily");
  await world.wait(15 * MINUTE);
  for (const _ of upTo(5)) await tapDaily(world, ana, "Stand");
  expect(isResult(world.lastSeenBy(ana))).toBe(true);
  await playDailyBy(world, ana);
  expect(labelsOf(world.lastSeenBy(ana))).toEqual(["Share"]);
  await world.wait(MINUTE + SECOND);
  expect(textOf(await tapDaily(world, ben, "Stand"))).not.toContain("Turn 2");
  expect(await resumed(world)).toContain("Yesterday: Ana");
  expect(textOf(await tapDaily(world, ana, "Yesterday's dice"))).toMatch(/fivedice daily --seed \w{64}/);
});

test.for([
  ["at once on the redrawn board", 0, 300],
  ["impatiently, just as a slow board is redrawn", 1500, 200],
] as const)("a second tap that lands %s plays no move", async ([, delay, gap]) => {
  const { world, board } = await open();
  world.doubleTaps = true;
  await world.wait(2 * SECOND);
  const first = world.pressOf(ana, "Stand", board);
  await world.wait(delay);
  await world.send(first);
  await world.wait(gap);
  await tapDaily(world, ana, "Stand");
  expect(await resumed(world)).toContain("Turn 2 of 5");
});

test("holds that arrive after their Throw, and out of order, still count", async () => {
  const { world, board } = await open();
  world.doubleTaps = true;
  const taps = [];
  await world.wait(2 * SECOND);
  for (const place of [0, 3, 5]) {
    await world.wait(150);
    taps.push(pressAt(world, board, place));
  }
  const [first, fourth, thrown] = taps;
  const throwing = world.discord.send(must(thrown));
  await scheduler.wait(20);
  for (const hold of [fourth, first]) await world.discord.send(must(hold));
  await world.ticking(throwing);
  const after = await world.type(ana, "/dice daily");
  expect(textOf(after)).toContain("1 throw left");
  expect(
    buttonsOf(after)
      .slice(0, 5)
      .map(({ style }) => style === 1),
  ).toEqual([true, false, false, true, false]);
});

test("a hold is shown but not stored, and an old board is redrawn without a move", async () => {
  const { world, board } = await open();
  await world.send(pressAt(world, board, 0));
  expect(textOf(world.lastSeenBy(ana))).toContain("Holding");
  expect(await resumed(world)).not.toContain("Holding");
  const current = textOf(await tapDaily(world, ana, "Stand"));
  const { message } = await world.discord.send(world.pressOf(ana, "Stand", board));
  expect(textOf(message)).toBe(current);
});

test("Share posts one card without dice or pings, and its Play opens the daily", async () => {
  const world = await openDiscord();
  await playDailyBy(world, ana);
  const first = world.lastSeenBy(ana);
  const second = await world.type(ana, "/dice daily");
  for (const result of [first, second]) await tapDaily(world, ana, "Share", result);
  expect(world.messages()).toHaveLength(1);
  expect(world.text()).toMatch(/Ana[^]+(🟩|🟨|🟥){5}/u);
  expect(world.text()).not.toMatch(/`|<@|\w{64}/);
  expect(textOf(await tapDaily(world, ben, "Play", world.board()))).toContain("Turn 1 of 5");
  expect(world.messages()).toHaveLength(1);
});

test("a share that Discord refuses, or would keep private, is explained in private and not used up", async () => {
  const world = await openDiscord();
  await playDailyBy(world, ana);
  const { place } = world;
  world.place = { ...place, install: "restricted" };
  await world.type(ana, "/dice daily");
  expect(textOf(await tapDaily(world, ana, "Share"))).toContain("cannot post your card");
  world.place = place;
  const result = await world.type(ana, "/dice daily");
  world.fault = when(posts, () => failing(403, 50013), 1);
  expect(textOf(await tapDaily(world, ana, "Share", result))).toContain("could not be posted");
  expect(world.messages()).toEqual([]);
  world.env.CLUBS = slowed(world.env.CLUBS, 3 * SECOND);
  await tapDaily(world, ana, "Share", result);
  expect(world.messages()).toHaveLength(1);
});
