import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { DAILY_ALLOWANCE } from "../../src/club/limits.ts";
import { MIGRATIONS } from "../../src/club/migrations.ts";
import { openTables } from "../../src/club/schema.ts";
import { sum } from "../../src/util.ts";
import { playDailyBy } from "./daily-playing.ts";
import {
  DAY,
  fileOf,
  labelsOf,
  must,
  openDiscord,
  PEOPLE,
  PLACES,
  SECOND,
  tag,
  textOf,
  type World,
} from "./harness.ts";
import { allRecords, recordOf, statsOf } from "./records-of.ts";

const { ana, ben, cleo } = PEOPLE;
type Member = typeof ana;

async function download(world: World, member: Member, typed = "/dice privacy") {
  const reply = await world.press(member, "Download my data", await world.type(member, typed));
  expect(reply.private).toBe(true);
  return reply;
}

async function deleteBy(world: World, member: Member, typed: string) {
  const question = await world.press(member, "Delete my records", await world.type(member, typed));
  await world.wait(SECOND);
  return world.press(member, "Yes, delete", question);
}

/** A game of everyone, which Ben wins. */
function report(world: World, mode: "classic" | "party") {
  const players = [ana, ben, cleo].map(({ id, displayName: name }, seat) => {
    const win = Number(id === ben.id);
    return { id, name, seat, win, finish: win, faces: [1, 1, 1, 1, 1, 1], hands: {} };
  });
  const [table, now] = [world.discord.chat.newId(), Date.now()];
  return world
    .club()
    .recordResult({ table, game: "mexico", mode, seats: 3, opened: now, ended: now, players });
}

function everythingIn(club: DurableObjectStub) {
  return runInDurableObject(club, async (_, storage) => {
    const { sql, kv } = storage.storage;
    const tables = sql.exec<{ name: string }>(
      "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*'",
    );
    return {
      tables: Object.fromEntries(
        tables.toArray().map(({ name }) => [name, sql.exec(`SELECT * FROM ${name}`).toArray()]),
      ),
      keys: [...kv.list()],
      alarm: await storage.storage.getAlarm(),
    };
  });
}

test("every table is in the download, unless it is known to add nothing about a person", async () => {
  const club = (await openDiscord()).club();
  await runInDurableObject(club, (_, { storage }) => void openTables(storage));
  const downloaded = ["people", "winners", "attempts", "untaggable", "deletions"];
  const { tables } = await everythingIn(club);
  const leftOut = Object.keys(tables).filter((table) => !downloaded.includes(table));
  // A shortlist only repeats figures from people's records, and `careers` is always empty.
  expect(leftOut.toSorted()).toEqual(["calendar", "careers", "counted", "puzzles", "shortlists"]);
});

test("the file has every field, with readable dates, names others only as rivals, and has no seed", async () => {
  const world = await openDiscord();
  await deleteBy(world, ben, "/dice privacy");
  await world.wait(32 * DAY);
  await report(world, "classic");
  await report(world, "party");
  await playDailyBy(world, ben);
  await playDailyBy(world, ana, "Throw");
  await world.wait(32 * DAY);
  await world.type(ben, "/dice champions");
  await playDailyBy(world, ben);
  await playDailyBy(world, ana);
  await world.club().allowTags(ben.id, false);
  await world.type(ben, `/mexico 10 5 ${tag(cleo)}`);

  const file = fileOf(await download(world, ben));
  const {
    record: { rivals, ...record },
    ...rest
  } = JSON.parse(file);
  const data = { ...rest, record };
  const stored = must(await recordOf(world, ben.id));
  const date = (time: number) => new Date(time).toISOString();
  const [career, party] = [must(stored.careers[0]), must(stored.party)];
  expect(record).toEqual({
    ...stored,
    rivals: undefined,
    namedAt: date(stored.namedAt),
    careers: [{ ...career, ended: date(career.ended) }],
    party: { ...party, lastTitleAt: date(party.lastTitleAt) },
    latestGames: {
      "classic mexico": {
        before: { ended: null, streak: 0, bestStreak: 0 },
        games: [{ ended: date(career.ended), won: true }],
      },
    },
  });
  expect(rivals).toEqual(
    [ana, cleo].map(({ id: rival }) => ({ rival, mode: "classic", games: 1, ahead: 1, behind: 0 })),
  );
  expect(data).toMatchObject({
    person: ben.id,
    server: world.place.guild,
    record: { name: ben.nickname, daily: { days: 2, daysWon: [{ tied: 1 }] } },
    wins: [
      { board: "party", period: date(party.lastTitleAt) },
      { board: "day" },
      { board: "daily" },
      { board: "classic" },
    ],
    dailyTopTens: [{ skill: expect.any(Number) }, { skill: expect.any(Number) }],
    dailyAttempts: [{ moves: expect.stringMatching(/^[A-K]{5}$/), result: { isRanked: true } }],
    tagsAreOff: true,
    deletion: { at: expect.stringMatching(/^2.*Z$/) },
    limitsUsed: [{ starts: [{ pings: 1 }] }],
  });
  // A time in milliseconds has 13 digits, and an id has more.
  expect(file).not.toMatch(/\b\d{13}\b/);
  expect(JSON.stringify(data)).not.toMatch(new RegExp(`${ana.id}|${cleo.id}|Ana|Cleo`));
  const seeds = must((await everythingIn(world.club())).tables.puzzles);
  expect(seeds).not.toEqual([]);
  for (const { seed } of seeds) expect(file).not.toContain(seed);
});

test("in a DM the file has the daily and the limits used", async () => {
  const world = await openDiscord();
  world.place = { ...PLACES.pair, id: world.discord.chat.newId() };
  await playDailyBy(world, ana);
  expect(JSON.parse(fileOf(await download(world, ana)))).toMatchObject({
    dm: world.place.id,
    record: { daily: { days: 1 } },
    limitsUsed: [{ dailies: [expect.any(String)] }],
  });
});

test("someone who has left downloads and deletes from a DM, by the server's id", async () => {
  const world = await openDiscord();
  await report(world, "classic");
  const [club, typed] = [world.club(), `/dice privacy server:${world.place.guild}`];
  world.place = PLACES.pair;
  const panel = await world.type(ana, typed);
  expect(labelsOf(panel)).toEqual(["Download my data", "Delete my records"]);
  expect(textOf(panel)).toContain("You have a record there");
  expect(JSON.parse(fileOf(await download(world, ana, typed))).record.careers).toMatchObject([{ games: 1 }]);
  expect(textOf(await deleteBy(world, ana, typed))).toContain("Your records there are deleted");
  expect((await statsOf(club, ana.id)).careers).toEqual([]);
  expect((await statsOf(club, ben.id)).careers).toHaveLength(1);

  expect(textOf(await deleteBy(world, ana, typed))).toContain("no record there");
});

test.each([0, 1, 2, 3])("asking by id about a club of format %i finds no record", async (format) => {
  const world = await openDiscord();
  const [club, typed] = [world.club(), `/dice privacy server:${world.place.guild}`];
  await runInDurableObject(club, (_, { storage }) => {
    for (const migrate of MIGRATIONS.slice(0, format)) migrate(storage.sql);
    if (format > 0) storage.kv.put("format", format);
  });
  world.place = { ...PLACES.pair, id: world.discord.chat.newId() };
  expect(textOf(await download(world, ana, typed))).toContain("no record of you");
  expect(textOf(await deleteBy(world, ana, typed))).toContain("no record there");
  // A backup may hold a record, so the deletion is noted. But an id that anyone can type makes no club.
  const { tables, keys, alarm } = await everythingIn(club);
  if (format === 0) expect([tables, keys, alarm]).toEqual([{}, [], null]);
  else expect(tables.deletions).toMatchObject([{ person: ana.id, unrankedUntil: 0 }]);
});

test("a deletion is charged for the rows that it writes, and works with nothing left", async () => {
  const world = await openDiscord();
  await report(world, "classic");
  const admit = ({ id }: Member, charge: number) =>
    world
      .club()
      .admitStart(
        { table: world.discord.chat.newId(), channel: "1", person: id },
        { tagged: [], charge, needsFriend: false, by: Date.now() },
      );
  await deleteBy(world, ana, "/dice privacy");
  const rows = sum(Object.values({ deletion: 1, record: 1, rivals: 2, boards: 4 }));
  expect(await admit(ana, DAILY_ALLOWANCE - rows + 1)).toHaveProperty("refusalCode");
  expect(await admit(ana, DAILY_ALLOWANCE - rows)).not.toHaveProperty("refusalCode");

  expect(await admit(ben, DAILY_ALLOWANCE)).not.toHaveProperty("refusalCode");
  await deleteBy(world, ben, "/dice privacy");
  expect(Object.keys(await allRecords(world))).toEqual([cleo.id]);
});

test("what is not an id gets a private refusal", async () => {
  const reply = await (await openDiscord()).type(ana, "/dice privacy server:The Pub");
  expect([reply.private, textOf(reply)]).toEqual([true, expect.stringContaining("not a server's id")]);
});
