import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { A_BOX, playDailyBy, tapDaily } from "./daily-playing.ts";
import { PASSING, posts, when } from "./faults.ts";
import {
  DAY,
  failing,
  labelsOf,
  MINUTE,
  openDiscord,
  PEOPLE,
  PLACES,
  SECOND,
  slowed,
  textOf,
  type World,
} from "./harness.ts";

const { ana, ben, cleo, dev } = PEOPLE;
const HOUR = 60 * MINUTE;

async function opens(world: World, member = ana) {
  const board = await world.ticking(world.type(member, "/dice daily"));
  await world.finishWork();
  return world.discord.chat.find(board.id);
}

/** Ana and Ben finished yesterday, which has just closed. */
async function morningAfter() {
  const world = await openDiscord();
  await playDailyBy(world, ana);
  await playDailyBy(world, ben, "Throw");
  await world.wait(DAY + 15 * MINUTE);
  return world;
}

const restart = (world: World) =>
  expect(runInDurableObject(world.club(), (_, state) => state.abort())).rejects.toThrow();

describe("the recap", () => {
  test("is posted once, with yesterday's table and today's boxes, and without dice or pings", async () => {
    const world = await morningAfter();
    const [board] = await Promise.all([ana, ben].map((member) => world.type(member, "/dice daily")));
    await world.finishWork();
    await restart(world);
    await opens(world, cleo);
    expect(world.messages()).toHaveLength(1);
    const recap = world.board();
    expect(recap.pinged).toEqual([]);
    expect(textOf(recap)).toMatch(/2 players\n🥇 `[\d.]+` \*\*Ana\*\*\n.*Ben/);
    expect(textOf(recap)).not.toMatch(/`\d`|\w{64}/);
    for (const label of labelsOf(board).slice(0, 5))
      expect(textOf(recap).replaceAll("\u00a0", " ")).toContain(label.split(" · ")[0]);
    expect(textOf(await tapDaily(world, dev, "Play", recap))).toContain("Turn 1 of 5");
    expect(textOf(await tapDaily(world, ben, "Yesterday's dice", recap))).toMatch(/house's game[^]*You: \d+/);
  });

  test("counts the days on which anyone finished, and needs two yesterday", async () => {
    const world = await morningAfter();
    await playDailyBy(world, cleo);
    await world.wait(DAY);
    for (const member of [dev, ana]) await playDailyBy(world, member);
    expect(world.messages()).toHaveLength(1);
    await world.wait(DAY);
    // Most people come back by the button on the last card.
    await tapDaily(world, ana, "Play", world.board());
    expect(textOf(world.board())).toContain("**3 days** running");
    await world.wait(DAY);
    for (const member of [dev, ana]) await playDailyBy(world, member);
    expect(world.messages()).toHaveLength(2);
    await world.wait(DAY);
    await opens(world);
    expect(world.messages()).toHaveLength(3);
    expect(textOf(world.board())).not.toContain("running");
  });

  test("waits until yesterday has closed, and can be turned off", async () => {
    const world = await openDiscord();
    for (const member of [ana, ben]) await playDailyBy(world, member);
    await world.wait(DAY + 14 * MINUTE);
    await opens(world);
    await world.type(dev, "/dice settings recap:off");
    await world.wait(MINUTE);
    await opens(world);
    expect(world.messages()).toEqual([]);
    await world.type(dev, "/dice settings recap:on");
    await opens(world);
    expect(world.messages()).toHaveLength(1);
  });

  test("that Discord refuses, fails or would hide is left to the next person, and spoils nobody's board", async () => {
    const world = await morningAfter();
    const { place } = world;
    world.place = { ...place, install: "restricted" };
    await opens(world);
    expect(world.calls).toEqual([]);
    world.place = place;
    for (const [status, code] of [
      [403, 50013],
      [500, 0],
    ]) {
      world.fault = when(posts, () => failing(status, code));
      expect(textOf(await opens(world))).toContain("Turn 1 of 5");
    }
    expect(world.messages()).toEqual([]);
    world.fault = when(posts, () => failing(502, 0), 1);
    await opens(world, ben);
    expect(world.messages()).toHaveLength(1);
  });

  test("whose answer is lost is not posted again, and nor is a shared card", async () => {
    const world = await morningAfter();
    world.fault = when(posts, PASSING["a lost answer"], 1);
    await playDailyBy(world, ana);
    const result = await opens(world);
    expect(world.messages()).toHaveLength(1);
    world.fault = when(posts, PASSING["a lost answer"], 1);
    await tapDaily(world, ana, "Share", result);
    expect(world.messages()).toHaveLength(2);
  });

  test("is given up after five refusals", async () => {
    const world = await morningAfter();
    world.fault = when(posts, () => failing(403, 50013));
    for (let tries = 0; tries < 7; tries++) await opens(world);
    expect(world.calls).toHaveLength(5);
  });

  test("never takes the place of a board that is late", async () => {
    const world = await morningAfter();
    const { CLUBS } = world.env;
    world.env.CLUBS = slowed(CLUBS, 3 * SECOND);
    expect(textOf(await opens(world))).toContain("Turn 1 of 5");
    expect(world.messages()).toEqual([]);
    world.env.CLUBS = CLUBS;
    await opens(world, ben);
    expect(world.messages()).toHaveLength(1);
  });
});

test("yesterday's and last month's final tables can be read, and a deletion leaves a blank", async () => {
  const world = await openDiscord();
  const tables = async () => textOf(await world.type(cleo, "/dice leaderboard period:previous"));
  const now = new Date();
  vi.setSystemTime(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1, 0, 12));
  await playDailyBy(world, ana);
  await playDailyBy(world, ben, "Throw");
  const rowsOf = (screen: string) => screen.match(/^\S+ `.*\*\*/gm);
  const open = rowsOf(textOf(await world.type(cleo, "/dice leaderboard")));
  expect(await tables()).toContain("No final table");
  await world.wait(DAY);
  expect(open).toHaveLength(4);
  expect(rowsOf(await tables())).toEqual(open);
  expect(textOf(await world.type(cleo, "/dice leaderboard period:all"))).toMatch(
    /all time\nDaily, all time\n🥇.*1 day\n.*Ben/,
  );
  await world.club().deleteRecord(ana.id, "server");
  expect(await tables()).not.toContain("Ana");
  expect((await tables()).match(/record deleted/g)).toHaveLength(2);
  await world.wait(DAY);
  expect((await tables()).match(/Ben/g)).toHaveLength(1);
});

test("playing alone earns no medal and no title", async () => {
  const world = await openDiscord();
  await playDailyBy(world, ana);
  expect(textOf(world.lastSeenBy(ana)) + textOf(await world.type(ana, "/dice leaderboard"))).not.toContain(
    "🥇",
  );
  await world.wait(32 * DAY);
  expect(textOf(await world.type(ana, "/dice champions"))).toContain("No champions");
});

describe("a zone", () => {
  const dayOn = (world: World) => /Daily · (\S+)/.exec(textOf(world.lastSeenBy(ana)))?.[1];
  async function openAt(time: string) {
    const world = await openDiscord();
    vi.setSystemTime(Date.parse(time));
    return world;
  }

  test("makes Monday afternoon and Tuesday evening two days running", async () => {
    const world = await openAt("2091-01-08T14:00-08:00");
    expect(textOf(await world.type(dev, "/dice settings zone:los angeles"))).toContain("America/Los_Angeles");
    await world.wait(HOUR);
    await playDailyBy(world, ana);
    await world.wait(26 * HOUR);
    await playDailyBy(world, ana);
    expect(dayOn(world)).toBe("2091-01-09");
    expect(textOf(world.lastSeenBy(ana))).toContain("**2 days** running");
    expect(textOf(world.lastSeenBy(ana))).toContain(`<t:${Date.parse("2091-01-10T00:00-08:00") / SECOND}:R>`);
  });

  test("gives no second attempt and breaks no streak, even across the date line and back", async () => {
    const world = await openAt("2091-01-08T12:00Z");
    const played: string[] = [];
    for (const zone of ["UTC-12", "UTC+14", "UTC-12", "UTC"]) {
      await playDailyBy(world, ana);
      played.push(dayOn(world));
      await world.type(dev, `/dice settings zone:${zone}`);
      expect(await playDailyBy(world, ana)).toEqual([]);
      await world.wait(Number(/<t:(\d+):R>/.exec(textOf(world.lastSeenBy(ana)))[1]) * SECOND - Date.now());
    }
    expect(played).toEqual(["2091-01-08", "2091-01-09", "2091-01-11", "2091-01-12"]);
    expect(textOf(await world.type(ana, "/dice stats"))).toContain("Streak 4");
  });

  test("closes the daily's day and month at its own midnight, and sweeps then", async () => {
    const world = await openAt("2091-01-29T12:00Z");
    await world.type(dev, "/dice settings zone:Auckland");
    await world.wait(Date.parse("2091-01-31T23:00+13:00") - Date.now());
    for (const member of [ana, ben]) await playDailyBy(world, member);
    const board = await opens(world, cleo);
    await world.wait(HOUR + 14 * MINUTE);
    expect(textOf(await tapDaily(world, cleo, A_BOX, board))).toContain("Turn 2");
    await world.wait(MINUTE);
    const attempts = await runInDurableObject(world.club(), (_, { storage }) =>
      storage.sql.exec("SELECT * FROM attempts").toArray(),
    );
    expect(attempts).toEqual([]);
    expect(textOf(await world.type(ana, "/dice champions"))).toContain("`2091-01` **Ana**");
  });

  test("is suggested while typing, and one that is unknown changes nothing", async () => {
    const world = await openDiscord();
    const suggested = (typed: string) =>
      world.discord.suggestions(ana, world.place, `/dice settings ${typed}`);
    expect(await suggested("turn:60 zone:berl")).toEqual(["Europe/Berlin"]);
    expect(await suggested("zone:a")).toHaveLength(25);
    expect(textOf(await world.type(dev, "/dice settings turn:60 zone:Narnia"))).toContain("that time zone");
    expect(await world.club().readSettings()).toEqual({});
    expect(textOf(await world.type(ana, "/dice settings zone:berlin"))).toContain("Manage Server");
  });

  test("is set by anyone in a DM, and forgotten with it", async () => {
    const world = await openDiscord();
    world.place = { ...PLACES.pair, id: world.discord.chat.newId() };
    const shown = textOf(await world.type(ana, "/dice settings zone:UTC+2"));
    expect(shown).toContain("zone: UTC+2");
    expect(shown).not.toContain("turn");
    await world.wait(62 * DAY);
    expect(await world.club().readSettings()).toEqual({});
  });
});
