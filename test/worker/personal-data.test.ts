import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { MIGRATIONS, openTables } from "../../src/club/schema.ts";
import { SUBJECTS } from "../../src/features/privacy/queries.ts";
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

test("every table is in the download, unless it is known to name nobody", async () => {
  const club = (await openDiscord()).club();
  await runInDurableObject(club, (_, { storage }) => void openTables(storage));
  const downloaded = Object.values(SUBJECTS).map(({ table }) => table);
  const { tables } = await everythingIn(club);
  const leftOut = Object.keys(tables).filter((table) => !downloaded.includes(table));
  expect(leftOut.toSorted()).toEqual(["counted", "dailySeeds", "dailyTallies"]);
  for (const table of leftOut) {
    const columns = await runInDurableObject(club, (_, { storage: { sql } }) =>
      sql.exec("SELECT name FROM pragma_table_info(?)", table).toArray(),
    );
    expect(columns).not.toEqual([]);
    expect(columns).not.toContainEqual({ name: "person" });
  }
});

test("the file has every subject, names others only as rivals, and has no seed", async () => {
  const world = await openDiscord();
  await deleteBy(world, ben, "/dice privacy");
  await world.wait(32 * DAY);
  await report(world, "classic");
  await report(world, "party");
  await playDailyBy(world, ben);
  await world.wait(32 * DAY);
  await world.type(ben, "/dice champions");
  await playDailyBy(world, ben);
  await playDailyBy(world, ana);
  await world.club().allowTags(ben.id, false);
  await world.type(ben, `/mexico 10 5 ${tag(cleo)}`);

  const file = fileOf(await download(world, ben));
  const { headToHeads, ...data } = JSON.parse(file);
  for (const subject of [...Object.keys(SUBJECTS), "limitsUsed"])
    expect(file).toContain(`\n  "${subject}": [`);
  expect(headToHeads).toHaveLength(2);
  for (const { id: rival } of [ana, cleo])
    expect(headToHeads).toContainEqual({ rival, mode: "classic", games: 1, ahead: 1, behind: 0 });
  expect(data).toMatchObject({
    person: ben.id,
    server: world.place.guild,
    careers: [
      {
        name: ben.nickname,
        games: 1,
        latestGames: [{ ended: expect.stringMatching(/^20.*Z$/), won: true }],
      },
    ],
  });
  expect(JSON.stringify(data)).not.toMatch(new RegExp(`${ana.id}|${cleo.id}|Ana|Cleo`));
  const seeds = must((await everythingIn(world.club())).tables.dailySeeds);
  expect(seeds).not.toEqual([]);
  for (const { seed } of seeds) expect(file).not.toContain(seed);
});

test("in a DM the file has the daily and the limits used", async () => {
  const world = await openDiscord();
  world.place = { ...PLACES.pair, id: world.discord.chat.newId() };
  await playDailyBy(world, ana);
  expect(JSON.parse(fileOf(await download(world, ana)))).toMatchObject({
    dm: world.place.id,
    dailyTotals: [{ days: 1 }],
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
  expect(JSON.parse(fileOf(await download(world, ana, typed))).careers).toMatchObject([{ games: 1 }]);
  expect(textOf(await deleteBy(world, ana, typed))).toContain("Your records there are deleted");
  expect((await club.readStats(ana.id, ana.id)).careers).toEqual([]);
  expect((await club.readStats(ben.id, ben.id)).careers).toHaveLength(1);

  const deleted = await everythingIn(club);
  expect(textOf(await deleteBy(world, ana, typed))).toContain("no record there");
  expect(await everythingIn(club)).toEqual(deleted);
});

test.each([0, 1, 2, 3])("with no record in a club of format %i, an id writes nothing", async (format) => {
  const world = await openDiscord();
  const [club, typed] = [world.club(), `/dice privacy server:${world.place.guild}`];
  await runInDurableObject(club, (_, { storage }) => {
    if (format === 0) return;
    for (const migration of MIGRATIONS.slice(0, format)) storage.sql.exec(migration);
    storage.kv.put("format", format);
    // Any other call would set an alarm to sweep this.
    storage.sql.exec("INSERT INTO deletions (person, at) VALUES (?, ?)", ben.id, Date.now());
  });
  const before = await everythingIn(club);
  world.place = { ...PLACES.pair, id: world.discord.chat.newId() };
  expect(textOf(await download(world, ana, typed))).toContain("no record of you");
  expect(textOf(await deleteBy(world, ana, typed))).toContain("no record there");
  expect(await everythingIn(club)).toEqual(before);
});

test("what is not an id gets a private refusal", async () => {
  const reply = await (await openDiscord()).type(ana, "/dice privacy server:The Pub");
  expect([reply.private, textOf(reply)]).toEqual([true, expect.stringContaining("not a server's id")]);
});
