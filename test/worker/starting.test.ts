import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { Club } from "../../src/club/club.ts";
import { DAILY_ALLOWANCE } from "../../src/club/limits.ts";
import type { Env } from "../../src/env.ts";
import {
  DAY,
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
import usageClub from "../fixtures/club-format-2/usage.json";
import oldClub from "../fixtures/format-1/club.json";
import { statsOf } from "./records-of.ts";

const { ana, ben, cleo } = PEOPLE;

const terms = (charge: number) => ({ tagged: [], charge, needsFriend: false, by: Date.now() + SECOND });

describe("start limits", () => {
  test.each([
    ["a server", {}],
    ["a DM", { id: "77", guild: undefined, kind: "group", install: "user" } as const],
  ])("in %s a channel starts six games a minute, repeats aside, rematches too", async (_, place) => {
    const world = await openDiscord();
    world.place = { ...world.place, ...place };
    for (const _game of upTo(6)) {
      const command = world.discord.command(ana, world.place, "/mexico");
      await world.repeat(command);
      expect((await world.send(command)).private).toBe(false);
    }
    await world.press(ana, "Skip to end");
    await world.wait(20 * SECOND);
    const refusal = {
      private: true,
      content: "A channel can start 6 games a minute. Try again in 40 seconds.",
    };
    expect(await world.type(ben, "/fivedice")).toMatchObject(refusal);
    expect(await world.press(ana, "Rematch")).toMatchObject(refusal);
    await world.finishWork();
    await world.wait(40 * SECOND);
    expect((await world.press(ana, "Rematch")).private).toBe(false);
  });

  test("a person starts sixty an hour, and the club forgets them afterwards", async () => {
    const world = await openDiscord();
    for (const channel of upTo(60))
      await world
        .club()
        .admitStart({ table: `${channel}`, channel: `${channel}`, person: ana.id }, terms(30));
    await world.wait(10 * MINUTE);
    expect(textOf(await world.type(ana, "/mexico"))).toBe(
      "You can start 60 games an hour. Try again in 50 minutes.",
    );
    expect((await world.type(ben, "/mexico")).private).toBe(false);
    await world.wait(50 * MINUTE);
    expect((await world.type(ana, "/mexico")).private).toBe(false);

    await world.wait(32 * DAY);
    expect(
      await runInDurableObject(world.club(), async (_, { storage }) => [
        [...storage.kv.list()],
        await storage.getAlarm(),
      ]),
    ).toEqual([[], null]);
  });
});

test("the last hour's starts, and a channel's last minute, still count after midnight and its sweep", async () => {
  const world = await openDiscord();
  const admit = (table: string, channel: string, person: string) =>
    world.club().admitStart({ table, channel, person }, terms(1));
  await world.wait(DAY - SECOND);
  for (const n of upTo(60)) await admit(`${n}`, `${n % 10}`, ana.id);
  await world.wait(2 * SECOND);
  expect(await admit("61", "1", ben.id)).toMatchObject({ refusalCode: "channelLimit" });
  await world.wait(30 * MINUTE);
  expect(await admit("62", "1", ana.id)).toMatchObject({ refusalCode: "personLimit" });
  await world.wait(30 * MINUTE);
  expect(await admit("63", "1", ana.id)).toMatchObject({ untaggable: [] });
});

/** Counts the rows that `work` changes. Each `fresh()` is the club just after it has lost its memory. */
const rowsChanged = (world: World, work: (fresh: () => Club) => Promise<unknown>) =>
  runInDurableObject(world.club(), async (_, state) => {
    const changes = () => state.storage.sql.exec<{ n: number }>("SELECT total_changes() AS n").one().n;
    const before = changes();
    await work(() => new Club(state, world.env as Env));
    return changes() - before;
  });

describe("a person's share", () => {
  const spend = (world: World, rows: number) =>
    world.club().admitStart({ table: `spent ${rows}`, channel: "other", person: ana.id }, terms(rows));

  test("is one for all their DMs, and being refused keeps nobody else out", async () => {
    const world = await openDiscord();
    const server = world.place;
    const refusals = [];
    for (const channel of upTo(8)) {
      world.place = { ...PLACES.group, id: `90${channel}` };
      refusals.push((await world.type(ana, "/mexico 20 1 live")).private);
    }
    expect(refusals).toEqual([false, false, false, false, false, false, true, true]);
    for (const _ of upTo(6)) await world.type(ana, "/mexico 20 1 live");
    expect((await world.type(ben, "/mexico")).private).toBe(false);
    world.place = server;
    expect((await world.type(ana, "/mexico 20 1 live")).private).toBe(false);
  });

  test("runs out for long games first, and comes back at 00:00 UTC", async () => {
    const world = await openDiscord();
    await spend(world, DAILY_ALLOWANCE - 100);
    await world.wait(19 * 60 * MINUTE);
    await runDurableObjectAlarm(world.club());
    expect(await world.type(ana, "/fivedice live")).toMatchObject({
      private: true,
      content: expect.stringMatching(/too long .* today's games.* at midnight UTC, in about 5 hours/),
    });
    expect((await world.type(ana, "/mexico 10 5")).private).toBe(false);
    await world.wait(299 * MINUTE);
    expect(textOf(await world.type(ana, "/fivedice"))).toContain("Come back at midnight UTC, in 1 minute.");
    expect((await world.type(ben, "/fivedice")).private).toBe(false);
    await world.wait(MINUTE);
    expect((await world.type(ana, "/fivedice live")).private).toBe(false);
  });

  test("holds the largest game when it is fresh", async () => {
    const world = await openDiscord();
    const friends = upTo(9).map((n) => ({ id: `150000000000000000${n}`, username: `friend${n}` }));
    world.discord.members.push(...friends);
    const largest = `/mexico 20 1 live ${friends.map(tag).join(" ")}`;
    expect((await world.type(ana, largest)).private).toBe(false);
    expect(textOf(await world.type(ana, largest))).toContain("today's games");
  });

  test("holds an evening of live games with two friends", async () => {
    const world = await openDiscord();
    for (const _ of upTo(15)) {
      expect((await world.type(ana, `/mexico live ${tag(ben)} ${tag(PEOPLE.cleo)}`)).private).toBe(false);
      await world.wait(MINUTE);
    }
  });

  test("is charged once for a repeated start, outlasts the club's memory, and a refusal writes nothing", async () => {
    const world = await openDiscord();
    const start = (table: string) => ({ table, channel: table, person: ana.id });
    const accepted = await rowsChanged(world, async (fresh) => {
      for (const table of ["1", "1", "2"])
        expect(await fresh().admitStart(start(table), terms(DAILY_ALLOWANCE / 2))).toMatchObject({
          untaggable: [],
        });
    });
    const refused = await rowsChanged(world, async (fresh) => {
      expect(await fresh().admitStart(start("3"), terms(1))).toMatchObject({ refusalCode: "allowanceUsed" });
    });
    expect([accepted > 0, refused]).toEqual([true, 0]);
  });

  test("stops paying for the tag switch and Delete, while turning tags off and deleting still work", async () => {
    const world = await openDiscord();
    const pressAll = async (fresh: () => Club) => {
      for (const _ of upTo(12)) {
        vi.setSystemTime(Date.now() + SECOND);
        await fresh().allowTags(ben.id, true);
        await fresh().allowTags(ben.id, false);
        await fresh().deleteRecord(ben.id, "server");
      }
    };
    expect(await rowsChanged(world, pressAll)).toBeGreaterThan(0);
    expect(await rowsChanged(world, pressAll)).toBe(0);
    const turnOn = async () =>
      textOf(await world.press(ben, "Let others tag me", await world.type(ben, "/dice privacy")));
    expect(await turnOn()).toContain("10 times a day, so they stay off");

    const gamesAfterPlaying = async () => {
      await world.type(ben, `/mexico 10 5 ${tag(ana)}`);
      await world.playOut();
      return (await statsOf(world, ben.id)).careers.length;
    };
    expect(await gamesAfterPlaying()).toBe(0);
    await world.wait(DAY);
    expect(await gamesAfterPlaying()).toBe(1);
    expect(await turnOn()).toContain("Others can tag you");
  });
});

describe("a start that comes to nothing", () => {
  const start = { table: "1", channel: "2", person: ana.id };

  test("writes nothing if it arrives late, or has nobody to play", async () => {
    const world = await openDiscord();
    await world.club().allowTags(ben.id, false);
    const withFriends = (...tagged: string[]) => ({ ...terms(1), tagged, needsFriend: true });
    const written = await rowsChanged(world, async (fresh) => {
      expect(await fresh().admitStart(start, { ...terms(1), by: Date.now() - 1 })).toMatchObject({
        refusalCode: "slowToStart",
      });
      expect(await fresh().admitStart(start, withFriends(ben.id))).toMatchObject({
        refusalCode: "rematchWithNobody",
      });
      await fresh().withdraw(start);
    });
    expect(written).toBe(0);
    expect(await world.club().admitStart(start, withFriends(ben.id, cleo.id))).toMatchObject({
      untaggable: [ben.id],
    });
  });

  test("is taken back once, from the allowance and from the channel", async () => {
    const world = await openDiscord();
    const half = terms(DAILY_ALLOWANCE / 2);
    await world.club().saveSettings({ starts: 1 });
    await world.club().admitStart({ ...start, table: "0", channel: "0" }, half);
    await world.club().admitStart(start, half);
    for (const _ of upTo(2)) await world.club().withdraw(start);
    expect(await world.club().admitStart({ ...start, table: "2", person: ben.id }, half)).toMatchObject({
      untaggable: [],
    });
    expect(await world.club().admitStart({ ...start, table: "3", channel: "3" }, half)).toMatchObject({
      untaggable: [],
    });
    expect(await world.club().admitStart({ ...start, table: "4", channel: "4" }, terms(1))).toMatchObject({
      refusalCode: "allowanceUsed",
    });
  });
});

describe("stored limits", () => {
  async function restore({ savedAt, keys }: { savedAt: number; keys: object }) {
    const world = await openDiscord();
    vi.setSystemTime(savedAt);
    world.place = { ...world.place, guild: crypto.randomUUID() };
    await runInDurableObject(world.club(), (_, { storage }) => {
      for (const [key, value] of Object.entries(keys)) if (key !== "format") storage.kv.put(key, value);
    });
    return world;
  }

  test.each([oldClub, usageClub])(
    "of an earlier release are swept by the alarm that it set",
    async (fixture) => {
      const world = await restore(fixture);
      await runInDurableObject(world.club(), (_, { storage }) => storage.setAlarm(Date.now() + DAY));
      await world.wait(2 * DAY);
      expect(await runInDurableObject(world.club(), (_, { storage }) => [...storage.kv.list()])).toEqual([]);
    },
  );
});

describe("a person who has turned tags off", () => {
  test.each(["a tag", "a live tag", "Rematch", "Play live"])(
    "is neither seated nor pinged by %s",
    async (way) => {
      const world = await openDiscord();
      const friends = `${tag(ben)} ${tag(cleo)}`;
      await world.type(ana, `/mexico 10 5 ${friends}`);
      await world.press(ana, "Skip to end");
      await world.press(ben, "Don't let others tag me", await world.type(ben, "/dice privacy"));
      await world.wait(6 * MINUTE);
      const first = await (way.endsWith("tag")
        ? world.type(ana, `/mexico ${friends} ${way.includes("live") ? "live" : ""}`)
        : world.press(ana, way));
      expect(first.pinged).toEqual([cleo.id]);
      expect(textOf(first)).toContain("Left out: 1 person");
      expect(textOf(first)).not.toMatch(new RegExp(`Ben|${ben.id}`));
    },
  );

  test("can still play, is taggable in other servers, and can turn them on again", async () => {
    const world = await openDiscord();
    const home = world.place;
    await world.press(ben, "Don't let others tag me", await world.type(ben, "/dice privacy"));
    expect(textOf(await world.type(ben, `/mexico ${tag(ana)}`))).toContain("🪑 Ben · Ana");
    world.place = { ...home, guild: "6" };
    expect((await world.type(ana, `/mexico ${tag(ben)}`)).pinged).toEqual([ben.id]);
    world.place = home;
    await world.press(ben, "Let others tag me", await world.type(ben, "/dice privacy"));
    expect((await world.type(ana, `/mexico ${tag(ben)}`)).pinged).toEqual([ben.id]);
  });
});
