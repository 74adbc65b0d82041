import { describe, expect, test, vi } from "vitest";
import { DAILY_ALLOWANCE } from "../../src/club/limits.ts";
import { MIGRATIONS } from "../../src/club/migrations.ts";
import { formatOf, hasTables, openTables, upgrade } from "../../src/club/schema.ts";
import { startDaily } from "./daily-playing.ts";
import { DAY, openDiscord, PEOPLE, tag, textOf, type World } from "./harness.ts";
import { allRecords, champions, statsOf, topTen } from "./records-of.ts";
import { inClub, openSavedClub, saveClub } from "./saved-club.ts";
import format2 from "../fixtures/club-format-2/club.json";
import format3 from "../fixtures/club-format-3/club.json";
import format4 from "../fixtures/club-format-4/club.json";
import format1 from "../fixtures/format-1/club.json";

// The fixtures are what a release stored. They are never edited or made again: a new format adds a folder.

const { ana, ben, cleo, dev } = PEOPLE;

test("a club of format 2 keeps its leaderboards and champions", async () => {
  const world = await openSavedClub(format2);
  expect(textOf(await world.type(ana, "/dice leaderboard period:all time"))).toMatch(/\d\/2` \*\*Ben\*\*/);
  expect(textOf(await world.type(ana, "/dice champions"))).toMatch(
    /\*\*Ben\*\* won a party of 60[^]*\*\*Ben\*\* 1 title[^]*Luckiest by month\n`2090-03` \*\*Ana\*\* · \+0\.5/,
  );
});

test("a title from format 2 counts as a final", async () => {
  const world = await openSavedClub(format2);
  expect((await statsOf(world, ben.id, ben.id)).party).toMatchObject({ finals: 1, titles: 1 });
});

test("a club of format 2 carries its streaks on, and its rivalries can be deleted from either side", async () => {
  for (const { id } of [ana, ben]) {
    const world = await openSavedClub(format2);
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
    expect((await statsOf(world, ana.id, ben.id)).headToHeads).toHaveLength(1);
    await world.club().deleteRecord(id, "server");
    expect((await statsOf(world, ana.id, ben.id)).headToHeads).toEqual([]);
  }
});

test("a club of format 3 keeps its records, choices, settings and usage", async () => {
  const world = await openSavedClub(format3);
  expect(await statsOf(world, ana.id, ben.id)).toMatchObject({
    careers: [{ games: 2 }],
    headToHeads: [{ games: 2 }],
  });
  expect(await world.club().isTaggable(dev.id)).toBe(false);
  expect((await statsOf(world, ana.id, ana.id)).daily).toMatchObject({ days: 2, streak: 1 });
  expect((await champions(world)).months.daily).toMatchObject([{ names: ["Ana"], figure: 80 }]);
  expect(await startDaily(world, { id: ana.id, name: "Ana" })).toMatchObject({
    puzzle: { rules: "daily", seed: "1".padStart(64, "0") },
  });
  expect(await world.club().readSettings()).toEqual({ turn: 60 });
  const terms = { tagged: [], charge: DAILY_ALLOWANCE, needsFriend: false, by: Date.now() };
  expect(await world.club().admitStart({ table: "1", channel: "1", person: ana.id }, terms)).toMatchObject({
    refusalCode: "allowanceTooLow",
  });
});

test("a club of format 4 keeps its records, winners, attempts and choices", async () => {
  const world = await openSavedClub(format4);
  expect(await statsOf(world, ana.id, ben.id)).toMatchObject({
    careers: [{ games: 2 }],
    headToHeads: [{ games: 2 }],
    daily: { days: 1 },
  });
  expect(await champions(world)).toMatchObject({
    parties: [{ seats: 5 }],
    months: { classic: [{ period: "2091-01" }], daily: [{ names: ["Mo"] }] },
  });
  expect((await topTen(world, "mexico", "month")).classic).toHaveLength(2);
  expect(await startDaily(world, { id: ben.id, name: "Ben" })).toMatchObject({
    moves: "T",
    endsAt: Date.parse("2091-02-02T00:00+01:00"),
  });
  expect(await world.club().isTaggable(dev.id)).toBe(false);
  expect((await statsOf(world, cleo.id)).unrankedUntil).toBe(format4.savedAt + 30 * DAY);
});

test.each([format1, format2, format3, format4])(
  "a club of format %$ ends up with a new club's tables",
  async (saved) => {
    const tablesOf = async (world: World) => {
      await inClub(world, (storage) => void openTables(storage));
      const { sql } = await saveClub(world);
      return sql.filter((statement) => statement.startsWith("CREATE")).toSorted();
    };
    expect(await tablesOf(await openSavedClub(saved))).toEqual(await tablesOf(await openDiscord()));
  },
);

test.each(["/dice settings turn:60", "/mexico"])(
  "%s raises the format, and makes no tables",
  async (typed) => {
    const world = await openDiscord();
    await world.type(dev, typed);
    const stored = await inClub(world, (storage) => [formatOf(storage), hasTables(storage)]);
    expect(stored).toEqual([MIGRATIONS.length, false]);
  },
);

describe("a club of format 1", () => {
  test("gives its last month a leader, even if it is first used in a later one", async () => {
    const world = await openSavedClub(format1);
    vi.setSystemTime(Date.now() + 32 * DAY);
    expect((await champions(world)).months).toMatchObject({
      classic: [{ period: "2090-03", names: ["Ana"] }],
      live: [{ period: "2090-03", names: ["Ben"] }],
    });
  });

  test("keeps its records and choices, and takes more", async () => {
    const world = await openSavedClub(format1);
    const stats = async () => textOf(await world.type(ana, `/dice stats ${tag(ben)}`));
    expect(await stats()).toMatch(/Classic\n### Mexico · 1 game[^]*\*\*2\*\* Ana ahead[^]*Live/);
    expect(
      (await statsOf(world, ben.id, ana.id)).careers.flatMap(({ faces }) => faces).reduce((a, b) => a + b),
    ).toBe(188);
    expect((await world.type(ana, `/mexico 10 5 ${tag(ben)} ${tag(dev)}`)).pinged).toEqual([ben.id]);
    await world.playOut();
    expect(await stats()).toContain("Classic\n### Mexico · 2 games");
  });

  test("keeps every career whole, and ranks them", async () => {
    const world = await openSavedClub(format1);
    type Row = Record<"person" | "name" | "faces" | "hands" | "month", string> &
      Record<string, SqlStorageValue>;
    const rows = await inClub(world, ({ sql }) => sql.exec<Row>("SELECT * FROM careers").toArray());
    const careers = rows.map(({ faces, hands, month, monthGames, monthWins, monthChance, ...totals }) => ({
      ...totals,
      faces: JSON.parse(faces),
      hands: JSON.parse(hands),
      months: { [month]: { games: monthGames, wins: monthWins, chance: monthChance } },
    }));
    const { classic } = await topTen(world, undefined, "month");
    expect(classic).toMatchObject([
      { name: "Ana", wins: 2, lead: 1.466667 },
      { name: "Ben", games: 2 },
    ]);
    const kept = Object.entries(await allRecords(world)).flatMap(([person, { name, careers: own }]) =>
      own.map((career) => ({ person, name, ...career })),
    );
    expect(kept).toHaveLength(8);
    expect(kept).toEqual(careers);
    await world.wait(32 * DAY);
    expect((await champions(world)).months).toMatchObject({
      classic: [{ period: "2090-03", names: ["Ana"] }],
      live: [{ period: "2090-03", names: ["Ben"] }],
    });
  });

  test("runs only later migrations, all or nothing, and a later format is refused", async () => {
    const world = await openSavedClub(format1);
    await inClub(world, (storage) => {
      const next = (sql: SqlStorage) => void sql.exec("ALTER TABLE people ADD COLUMN extra INTEGER");
      const broken = (sql: SqlStorage) => void sql.exec("NOT SQL");
      expect(() => upgrade(storage, [...MIGRATIONS, next, broken])).toThrow("syntax");
      upgrade(storage, [...MIGRATIONS, next]);
      expect(formatOf(storage)).toBe(MIGRATIONS.length + 1);
      expect(storage.sql.exec("SELECT extra FROM people").toArray()).toHaveLength(2);
      expect(() => upgrade(storage)).toThrow("Cannot open");
    });
  });
});
