import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { playDailyBy } from "./daily-playing.ts";
import {
  DAY,
  failing,
  labelsOf,
  MINUTE,
  openDiscord,
  PEOPLE,
  PLACES,
  SECOND,
  tag,
  textOf,
  upTo,
  type World,
} from "./harness.ts";
import { endGame, sitTogether } from "./playing.ts";

const { ana, ben, cleo, mo } = PEOPLE;
const HOUR = 60 * MINUTE;

async function listFor(world: World, member = ana) {
  const list = await world.type(member, "/dice games");
  expect(list.private).toBe(true);
  return textOf(list);
}

test("it lists my turn first, with a link to each board and how long it has waited", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice slow", [ben, ana]);
  await world.wait(2 * DAY);
  const theirs = world.board();
  await sitTogether(world, "/fivedice slow", [ana, ben]);
  await world.wait(3 * HOUR);
  const mine = world.board();
  await world.type(cleo, "/mexico slow");
  await world.wait(SECOND);

  const link = (id: string) => `(https://discord.com/channels/${world.place.guild}/${world.place.id}/${id})`;
  expect((await listFor(world)).split("\n").slice(2, 7)).toEqual([
    `👉 **[Five Dice · slow]${link(mine.id)}**`,
    "-# **Your turn** · for 3 hours",
    `▫️ **[Five Dice · slow]${link(theirs.id)}**`,
    "-# Ben's turn · for 2 days",
    "",
  ]);
});

test("a lobby that never reached the channel is not listed", async () => {
  const world = await openDiscord();
  world.fault = () => failing(404, 10015);
  await world.type(ana, "/mexico slow");
  await world.wait(5 * MINUTE);
  world.fault = undefined;
  expect(await listFor(world)).not.toContain("Lobby");
});

test("a game of Mexen is listed by that name", async () => {
  const world = await openDiscord();
  await world.type(ana, "/mexico mexen slow");
  await world.wait(SECOND);
  expect(await listFor(world)).toContain("[Mexen · slow]");
});

test.each([
  ["a server", PLACES.channel],
  ["a DM", PLACES.pair],
])("in %s, a live game is listed from its invitation to its end", async (_, place) => {
  const world = await openDiscord();
  if (!place.guild) world.place = place;
  await world.type(ana, `/fivedice live ${tag(ben)}`);
  await world.wait(SECOND);
  expect(await listFor(world, ben)).toContain("Lobby, waiting for you");
  await world.press(ben, "Join");
  expect(await listFor(world, ben)).toContain("Ana's turn");
  for (const label of ["Throw", "Stand"]) await world.press(ana, label);
  expect(await listFor(world, ben)).toContain("Your turn");
  await world.wait(30 * MINUTE);
  expect(await listFor(world, ben)).toContain("no game here");
  const keys = await runInDurableObject(world.club(), (_, { storage }) => [
    ...storage.kv.list({ prefix: "game:" }),
  ]);
  expect(keys).toEqual([]);
});

test("a slow game leaves the list of whoever leaves it, and everyone's when it is ended", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice slow", [ana, ben, cleo]);
  await world.wait(MINUTE);
  await world.press(cleo, "Leave game");
  await world.wait(MINUTE);
  expect(await listFor(world, cleo)).toContain("no game here");
  expect(await listFor(world, ben)).toContain("Ana's turn");
  await endGame(world, mo);
  await world.wait(MINUTE);
  expect(await listFor(world, ben)).toContain("no game here");
});

test("it ends with today's daily", async () => {
  const world = await openDiscord();
  const before = await world.type(ana, "/dice games");
  expect([textOf(before), labelsOf(before)]).toEqual([expect.stringContaining("not played"), ["Play"]]);
  expect(textOf(await world.press(ana, "Play", before))).toContain("Turn 1 of 5");
  expect(await listFor(world)).toContain("not finished");
  await playDailyBy(world, ana);
  expect(await listFor(world)).toContain("You have played");
});

test("with a hundred slow games it asks no table, and lists fifteen", async () => {
  const world = await openDiscord();
  const status = {
    isLobby: false,
    waitsFor: [],
    toThrow: "*".repeat(20),
    since: Date.now(),
    message: "1".repeat(20),
  };
  for (const table of upTo(100).map(String)) {
    const listing = {
      table,
      game: "fivedice",
      rules: "holds",
      mode: "slow" as const,
      channel: world.place.id,
      people: [ana.id],
      until: Date.now() + DAY,
    };
    await world
      .club()
      .listGame(table, { ...listing, status: table === "77" ? { ...status, waitsFor: [ana.id] } : status });
  }
  // None of these tables exists, so one that was asked would be left out.
  expect(await listFor(world)).toMatch(/Your games\n👉[^]*And 85 more/);
  await world.wait(3 * DAY);
  expect(await listFor(world)).toContain("no game here");
});
