import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { DAILY_ALLOWANCE } from "../../src/club/limits.ts";
import { formatOf, hasTables, MIGRATIONS, upgrade } from "../../src/club/schema.ts";
import { startDaily } from "./daily-playing.ts";
import { DAY, openDiscord, PEOPLE, tag, textOf } from "./harness.ts";
import championsClub from "../fixtures/club-format-2/club.json";
import format3 from "../fixtures/club-format-3/club.json";
import club from "../fixtures/format-1/club.json";

// The fixtures are what a release stored. They are never edited or made again: a new format adds a folder.

const { ana, ben, dev } = PEOPLE;

async function restoreClub(fixture: { savedAt: number; sql: string[]; keys: object } = club) {
  const world = await openDiscord();
  vi.setSystemTime(fixture.savedAt);
  world.place = { ...world.place, guild: crypto.randomUUID() };
  await runInDurableObject(world.club(), (_, { storage }) => {
    for (const statement of fixture.sql) storage.sql.exec(statement);
    for (const [key, value] of Object.entries(fixture.keys)) storage.kv.put(key, value);
  });
  return world;
}

test("a club of format 2 keeps its leaderboards and champions", async () => {
  const world = await restoreClub(championsClub);
  expect(textOf(await world.type(ana, "/dice leaderboard period:all time"))).toMatch(/\*\*Ben\*\* \d\/2/);
  expect(textOf(await world.type(ana, "/dice champions"))).toMatch(
    /\*\*Ben\*\* won a party of 60[^]*\*\*Ben\*\* 1 title[^]*Luckiest by month\n`2090-03` \*\*Ana\*\* · \+0\.5/,
  );
});

test("a title from format 2 counts as a final", async () => {
  const world = await restoreClub(championsClub);
  expect((await world.club().readStats(ben.id, ben.id)).party).toEqual({ finals: 1, titles: 1 });
});

test("a club of format 2 carries its streaks on, and its rivalries can be deleted from either side", async () => {
  for (const { id } of [ana, ben]) {
    const world = await restoreClub(championsClub);
    const players = [ana, dev].map((one, seat) => ({
      id: one.id,
      name: "",
      seat,
      win: 1 - seat,
      finish: -seat,
      faces: [],
      hands: {},
    }));
    const [opened, ended] = [Date.now(), Date.now()];
    const game = { table: "2", game: "mexico", mode: "classic", opened, ended, seats: 2, players } as const;
    expect(await world.club().recordResult(game)).toEqual({ seat: 0, streak: 3 });
    expect((await world.club().readStats(ana.id, ben.id)).againstAsker).toHaveLength(1);
    await world.club().erase(id);
    expect((await world.club().readStats(ana.id, ben.id)).againstAsker).toEqual([]);
  }
});

test("a club of format 3 keeps its records, choices, settings and usage", async () => {
  const world = await restoreClub(format3);
  expect(await world.club().readStats(ana.id, ben.id)).toMatchObject({
    careers: [{ games: 2 }],
    againstAsker: [{ games: 2 }],
  });
  expect(await world.club().isTaggable(dev.id)).toBe(false);
  expect((await world.club().readStats(ana.id, ana.id)).daily).toMatchObject({ days: 2, streak: 1 });
  expect((await world.club().readChampions()).dailyMonths).toMatchObject([{ names: ["Ana"], points: 80 }]);
  expect(await startDaily(world, { id: ana.id, name: "Ana" })).toMatchObject({ seed: "1".padStart(64, "0") });
  expect(await world.club().readSettings()).toEqual({ turn: 60 });
  const terms = { tagged: [], charge: DAILY_ALLOWANCE, needsFriend: false, by: Date.now() };
  expect(await world.club().admitStart({ table: "1", channel: "1", person: ana.id }, terms)).toMatchObject({
    refusalCode: "allowanceTooLow",
  });
});

test.each(["/dice settings turn:60", "/mexico"])(
  "%s raises the format, and makes no tables",
  async (typed) => {
    const world = await openDiscord();
    await world.type(dev, typed);
    const stored = await runInDurableObject(world.club(), (_, { storage }) => [
      formatOf(storage),
      hasTables(storage),
    ]);
    expect(stored).toEqual([MIGRATIONS.length, false]);
  },
);

describe("a club of format 1", () => {
  test("gives its last month a leader, even if it is first used in a later one", async () => {
    const world = await restoreClub();
    vi.setSystemTime(Date.now() + 32 * DAY);
    expect((await world.club().readChampions()).months).toMatchObject([
      { month: "2090-03", mode: "live" },
      { month: "2090-03", mode: "classic", names: ["Ana"] },
    ]);
  });

  test("keeps its records and choices, and takes more", async () => {
    const world = await restoreClub();
    const stats = async () => textOf(await world.type(ana, `/dice stats ${tag(ben)}`));
    expect(await stats()).toMatch(/Classic\n### Mexico · 1 game[^]*\*\*2\*\* Ana ahead[^]*Live[^]*188 dice/);
    expect((await world.type(ana, `/mexico 10 5 ${tag(ben)} ${tag(dev)}`)).pinged).toEqual([ben.id]);
    await world.playOut();
    expect(await stats()).toContain("Classic\n### Mexico · 2 games");
  });

  test("keeps every career whole, and ranks them", async () => {
    const world = await restoreClub();
    const careers = () =>
      runInDurableObject(world.club(), (_, { storage }) =>
        storage.sql.exec("SELECT * FROM careers").toArray(),
      );
    const before = await careers();
    const { classic } = await world.club().leaderboard(undefined, "month");
    expect(classic).toMatchObject([
      { name: "Ana", wins: 2, lead: 1.466667 },
      { name: "Ben", games: 2 },
    ]);
    expect(await careers()).toMatchObject(before);
    await world.wait(32 * DAY);
    expect((await world.club().readChampions()).months).toMatchObject([
      { month: "2090-03", mode: "live" },
      { month: "2090-03", mode: "classic", names: ["Ana"] },
    ]);
  });

  test("runs only later migrations, all or nothing, and a later format is refused", async () => {
    const world = await restoreClub();
    await runInDurableObject(world.club(), (_, { storage }) => {
      const next = "ALTER TABLE careers ADD COLUMN extra INTEGER";
      expect(() => upgrade(storage, [...MIGRATIONS, next, "NOT SQL"])).toThrow("syntax");
      upgrade(storage, [...MIGRATIONS, next]);
      expect(formatOf(storage)).toBe(MIGRATIONS.length + 1);
      expect(storage.sql.exec("SELECT extra FROM careers").toArray()).toHaveLength(8);
      expect(() => upgrade(storage)).toThrow("Cannot open");
    });
  });
});
