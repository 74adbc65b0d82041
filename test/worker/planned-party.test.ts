import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/util.ts";
import { when } from "./faults.ts";
import {
  failing,
  labelsOf,
  MINUTE,
  must,
  openDiscord,
  PEOPLE,
  SECOND,
  textOf,
  upTo,
  type World,
} from "./harness.ts";
import { lookAtDice } from "./playing.ts";
import { champions, statsOf } from "./records-of.ts";

const { ana, ben, dev, mo } = PEOPLE;
const guests = upTo(99).map((number) => ({
  id: `${10n ** 19n + BigInt(number)}`,
  username: `guest${number}`,
}));
const pings = (world: World) =>
  world
    .messages()
    .slice(1)
    .filter(({ pinged }) => pinged.length > 0);

async function chooseToStand(world: World, member: typeof ana | typeof ben) {
  await world.press(member, "Throw");
  await world.finishWork();
  return world.press(member, "Stand", world.lastSeenBy(member));
}

test("a party's lobby stays open for a day, and then says that it has closed", async () => {
  const world = await openDiscord();
  await world.type(ana, "/mexico party");
  await world.wait(DAY - MINUTE);
  expect(textOf(await world.press(ben, "Join"))).toContain("2 players");
  await world.wait(2 * MINUTE);
  await world.press(dev, "Join");
  expect(labelsOf(world.messages()[0])).not.toContain("Join");
});

test.each(["party", "live", "slow"])(
  "a moderator may start a %s lobby, and a player may not",
  async (mode) => {
    const world = await openDiscord();
    await world.type(ana, `/mexico ${mode}`);
    const lobby = await world.press(ben, "Join");
    expect(textOf(await world.press(ben, "Start", lobby))).toContain("Only Ana or a moderator");
    expect(labelsOf(await world.press(mo, "Start", lobby))).not.toContain("Join");
  },
);

test("Start pings those who joined over ten minutes before, but not whoever pressed it", async () => {
  const world = await openDiscord();
  await world.type(ana, "/mexico party");
  await world.wait(5 * HOUR);
  await world.press(ben, "Join");
  await world.wait(2 * MINUTE);
  await world.press(dev, "Join");
  await world.wait(9 * MINUTE);
  await world.press(ana, "Start");
  await world.wait(2 * SECOND);
  expect(pings(world).map(({ pinged }) => pinged)).toEqual([[ben.id]]);
});

test("the start ping brings the board, and round 1 waits a minute unless all have chosen", async () => {
  for (const everyoneComes of [false, true]) {
    const world = await openDiscord();
    await world.type(ana, "/mexico party");
    await world.press(ben, "Join");
    await world.wait(48 * MINUTE);
    await world.press(ana, "Start");
    await world.wait(55 * SECOND);
    const [lobby, board] = world.messages();
    expect([labelsOf(lobby), board.pinged, labelsOf(board)[0]]).toEqual([[], [ben.id], "Throw"]);
    const waiting = await chooseToStand(world, ben);
    expect(textOf(waiting)).toContain("Waiting for 1 player to choose");
    expect(textOf(await world.press(ben, "Next round", waiting))).toContain("Waiting for 1 player");
    expect(world.text()).not.toContain("Round 2");
    if (everyoneComes) await chooseToStand(world, ana);
    await world.wait(everyoneComes ? SECOND : 6 * SECOND);
    expect(world.text()).toContain("Round 2");
  }
});

test("a full party is pinged, played and given its champion within one token's five follow-ups", async () => {
  const world = await openDiscord();
  const lobby = await world.type(ana, "/mexico party");
  await Promise.all(guests.map((guest) => world.press(guest, "Join", lobby)));
  await world.wait(20 * HOUR);
  await world.press(mo, "Start");
  await world.wait(3 * SECOND);
  expect(
    pings(world)
      .flatMap(({ pinged }) => pinged)
      .toSorted(),
  ).toEqual([ana, ...guests].map(({ id }) => id).toSorted());
  await lookAtDice(world, [ana, ...guests]);
  await world.wait(6 * MINUTE);
  expect(world.text()).toContain("you are the champion");
  expect(pings(world)).toHaveLength(3);
  expect(world.messages().length).toBeLessThanOrEqual(6);
});

test("a party's Rematch brings back a lobby that was out of reach, and either copy starts it", async () => {
  const world = await openDiscord();
  await world.type(ana, "/mexico party");
  await world.press(ben, "Join");
  await world.press(ana, "Start");
  await world.wait(5 * MINUTE);
  const result = must(world.messages().find((message) => labelsOf(message).includes("Rematch")));
  const first = await world.press(ana, "Rematch", result);
  await world.wait(HOUR);
  await world.press(ben, "Rematch", result);
  await world.wait(10 * SECOND);
  expect(world.board().id).not.toBe(first.id);
  await world.press(ben, "Join");
  await world.wait(20 * SECOND);
  await world.press(ana, "Start", first);
  await world.wait(5 * MINUTE);
  expect(world.text().match(/won the game!/g)).toHaveLength(2);
});

test("stats count the four finalists and the title, until a record is deleted", async () => {
  const world = await openDiscord();
  const players = [ana, ...guests.slice(0, 7)];
  const lobby = await world.type(ana, "/mexico party");
  await Promise.all(players.slice(1).map((guest) => world.press(guest, "Join", lobby)));
  await world.press(ana, "Start");
  await lookAtDice(world, players);
  await world.wait(5 * MINUTE);
  const champion = must(players.find(({ id }) => pings(world)[0].pinged.includes(id)));
  const shown = [];
  for (const player of players) shown.push(textOf(await world.type(player, "/dice stats")));
  expect(shown.filter((text) => text.includes("1 final"))).toHaveLength(4);
  expect(shown.map((text) => text.includes("1 title"))).toEqual(players.map((one) => one === champion));
  expect((await champions(world)).holders).toHaveLength(1);
  expect(textOf(await world.type(ana, "/dice champions"))).toMatch(
    /<t:\d{10}:d> \*\*\w+\*\* won a party of 8/,
  );
  for (const { id } of players) {
    await world.club().deleteRecord(id, "server");
    expect((await statsOf(world, id)).party).toBeUndefined();
  }
});

test("a Start whose reply is lost, with no other token left, is shown by the next press", async () => {
  const world = await openDiscord();
  await world.type(ana, "/mexico party");
  await world.press(ben, "Join");
  await world.wait(HOUR);
  await world.repeat(world.pressOf(ana, "Start"));
  await world.wait(30 * SECOND);
  await world.press(ana, "Start");
  await world.wait(5 * MINUTE);
  expect(world.text()).toContain("won the game!");
});

test("a party that was shown late gives its first round at least half its time", async () => {
  const world = await openDiscord();
  await world.type(ana, "/mexico party");
  await world.press(ben, "Join");
  await world.wait(HOUR);
  await world.repeat(world.pressOf(ana, "Start"));
  await world.wait(30 * SECOND);
  await world.press(ana, "Start");
  await world.wait(29 * SECOND);
  expect(world.text()).not.toContain("Round 2");
  await world.wait(32 * SECOND);
  expect(world.text()).toContain("Round 2");
});

test.each([
  [6, "Throw"],
  [40, "Throw"],
  [40, "More"],
])("a party whose Start token never works goes on after %i s with that of %s", async (seconds, label) => {
  const world = await openDiscord();
  await world.type(ana, "/mexico party");
  await world.press(ben, "Join");
  await world.wait(HOUR);
  const start = world.pressOf(ana, "Start");
  world.fault = when(
    ({ url }) => url.includes(start.json.token),
    () => failing(404, 10015),
  );
  const board = await world.send(start);
  await world.wait(seconds * SECOND);
  await world.press(ben, label, board);
  await world.finishWork();
  expect(world.lastSeenBy(ben).private).toBe(true);
  await world.wait(9 * SECOND);
  expect(world.text()).not.toContain("Round 2");
  await world.wait(5 * MINUTE);
  expect(world.text()).toContain("won the game!");
});
