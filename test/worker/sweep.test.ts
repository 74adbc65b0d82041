import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import type { Env } from "../../src/env.ts";
import { DAY, MINUTE, openDiscord, PEOPLE, PLACES, SECOND, tag, upTo, type World } from "./harness.ts";
import { statsOf } from "./records-of.ts";

const { ana, ben } = PEOPLE;
const HOUR = 60 * MINUTE;

const contentsOf = (club: DurableObjectStub) =>
  runInDurableObject(club, async (_, { storage }) => ({
    keys: [...storage.kv.list()],
    alarm: await storage.getAlarm(),
  }));
const NOTHING = { keys: [], alarm: null };
const loseAlarm = (object: DurableObjectStub) =>
  runInDurableObject(object, (_, { storage }) => storage.deleteAlarm());
const pastMidnight = (world: World) => world.wait(DAY - (Date.now() % DAY) + 10 * MINUTE);
const admit = (world: World, table: string, person = ana.id) =>
  world
    .club()
    .admitStart(
      { table, channel: table, person },
      { tagged: [], charge: 1, needsFriend: false, by: Date.now() },
    );

/** Puts `wake` in place of every table, for the club's sweeps. */
function replaceTables(world: World, wake: (table: string) => number | undefined) {
  const TABLES = { getByName: (table: string) => ({ wake: async () => wake(table) }) };
  return runInDurableObject(world.club(), (club) => void Object.assign(club, { env: { TABLES } }));
}

describe("after a day whose quota was spent", () => {
  test("a game that nobody touches again ends, is recorded and is deleted", async () => {
    const world = await openDiscord();
    await world.wait(12 * HOUR);
    await world.type(ana, `/mexico 20 1 ${tag(ben)}`);
    await world.wait(10 * SECOND);
    await world.spendQuota();
    await world.wait(HOUR);
    expect(await world.alarmOf(world.table())).toBeNull();
    await pastMidnight(world);
    expect((await statsOf(world, ben.id)).careers).toMatchObject([{ games: 1 }]);
    await world.wait(31 * DAY);
    expect(await world.stored()).toBeUndefined();
    expect(await contentsOf(world.club())).toEqual({ keys: [["format", 4]], alarm: null });
  });

  test("a game in a DM is deleted, and so is its starter's club", async () => {
    const world = await openDiscord();
    world.place = PLACES.group;
    await world.type(ana, "/mexico");
    await world.spendQuota();
    await world.wait(33 * DAY);
    expect(await world.stored()).toBeUndefined();
    expect(await contentsOf((env as Env).CLUBS.getByName(`dms:${ana.id}`))).toEqual(NOTHING);
  });
});

describe("the sweep", () => {
  test("wakes a running table every night, a finished one when it is due to go, and again if that fails", async () => {
    const world = await openDiscord();
    const start = Date.now();
    const days: number[] = [];
    await replaceTables(world, () => {
      const day = Math.floor((Date.now() - start) / DAY);
      days.push(day);
      if (day === 33) throw new Error("Network connection lost.");
      return day < 3 ? Date.now() + 14 * DAY : day < 35 ? start + 33 * DAY + MINUTE : undefined;
    });
    await admit(world, "1");
    await world.wait(60 * DAY);
    expect(days).toEqual([1, 2, 3, 33, 34, 35]);
    expect(await contentsOf(world.club())).toEqual(NOTHING);
  });

  test("wakes each of a busy day's tables once, within an alarm's 50 subrequests, and forgets who started them", async () => {
    const world = await openDiscord();
    const woken: { table: string; at: number }[] = [];
    await replaceTables(world, (table) => {
      woken.push({ table, at: Date.now() });
      return Date.now() + 30 * DAY;
    });
    for (const n of upTo(200)) {
      await admit(world, `${n}`, n % 2 ? ana.id : `person ${n}`);
      await world.wait(MINUTE);
    }
    await pastMidnight(world);
    expect(woken.map(({ table }) => Number(table)).toSorted((a, b) => a - b)).toEqual(upTo(200));
    expect(Math.max(...woken.map(({ at }) => woken.filter((one) => one.at === at).length))).toBeLessThan(50);
    const { keys } = await contentsOf(world.club());
    expect(JSON.stringify(keys)).not.toMatch(new RegExp(`${ana.id}|person|channel`));
    expect(keys.length).toBeLessThan(10);
  });

  test.each([0, 23 * HOUR + 59 * MINUTE])(
    "forgets a start made %i ms into a day within 26 hours",
    async (time) => {
      const world = await openDiscord();
      await world.wait(time);
      await world.type(ana, "/mexico");
      await world.wait(26 * HOUR);
      expect(JSON.stringify(await contentsOf(world.club()))).not.toContain(ana.id);
    },
  );

  test("is due after a first start that failed to write", async () => {
    const world = await openDiscord();
    await world.spendQuota(SECOND);
    await expect(async () => admit(world, "1")).rejects.toThrow("Exceeded");
    await world.wait(SECOND);
    await admit(world, "2");
    await pastMidnight(world);
    expect(await contentsOf(world.club())).toEqual(NOTHING);
  });

  test("removes a club whose settings were reset", async () => {
    const world = await openDiscord();
    for (const options of ["turn:60", "reset:all"]) await world.type(PEOPLE.dev, `/dice settings ${options}`);
    expect((await contentsOf(world.club())).keys).not.toEqual([]);
    await pastMidnight(world);
    expect(await contentsOf(world.club())).toEqual(NOTHING);
  });
});

describe("a call that only reads", () => {
  const READS = {
    settings: (world: World) => world.club().readSettings(),
    stats: (world: World) => world.type(ana, "/dice stats"),
    leaderboard: (world: World) => world.type(ana, "/dice leaderboard"),
    champions: (world: World) => world.type(ana, "/dice champions"),
    isTaggable: (world: World) => world.club().isTaggable(ana.id),
  };

  test.each(Object.entries(READS))(
    "%s stores nothing in an empty club, and mends a lost alarm once it can",
    async (_, read) => {
      const world = await openDiscord();
      await read(world);
      expect(await contentsOf(world.club())).toEqual(NOTHING);

      await admit(world, "1");
      await loseAlarm(world.club());
      vi.setSystemTime(Date.now() + 3 * DAY + HOUR);
      await world.spendQuota(MINUTE);
      await read(world);
      await world.wait(MINUTE);
      expect((await contentsOf(world.club())).keys).not.toEqual([]);
      await read(world);
      await world.wait(SECOND);
      expect(await contentsOf(world.club())).toEqual(NOTHING);
    },
  );
});
