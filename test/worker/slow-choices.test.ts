import { expect, test } from "vitest";
import { matchOf } from "../../src/table/flow/game.ts";
import { comeBack, passTurn, pingAtOf, pressControl } from "../../src/table/flow/turns.ts";
import {
  DAY,
  labelsOf,
  MINUTE,
  must,
  openDiscord,
  PEOPLE,
  SECOND,
  tag,
  textOf,
  upTo,
  type World,
} from "./harness.ts";
import { cancelLobby, canPress, endGame, sitTogether, whoseTurn } from "./playing.ts";

const { ana, ben, cleo, dev, mo } = PEOPLE;
const HOUR = 60 * MINUTE;
const gameOf = async (world: World) => must(await world.stored()).game;
const pingsSince = (world: World, count: number) =>
  world
    .messages()
    .slice(count)
    .flatMap(({ pinged }) => pinged);

test.each(["/mexico 15 5 slow", "/mexico 15 5 mexen slow", "/fivedice 50 slow"])(
  "in %s, everyone who is pinged has a choice, and reads every round that they missed",
  async (command) => {
    const world = await openDiscord();
    await sitTogether(world, command, [ana, ben, cleo, dev]);
    const lastRound = new Map<string, number>();
    for (await world.wait(HOUR); whoseTurn(world); await world.wait(HOUR)) {
      const member = must(whoseTurn(world));
      const { choice, state } = matchOf(await gameOf(world));
      expect(choice?.moves.length).toBeGreaterThan(1);
      expect(world.board().pinged).toEqual([member.id]);
      const missed = Array.from(textOf(world.board()).matchAll(/^-# \*\*(\d+)\*\*/gm), ([, round]) =>
        Number(round),
      );
      expect(missed).toHaveLength(Math.min(5, state.round - (lastRound.get(member.id) ?? 1)));
      lastRound.set(member.id, state.round);
      await world.press(member, "Stand");
    }
    expect(world.text()).toContain("won the game!");
    expect(Object.values((await gameOf(world)).misses).filter(Boolean)).toEqual([]);
  },
);

test("a live game still waits for the first Throw", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  expect([canPress(world, "Throw"), canPress(world, "Stand")]).toEqual([true, false]);
});

async function withBenOnAutopilot() {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice slow", [ana, ben]);
  const board = () => must(world.messages().findLast(({ components }) => components.length > 0));
  for (const misses of [1, 2]) {
    await world.wait(MINUTE);
    await world.press(ana, "Stand", board());
    await world.wait(DAY + MINUTE);
    // His first throw was made for him, which must not clear the miss before.
    expect((await gameOf(world)).misses[ben.id] ?? 0).toBe(misses - 1);
    await world.press(ana, "Play their turn", board());
  }
  await world.wait(MINUTE);
  return { world, board };
}

test("someone on autopilot is told so, is told when nobody else is left, and then has a day", async () => {
  const { world, board } = await withBenOnAutopilot();
  expect(world.board()).toMatchObject({
    pinged: [ben.id],
    content: expect.stringContaining("missed two turns"),
  });
  await world.press(ana, "Leave game", board());
  await world.wait(23 * HOUR);
  expect(world.board()).toMatchObject({ pinged: [ben.id], content: expect.stringContaining("within a day") });
  expect(JSON.stringify(await world.stored())).not.toContain("token-");
  expect((await gameOf(world)).stage.name).toBe("deserted");
  await world.wait(2 * HOUR);
  expect((await gameOf(world)).stage.name).toBe("finished");
});

test("someone who is back in time for a forced throw leaves the next player their ping", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/mexico 15 5 slow", [ana, ben]);
  const opened = { ...(await gameOf(world)), moves: "", madeBy: "" };
  const pings = upTo(20).flatMap((seed) => {
    const game = passTurn({ ...opened, seed: String(seed).padStart(64, "0") }, Date.now());
    const seat = must(matchOf(game).choice).seat;
    const [lead, other] = [game.seats[seat], game.seats[1 - seat]];
    const stand = { kind: "control", name: "stand", values: [], step: game.moves.length };
    const stood = pressControl({ ...game, misses: { [other.id]: 2 } }, stand, lead, Date.now());
    const back = comeBack(stood, other, Date.now());
    return matchOf(back).choice?.seat === seat ? [pingAtOf(back)] : [];
  });
  expect(pings.length).toBeGreaterThan(3);
  expect(pings).not.toContain(undefined);
});

test("everyone seated is pinged once when a slow game is ended, or its lobby cancelled", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice slow", [ana, ben]);
  await world.wait(HOUR);
  let before = world.messages().length;
  await endGame(world, mo);
  await world.wait(HOUR);
  expect(pingsSince(world, before)).toEqual([ana.id, ben.id]);

  const lobby = await world.type(ana, "/mexico slow");
  for (const member of [ben, cleo]) await world.press(member, "Join", lobby);
  await world.wait(HOUR);
  before = world.messages().length;
  await cancelLobby(world, ana, world.discord.chat.find(lobby.id));
  await world.wait(HOUR);
  expect(pingsSince(world, before)).toEqual([ben.id, cleo.id]);
});

test("whoever takes over a slow lobby is pinged when someone joins them", async () => {
  const world = await openDiscord();
  const { id } = await world.type(ana, "/mexico slow");
  for (const [member, label] of [
    [ben, "Join"],
    [ana, "Leave"],
    [cleo, "Join"],
    [dev, "Join"],
  ] as const) {
    await world.press(member, label, world.discord.chat.find(id));
    await world.wait(HOUR);
  }
  expect(pingsSince(world, 1)).toEqual([ana.id, ben.id]);
});

test("a board that is posted because the old one is out of reach says that it replaces it", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice slow", [ana, ben, cleo]);
  await world.wait(HOUR);
  expect(world.board().content).not.toContain("replaces");
  await world.press(ana, "More");
  await world.finishWork();
  await world.wait(HOUR);
  await world.press(ana, "Leave game", world.lastSeenBy(ana));
  await world.wait(MINUTE);
  expect(world.board().content).toMatch(/to throw[^]*replaces the one further up/);
});

test.each([
  [
    [cleo, "Join"],
    [ben, "Leave"],
  ],
  [
    [ben, "Leave"],
    [cleo, "Join"],
  ],
] as const)("a lobby starts once its guest has declined and someone else has joined", async (...presses) => {
  const world = await openDiscord();
  await world.type(ana, `/mexico live ${tag(ben)}`);
  for (const [member, label] of presses) await world.press(member, label);
  await world.wait(SECOND);
  expect(labelsOf(world.board())).toContain("Throw");
});
