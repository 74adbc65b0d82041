import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import {
  DAY,
  MINUTE,
  openDiscord,
  PEOPLE,
  PLACES,
  SECOND,
  roundsAndLinesOf,
  slowed,
  tag,
  textOf,
  upTo,
  type World,
} from "./harness.ts";

const { ana, ben, mo, dev: manager } = PEOPLE;

const shown = async (world: World) => textOf(await world.type(ben, "/dice settings"));
const set = async (world: World, options: string) =>
  textOf(await world.type(manager, `/dice settings ${options}`));
const rowsChanged = (world: World) =>
  runInDurableObject(
    world.club(),
    (_, { storage }) => storage.sql.exec<{ n: number }>("SELECT total_changes() AS n").one().n,
  );

describe("/dice settings", () => {
  test("shows anyone the defaults privately, with the operator's turn", async () => {
    const world = await openDiscord({ TURN_SECONDS: 45 });
    const reply = await world.type(ben, "/dice settings");
    expect(reply.private).toBe(true);
    for (const value of ["display: full", "solo: public", "turn: 45", "starts: 6"])
      expect(textOf(reply)).toContain(`**${value}** (default)`);
  });

  test("caps the operator's turn at ten minutes", async () => {
    const world = await openDiscord({ TURN_SECONDS: 86400 });
    expect(textOf(await world.type(ben, "/dice settings"))).toContain("**turn: 600** (default)");
  });

  test.each(["display:compact", "reset:all"])("takes Manage Server for %s", async (option) => {
    const world = await openDiscord();
    await set(world, "turn:60");
    const before = await shown(world);
    for (const member of [ana, mo])
      expect(textOf(await world.type(member, `/dice settings ${option}`))).toContain("Manage Server");
    expect(await shown(world)).toBe(before);
    expect(await set(world, option)).toContain("Saved");
    expect(await shown(world)).not.toBe(before);
  });

  test("keeps earlier choices, resets one or all, and leaves other servers alone", async () => {
    const world = await openDiscord();
    await set(world, "turn:180 solo:private");
    expect(await set(world, "starts:1")).toMatch(/solo: private\*\*\n[^]*turn: 180\*\*\n[^]*starts: 1\*\*\n/);
    expect(await world.env.CLUBS.getByName("another server").readSettings()).toEqual({});
    expect(await set(world, "reset:turn")).toMatch(/solo: private[^]*turn: 30\*\* \(default\)/);
    await set(world, "reset:all turn:10");
    expect(await world.club().readSettings()).toEqual({ turn: 10 });
  });

  test.each([
    ["turn", 9, "from 10 to 180"],
    ["turn", 181, "from 10 to 180"],
    ["turn", 10.5, "whole number"],
    ["starts", 0, "from 1 to 6"],
    ["starts", 7, "from 1 to 6"],
    ["display", "tiny", "full, compact"],
    ["reset", "toString", "starts, language, mexico, zone, recap, all"],
  ])("refuses %s:%s even if Discord lets it through, and saves nothing", async (name, value, cause) => {
    const world = await openDiscord();
    expect(() => world.discord.command(manager, world.place, `/dice settings ${name}:${value}`)).toThrow(
      name,
    );
    const command = world.discord.command(manager, world.place, "/dice settings");
    const options = [
      { type: 3, name: "solo", value: "private" },
      { type: 3, name, value },
    ];
    const data = { type: 1, name: "dice", options: [{ type: 1, name: "settings", options }] };
    const reply = await world.send({ ...command, json: { ...command.json, data } });
    expect(reply).toMatchObject({ private: true, content: expect.stringContaining(cause) });
    expect(await world.club().readSettings()).toEqual({});
  });

  test("writes nothing for a value that is already so, and at most fifty changes a day", async () => {
    const world = await openDiscord();
    await set(world, "display:full starts:6 reset:turn");
    expect(await rowsChanged(world)).toBe(0);
    for (const n of upTo(50)) await world.club().saveSettings({ turn: 10 + n });
    const rows = await rowsChanged(world);
    expect(await set(world, "turn:60")).toContain("turn: 60");
    expect(await set(world, "turn:61")).toContain("50 times a day");
    expect([rows > 0, await rowsChanged(world)]).toEqual([true, rows]);
    await world.wait(DAY);
    expect(await set(world, "turn:61")).toContain("turn: 61");
  });

  test("says in a DM that the settings of games belong to servers", async () => {
    const world = await openDiscord();
    world.place = PLACES.group;
    expect(await set(world, "turn:20 zone:Berlin")).toContain("Its games use the defaults");
    expect(await set(world, "")).toContain("zone: UTC");
  });

  test("outlasts the sweep of a club that has no records", async () => {
    const world = await openDiscord();
    await set(world, "turn:60");
    await world.type(ana, "/mexico 1 1");
    await world.wait(32 * DAY);
    expect(await runDurableObjectAlarm(world.club()), "a sweep is still due").toBe(false);
    expect(await shown(world)).toContain("turn: 60");
  });
});

describe("a server's games", () => {
  test("start as often as it allows", async () => {
    const world = await openDiscord();
    await set(world, "starts:1");
    await world.type(ana, "/mexico");
    await world.wait(20 * SECOND);
    expect(textOf(await world.type(ben, "/mexico"))).toBe(
      "A channel can start 1 game a minute. Try again in 40 seconds.",
    );
    await world.wait(40 * SECOND);
    expect((await world.type(ben, "/mexico")).private).toBe(false);
  });

  test("leave out the earlier rounds when display is compact", async () => {
    const world = await openDiscord();
    const roundsShown = async () => {
      world.place = { ...world.place, id: world.discord.chat.newId() };
      await world.type(ana, "/mexico 100 5");
      await world.playOut();
      return roundsAndLinesOf(world.messages()).length;
    };
    expect(await roundsShown()).toBeGreaterThan(10);
    await set(world, "display:compact");
    expect(await roundsShown()).toBeLessThanOrEqual(3);
  });

  test("give a live throw the server's time, and the operator's again after a reset", async () => {
    const world = await openDiscord({ TURN_SECONDS: 20 });
    const timesOutWithin = async (seconds: number) => {
      world.place = { ...world.place, id: world.discord.chat.newId() };
      await world.type(ana, `/fivedice live ${tag(ben)}`);
      await world.press(ben, "Join");
      await world.wait(seconds * SECOND, () => world.text().includes("ran out of time"));
      return world.text().includes("ran out of time");
    };
    await set(world, "turn:120");
    expect([await timesOutWithin(110), await timesOutWithin(150)]).toEqual([false, true]);
    await set(world, "reset:turn");
    expect(await timesOutWithin(40)).toBe(true);
  });

  test("show a solo game and its rematch only to the starter when solo is private", async () => {
    const world = await openDiscord();
    await set(world, "solo:private");
    const command = world.discord.command(ana, world.place, "/mexico 100 5");
    world.tables.add(command.id);
    await world.send(command);
    await world.wait(10 * MINUTE);
    const rounds = roundsAndLinesOf(world.discord.chat.seen(world.place, ana));
    expect(rounds.length).toBeGreaterThan(20);
    expect(rounds).toEqual(upTo(rounds.length));
    expect(textOf(world.lastSeenBy(ana))).toContain("won the game!");
    expect(textOf(await world.press(ana, "Rematch", world.lastSeenBy(ana)))).toContain("🪑 Ana");
    expect(world.messages()).toEqual([]);
  });

  test("show a slow table's solo game only to the starter too", async () => {
    const world = await openDiscord();
    await set(world, "solo:private");
    world.env.TABLES = slowed(world.env.TABLES, 4 * SECOND);
    const command = world.discord.command(ana, world.place, "/mexico 100 5");
    world.tables.add(command.id);
    await world.ticking(world.send(command));
    await world.finishWork();
    await world.wait(10 * MINUTE);
    expect(textOf(world.lastSeenBy(ana))).toContain("won the game!");
    expect(world.messages()).toEqual([]);
  });

  test.each([tag(ben), "live", "party"])("keep /mexico %s public when solo is private", async (words) => {
    const world = await openDiscord();
    await set(world, "solo:private");
    expect((await world.type(ana, `/mexico ${words}`)).private).toBe(false);
  });
});
