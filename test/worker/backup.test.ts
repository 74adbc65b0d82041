import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import type { ChatMessage } from "../../tools/standin/chat.ts";
import type { Member } from "../../tools/standin/world.ts";
import format1 from "../fixtures/format-1/club.json";
import format2 from "../fixtures/club-format-2/club.json";
import fixture from "../fixtures/backup-1/backup.json";
import { largeBackup } from "../../bench/harness/large-backup.ts";
import { playDailyBy } from "./daily-playing.ts";
import {
  DAY,
  fileOf,
  labelsOf,
  MINUTE,
  must,
  openDiscord,
  PEOPLE,
  PLACES,
  SECOND,
  tag,
  textOf,
  upTo,
  type World,
} from "./harness.ts";
import { playByButtons, sitTogether } from "./playing.ts";

const { ana, ben, cleo, dev, mo } = PEOPLE;
const otherManager = { ...mo, managesServer: true };
const open = () => openDiscord({ DISCORD_API_URL: "http://127.0.0.1/api" });
const inClub = <T>(world: World, work: (storage: DurableObjectStorage) => T) =>
  runInDurableObject(world.club(), (_, { storage }) => work(storage));
const newDeployment = (world: World) => inClub(world, (storage) => storage.deleteAll());
const changes = (world: World) =>
  inClub(world, ({ sql }) => Number(sql.exec("SELECT total_changes() AS n").one().n));

async function press(world: World, label: string, on: ChatMessage, member: Member = dev) {
  await world.wait(SECOND);
  await world.press(member, label, on);
  await world.finishWork();
  return world.lastSeenBy(member);
}

const backUp = async (world: World) => press(world, "Back up", await world.type(dev, "/dice records"));
const eraseAll = async (world: World) =>
  press(world, "Yes, erase all", await press(world, "Erase all", await world.type(dev, "/dice records")));

function offerOf(world: World, file: string | Uint8Array | object, member: Member = dev) {
  const bytes =
    file instanceof Uint8Array
      ? file
      : new TextEncoder().encode(typeof file === "string" ? file : JSON.stringify(file));
  return world.discord.command(member, world.place, "/dice records restore:a.json", {
    name: "a.json",
    bytes,
  });
}

async function restore(world: World, file: string | Uint8Array | object, member: Member = dev) {
  const question = await world.send(offerOf(world, file, member));
  return textOf(
    labelsOf(question).length > 0 ? await press(world, "Yes, restore", question, member) : question,
  );
}

async function everyReply(world: World) {
  const boards = ["", "game:mexico", "game:fivedice"].flatMap((game) =>
    ["month", "all"].map((period) => `leaderboard ${game} period:${period}`),
  );
  const replies: string[] = [];
  for (const typed of [...boards, "champions", "settings"])
    replies.push(textOf(await world.type(ana, `/dice ${typed}`)));
  for (const member of Object.values(PEOPLE))
    for (const typed of ["privacy", "stats", `stats ${tag(ben)}`])
      replies.push(textOf(await world.type(member, `/dice ${typed}`)));
  return replies;
}

async function playClassic(world: World, game: string, starter: Member, ...friends: Member[]) {
  await world.type(starter, `${game} ${friends.map(tag).join(" ")}`);
  await world.playOut();
  await world.wait(MINUTE);
}

/** The server of the fixture, a minute after its backup. */
async function restoredFixture() {
  const world = await open();
  vi.setSystemTime(Date.parse(fixture.made) + MINUTE);
  world.place = { ...world.place, guild: fixture.server };
  await newDeployment(world);
  expect(await restore(world, fixture)).toContain("is restored");
  return world;
}

test("after a month of every kind of game, every reply survives Erase all and a new deployment", async () => {
  const world = await open();
  vi.setSystemTime(Date.UTC(2091, 0, 20, 12));
  await world.type(dev, "/dice settings turn:60 display:compact");
  for (const week of upTo(4)) {
    await playClassic(world, "/mexico 3 1", ana, ben, cleo, mo);
    await playClassic(world, "/fivedice 10", ben, dev, cleo);
    await sitTogether(
      world,
      must(["/mexico 2 1", "/fivedice 10", "/mexico 2 1 mexen", "/mexico 1 1"][week - 1]),
      [ana, ben],
    );
    await playByButtons(world);
    await world.wait(MINUTE);
    await world.type(ana, "/mexico party");
    for (const guest of [ben, cleo, dev, mo]) await world.press(guest, "Join");
    await world.press(ana, "Start");
    await world.press(ana, "Skip to end");
    await world.wait(7 * DAY);
    for (const member of [ana, cleo]) await playDailyBy(world, member);
    await world.wait(DAY);
    if (week === 3) await world.club().erase(cleo.id);
  }
  await world.club().allowTags(mo.id, false);
  const before = await everyReply(world);
  expect(before.join()).toMatch(/won a party[^]*by month[^]*Head to head/);
  const file = fileOf(await backUp(world));

  expect(textOf(await eraseAll(world))).toContain("are erased");
  const erased = await everyReply(world);
  expect(erased.slice(0, 7).join()).not.toMatch(/Ana|Ben|Cleo/);
  expect(await world.club().isTaggable(mo.id)).toBe(false);
  expect(await restore(world, file)).toContain("is restored");
  expect(await everyReply(world)).toEqual(before);

  await newDeployment(world);
  expect(await restore(world, file)).toContain("is restored");
  expect(await everyReply(world)).toEqual(before);
  expect({ ...JSON.parse(fileOf(await backUp(world))), made: "" }).toEqual({ ...JSON.parse(file), made: "" });
  await playDailyBy(world, ana);
  expect(labelsOf(world.lastSeenBy(ana)).join()).toMatch(/yesterday/i);
});

test("a file of version 1 restores whole", async () => {
  const world = await restoredFixture();
  expect({ ...JSON.parse(fileOf(await backUp(world))), made: fixture.made }).toEqual(fixture);
});

test.each([format1, format2])("a club that a release stored can be backed up and restored", async (club) => {
  const world = await open();
  vi.setSystemTime(club.savedAt + DAY);
  await inClub(world, ({ sql, kv }) => {
    for (const statement of club.sql) sql.exec(statement);
    for (const [key, value] of Object.entries(club.keys)) kv.put(key, value);
  });
  const file = fileOf(await backUp(world));
  const before = await everyReply(world);
  await newDeployment(world);
  expect(await restore(world, file)).toContain("is restored");
  expect(await everyReply(world)).toEqual(before);
});

test("a restore in a later month gives the backup's month its leaders", async () => {
  const world = await restoredFixture();
  await world.wait(40 * DAY);
  const before = await everyReply(world);
  await newDeployment(world);
  await restore(world, fixture);
  expect(await everyReply(world)).toEqual(before);
});

test("a restore writes only what differs", async () => {
  const world = await restoredFixture();
  await playClassic(world, "/mexico 3 1", ana, ben, dev);
  await playDailyBy(world, ana);
  const question = await world.send(offerOf(world, fileOf(await backUp(world))));
  const before = await changes(world);
  expect(textOf(await press(world, "Yes, restore", question))).toContain("is restored");
  // The count of tries, the mark that it is restored, the charge, and the two leaderboards at most.
  expect((await changes(world)) - before).toBeLessThanOrEqual(5);
});

test("an open daily is left out of the file, still counts after a restore, and is never played twice", async () => {
  const world = await restoredFixture();
  for (const member of [ana, dev]) await playDailyBy(world, member);
  const before = await everyReply(world);
  const file = fileOf(await backUp(world));
  expect({ ...JSON.parse(file), made: fixture.made }).toEqual(fixture);
  await restore(world, file);
  expect(await everyReply(world)).toEqual(before);
  await eraseAll(world);
  await restore(world, file);
  expect(textOf(await world.type(ana, "/dice daily"))).toContain("deleted");
});

test("a deletion or tags turned off since the backup stay, and rivalries can still be deleted", async () => {
  const world = await restoredFixture();
  await world.club().erase(ben.id);
  await world.club().allowTags(ana.id, false);
  const before = await everyReply(world);
  expect(await restore(world, fixture)).toContain("is restored");
  expect(await everyReply(world)).toEqual(before);
  expect(fileOf(await backUp(world))).not.toContain(ben.id);
});

describe("a file", () => {
  const json = JSON.stringify(fixture);
  const edited = (edit: (file: typeof fixture) => unknown) => {
    const file = structuredClone(fixture);
    edit(file);
    return file;
  };

  test("is refused with its cause, and changes nothing", async () => {
    const world = await restoredFixture();
    const before = await everyReply(world);
    const cases: [string | object, string][] = [
      [json.slice(0, -40), "cut short"],
      ["", "cut short"],
      [Uint8Array.of(0x89, 0x50), "UTF-8"],
      ["null", "not a Dice Cup backup"],
      [{ refusalCode: "failure" }, "not a Dice Cup backup"],
      [{ ...fixture, version: 2, players: 0 }, "newer version"],
      [{ ...fixture, server: "12" }, "another server"],
      [{ ...fixture, made: "2999-01-01T00:00:00.000Z" }, "at made"],
      [{ ...fixture, settings: { turn: 1 } }, "settings.turn"],
      [{ ...fixture, tagsOff: ["1' OR 1"] }, "tagsOff[0]"],
      [`[${"{},".repeat(300_000)}{}]`, "larger than"],
      [edited(({ players }) => players.splice(1, 0, players[0])), "players[1] is"],
      [edited(({ players }) => players.shift()), "headToHeads[0].one"],
      [edited(({ players }) => (players[0].careers[0].wins = 999)), "players[0].careers[0].wins"],
      [edited(({ players }) => (players[0].careers[0].games = -1)), "players[0].careers[0].games"],
      [edited(({ players }) => (players[0].careers[0].game = "chess")), "players[0].careers[0].game"],
      [edited(({ players }) => players[0].careers[0].faces.pop()), "players[0].careers[0].faces"],
      [edited(({ headToHeads }) => (headToHeads[0].ahead = 999)), "headToHeads[0].games"],
      [edited(({ dailyDays }) => (dailyDays[0].day = fixture.made.slice(0, 10))), "dailyDays[0].day"],
    ];
    for (const [file, cause] of cases)
      expect((await restore(world, file)).replaceAll("\\", "")).toContain(cause);
    expect(await everyReply(world)).toEqual(before);
  });

  test("restores after an editor has saved it, with its names cleaned", async () => {
    const world = await restoredFixture();
    const before = await everyReply(world);
    const text = `\ufeff${JSON.stringify({ ...fixture, made: fixture.made.replace("Z", "+00:00") }, null, 4)
      .replaceAll("\n", "\r\n")
      .replaceAll('"Ana"', '" Ana\\n\u202e"')}`;
    const utf16 = new Uint8Array(Uint16Array.from(text.split(""), (unit) => unit.charCodeAt(0)).buffer);
    for (const file of [text, utf16]) {
      await eraseAll(world);
      expect(await restore(world, file)).toContain("is restored");
      expect(await everyReply(world)).toEqual(before);
    }
  });

  test("is not fetched if it is far too large or not Discord's, and must have its stated size", async () => {
    const world = await restoredFixture();
    const answerTo = async (change: object) => {
      const offer = offerOf(world, fixture);
      Object.assign(
        must(Object.values<object>(Reflect.get(offer.json, "data").resolved.attachments)[0]),
        change,
      );
      return textOf(await world.send(offer));
    };
    world.calls.length = 0;
    expect(await answerTo({ size: 11_000_000 })).toContain("larger than");
    // The harness's fetch opens no socket.
    expect(await answerTo({ url: "https://127.0.0.1/api/attachments/a" })).toContain("could not get");
    expect(world.calls).toEqual([]);
    for (const size of [10, 1_000_000]) expect(await answerTo({ size })).toContain("could not get");
  });
});

test("the largest server fits a day's allowance, and a larger one is refused both ways", async () => {
  const world = await open();
  const server = must(world.place.guild);
  expect(await restore(world, largeBackup(server, Date.now(), 1100))).toContain("larger than");
  expect(await restore(world, largeBackup(server, Date.now()))).toContain("is restored");
  expect(JSON.parse(fileOf(await backUp(world))).players).toHaveLength(1000);
  expect(textOf(await eraseAll(world))).toContain("your daily share");
  await inClub(world, ({ sql }) => {
    for (const person of upTo(500)) sql.exec("INSERT INTO untaggable VALUES (?)", String(person));
  });
  expect(textOf(await backUp(world))).toContain("more records than a restore");
  await world.wait(DAY);
  expect(textOf(await eraseAll(world))).toContain("are erased");
  const file = largeBackup(server, Date.now());
  expect(await restore(world, file)).toContain("your daily share");
  expect(await restore(world, file, otherManager)).toContain("is restored");
});

test("backups are limited, and double taps count once", async () => {
  const world = await restoredFixture();
  const twice = (label: string, on: ChatMessage) =>
    Promise.all(upTo(2).map(() => world.press(dev, label, on)));
  await twice("Back up", await world.type(dev, "/dice records"));
  for (const _ of upTo(9)) expect((await backUp(world)).files).toHaveLength(1);
  expect(textOf(await backUp(world))).toContain("10 backups a day");

  const question = await world.send(offerOf(world, fixture));
  expect((await twice("Yes, restore", question)).map(textOf)).toEqual(
    upTo(2).map(() => "✅ The backup is restored."),
  );
  await eraseAll(world);
  await press(world, "Yes, restore", question);
  expect(await world.club().hasRecord(ana.id)).toBe(false);
});

test("it takes Manage Server, at every press, and a question can be declined or go stale", async () => {
  const world = await restoredFixture();
  const before = await everyReply(world);
  expect(textOf(await world.type(mo, "/dice records"))).toContain("Manage Server");
  expect(textOf(await world.send(world.discord.command(dev, PLACES.group, "/dice records")))).toContain(
    "to a server",
  );
  const offer = await world.send(offerOf(world, fixture));
  expect(textOf(offer)).toMatch(/<t:\d+:f>[^]*Players: \*\*5\*\*[^]*\d KB/);
  const presses = {
    "Back up": await world.type(dev, "/dice records"),
    "Yes, erase all": await press(world, "Erase all", await world.type(dev, "/dice records")),
    "Yes, remove": await world.type(dev, `/dice records remove:${tag(ben)}`),
    "Yes, restore": offer,
  };
  for (const [label, on] of Object.entries(presses))
    expect(textOf(await press(world, label, on, { ...dev, managesServer: false }))).toContain(
      "Manage Server",
    );
  await press(world, "No, change nothing", presses["Yes, remove"]);
  await world.wait(61 * MINUTE);
  expect(textOf(await press(world, "Yes, restore", offer))).toContain("out of date");
  expect(await everyReply(world)).toEqual(before);
});

test("remove takes the id of someone who has left, with only a daily or a title", async () => {
  const world = await open();
  const [solver, champion] = ["1", "2"].map((last) => ({
    id: `140000000000000090${last}`,
    username: `gone${last}`,
  }));
  await playDailyBy(world, solver);
  const players = [{ id: champion.id, name: "gone2", seat: 0, win: 1, finish: 1, faces: [], hands: {} }];
  await world.club().recordResult({
    table: "1",
    game: "mexico",
    mode: "party",
    opened: Date.now(),
    ended: Date.now(),
    seats: 9,
    players,
  });
  await world.wait(DAY);
  const file = fileOf(await backUp(world));
  for (const { id } of [solver, champion]) {
    const question = await world.type(dev, `/dice records remove:${id}`);
    expect(textOf(await press(world, "Yes, remove", question))).toContain("is removed");
    expect(textOf(await world.type(dev, `/dice records remove:${id}`))).toContain("has no record");
  }
  expect(await restore(world, file)).toContain("is restored");
  expect(fileOf(await backUp(world))).not.toContain("gone");
});
