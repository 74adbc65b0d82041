import { describe, expect, test, vi } from "vitest";
import type { ChatMessage } from "../../tools/standin/chat.ts";
import type { Member } from "../../tools/standin/world.ts";
import format1 from "../fixtures/format-1/club.json";
import format2 from "../fixtures/club-format-2/club.json";
import version1 from "../fixtures/backup-1/backup.json";
import fixture from "../fixtures/backup-2/backup.json";
import { ALL_HAVE_MET, FIRST_PLAYER, LARGE_SERVER, largeBackup } from "../../bench/harness/large-backup.ts";
import {
  backUp,
  eraseAll,
  inClub,
  newDeployment,
  offerOf,
  open,
  press,
  remove,
  restore,
} from "./backing-up.ts";
import { playDailyBy } from "./daily-playing.ts";
import { when } from "./faults.ts";
import {
  DAY,
  failing,
  fileOf,
  MINUTE,
  must,
  PEOPLE,
  PLACES,
  tag,
  textOf,
  upTo,
  type World,
} from "./harness.ts";
import { lookAtDice, playByButtons, sitTogether } from "./playing.ts";
import { allRecords, champions, recordOf, statsOf } from "./records-of.ts";

const { ana, ben, cleo, dev, mo } = PEOPLE;
const HOUR = 60 * MINUTE;
const changes = (world: World) =>
  inClub(world, ({ sql }) => Number(sql.exec("SELECT total_changes() AS n").one().n));
const charged = async (world: World, { id }: Member) =>
  Number(Reflect.get((await world.club().limitsUsedBy(id)).at(-1) ?? { rows: 0 }, "rows"));
const savedBy = async (world: World) => JSON.parse(fileOf(await backUp(world)));

function edited(edit: (file: ReturnType<typeof JSON.parse>) => unknown, original: object = fixture) {
  const file = structuredClone(original);
  edit(file);
  return file;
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

function recordGame(world: World, ...members: Member[]) {
  const players = members.map(({ id, username }, seat) => ({
    id,
    name: username,
    seat,
    win: Number(seat === 0),
    finish: -seat,
    faces: [],
    hands: { Mexico: 1 },
  }));
  const [table, now] = [world.discord.chat.newId(), Date.now()];
  return world.club().recordResult({
    table,
    game: "mexico",
    mode: "classic",
    opened: now,
    ended: now,
    seats: players.length,
    players,
  });
}

/** The server of the fixture, a minute after its backup. */
async function restoredFixture(file: { made: string; server: string } = fixture) {
  const world = await open();
  vi.setSystemTime(Date.parse(file.made) + MINUTE);
  world.place = { ...world.place, guild: file.server };
  await newDeployment(world);
  expect(await restore(world, file)).toContain("is restored");
  return world;
}

test("after a month of every kind of game, every reply survives Erase all and a new deployment", async () => {
  const world = await open();
  vi.setSystemTime(Date.UTC(2091, 0, 20, 12));
  await world.type(dev, "/dice settings turn:60 display:compact zone:Berlin");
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
    await lookAtDice(world, [ana, ben, cleo, dev, mo]);
    await world.wait(7 * DAY);
    for (const member of [ana, cleo]) await playDailyBy(world, member);
    await playDailyBy(world, dev, "Throw");
    await world.wait(DAY);
    if (week === 3) await world.club().deleteRecord(cleo.id, "server");
  }
  await world.club().allowTags(mo.id, false);
  await playDailyBy(world, ben);
  await world.type(mo, "/dice daily");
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
  expect(world.text()).toMatch(/2 players\n🥇.*Ana/);
});

test("a file of version 2 restores whole", async () => {
  const world = await restoredFixture();
  expect({ ...(await savedBy(world)), made: fixture.made }).toEqual(fixture);
});

test("a file of version 1 restores whole", async () => {
  const world = await restoredFixture(version1);
  for (const { id, careers, parties, daily, unrankedIn } of version1.players) {
    const stats = await statsOf(world, id);
    const byMonth = (months: { month: string; name?: string }[]) =>
      Object.fromEntries(months.map(({ month, name: _name, ...score }) => [month, score]));
    expect(stats.careers).toEqual(
      careers.map(({ name: _name, lastPlayed, months, ...career }) => ({
        ...career,
        ended: Date.parse(lastPlayed),
        months: byMonth(months),
      })),
    );
    expect((await recordOf(world, id))?.name).toBe(careers[0].name);
    expect(stats.party).toMatchObject({ finals: parties.finals, titles: parties.titles });
    expect(stats.daily ?? {}).toMatchObject(
      daily
        ? {
            ...daily,
            months: byMonth(daily.months.map(({ points, ...month }) => ({ ...month, skill: points }))),
          }
        : {},
    );
    expect(stats.unrankedUntil).toBe(unrankedIn && Date.UTC(2091, 2));
  }
  for (const { one, other, mode, games, ahead, behind } of version1.headToHeads) {
    expect((await statsOf(world, one, other)).headToHeads).toContainEqual({ mode, games, ahead, behind });
    expect((await statsOf(world, other, one)).headToHeads).toContainEqual({
      mode,
      games,
      ahead: behind,
      behind: ahead,
    });
  }
  const { parties, months } = await champions(world);
  expect(parties.map(({ name }) => name)).toEqual(["Cleo", null, "Mo", "Ben"]);
  expect(months).toEqual({
    classic: [{ period: "2091-01", names: ["Ben"], tied: 1, figure: 1.1 }],
    live: [{ period: "2091-01", names: ["Ana"], tied: 1, figure: 1 }],
    daily: [{ period: "2091-01", names: ["Ana", null], tied: 2, figure: 38 }],
  });
  expect((await recordOf(world, ana.id))?.daily?.daysWon).toEqual(
    version1.dailyDays.map(({ day, points, tied }) => ({ day, points, tied })),
  );
  expect(await savedBy(world)).toMatchObject({ settings: version1.settings, tagsOff: version1.tagsOff });
});

test("a file of version 1 with thousands of people who have played little restores", async () => {
  const world = await restoredFixture(version1);
  const [career] = version1.players[0].careers;
  const players = upTo(6000).map((player) => ({
    id: String(FIRST_PLAYER + BigInt(player)),
    careers: [career],
  }));
  expect(await restore(world, { ...version1, players, headToHeads: [] })).toContain("is restored");
  expect((await savedBy(world)).people).toHaveLength(6000);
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

test("five days of dailies, backed up at 23:00 and restored at 01:00, keep their streak and winner", async () => {
  const world = await open();
  vi.setSystemTime(Date.UTC(2091, 4, 1, 23));
  for (const day of upTo(5)) {
    await world.wait(day > 1 ? DAY : 0);
    await playDailyBy(world, ana);
    await playDailyBy(world, ben, "Throw");
  }
  const file = fileOf(await backUp(world));
  await world.wait(2 * HOUR);
  const before = await everyReply(world);
  await newDeployment(world);
  expect(await restore(world, file)).toContain("is restored");
  expect(await everyReply(world)).toEqual(before);
  await playDailyBy(world, ana);
  expect(textOf(world.board())).toMatch(/🥇.*Ana[^]*\*\*5 days\*\* running/);
  expect((await statsOf(world, ana.id)).daily).toMatchObject({ days: 6, streak: 6 });
});

test("a restore turns no day back, though it puts an earlier zone back", async () => {
  const world = await open();
  vi.setSystemTime(Date.UTC(2091, 4, 1, 12));
  await playDailyBy(world, ana);
  const file = fileOf(await backUp(world));
  await world.type(dev, "/dice settings zone:UTC+14");
  await world.wait(12 * HOUR);
  await playDailyBy(world, ana);
  // It is 3 May there, and still the 2nd in UTC.
  await world.wait(12 * HOUR);
  expect(await restore(world, file)).toContain("is restored");
  expect(await world.club().readSettings()).toEqual({});
  expect(textOf(await world.type(ana, "/dice daily"))).toContain("2091-05-03");
});

test.each([
  ["Los Angeles", "18:00-08:00"],
  ["Tokyo", "07:00+09:00"],
])(
  "a move of a server in %s keeps its days, though the manager first tries the daily in UTC",
  async (zone, time) => {
    const world = await open();
    vi.setSystemTime(Date.UTC(2091, 0, 4, 12));
    await world.type(dev, `/dice settings zone:${zone}`);
    await world.wait(Date.parse(`2091-01-06T${time}`) - Date.now());
    for (const _ of upTo(2)) {
      for (const member of [ana, ben]) await playDailyBy(world, member);
      await world.wait(DAY);
    }
    const yesterday = async () => textOf(await world.type(ana, "/dice leaderboard period:previous"));
    const [before, file] = [await yesterday(), fileOf(await backUp(world))];
    await newDeployment(world);
    await playDailyBy(world, dev);
    expect(await restore(world, file)).toContain("is restored");
    expect(await yesterday()).toBe(before);
    await playDailyBy(world, ana);
    expect((await statsOf(world, ana.id)).daily).toMatchObject({ lastDay: "2091-01-08", streak: 3 });
    expect(await restore(world, fileOf(await backUp(world)))).toContain("is restored");
  },
);

test("a deletion in a month that only the new zone keeps open outlasts a restore", async () => {
  const world = await open();
  vi.setSystemTime(Date.UTC(2091, 0, 25, 12));
  for (const member of [ana, ben]) await playDailyBy(world, member);
  const file = fileOf(await backUp(world));
  await world.type(dev, "/dice settings zone:Los Angeles");
  await world.wait(Date.parse("2091-01-31T18:00-08:00") - Date.now());
  await playDailyBy(world, cleo);
  await world.club().deleteRecord(ana.id, "server");
  expect(await restore(world, file)).toContain("is restored");
  await world.wait(DAY);
  expect(fileOf(await backUp(world))).not.toContain(ana.id);
});

test("an open daily survives Erase all and a restore, and is never played twice", async () => {
  const world = await restoredFixture();
  await world.wait(DAY);
  await playDailyBy(world, ana);
  await world.type(ben, "/dice daily");
  const file = fileOf(await backUp(world));
  await playDailyBy(world, mo);
  const daily = async (member: Member) => textOf(await world.type(member, "/dice daily"));
  const screens = async () => [
    ...(await everyReply(world)),
    await daily(ana),
    await daily(ben),
    await daily(mo),
  ];
  const before = await screens();
  await eraseAll(world);
  await restore(world, file);
  expect(await screens()).toEqual(before);

  // A second move has only the file of the first to go by.
  await newDeployment(world);
  await restore(world, file);
  const second = fileOf(await backUp(world));
  await newDeployment(world);
  await restore(world, second);
  expect(await daily(ana)).toMatch(/Your skill today is \d/);
  expect(await daily(ben)).toContain("only one a day");
});

test.each([
  ["deletes their record", (world: World) => world.club().deleteRecord(ben.id, "server")],
  ["is removed", (world: World) => remove(world, ben.id)],
])("someone who %s while the records are erased stays deleted, and unranked", async (_, leave) => {
  const world = await restoredFixture();
  await eraseAll(world);
  await leave(world);
  expect(await restore(world, fixture)).toContain("is restored");
  expect(fileOf(await backUp(world))).not.toContain(ben.id);
  expect((await statsOf(world, ben.id)).unrankedUntil).toBeGreaterThan(Date.now() + 29 * DAY);
  expect(textOf(await world.type(ben, "/dice daily"))).toContain("only one a day");
});

test("a winner who has deleted their record leaves a blank, whether the backup is from before or after the win", async () => {
  const world = await open();
  vi.setSystemTime(Date.UTC(2091, 11, 31, 12));
  for (const [winner, wins] of [
    [ana, 3],
    [ben, 1],
  ] as const)
    for (const _ of upTo(wins)) await recordGame(world, winner, cleo);
  await playDailyBy(world, ana);
  await playDailyBy(world, ben, "Throw");
  const files = [fileOf(await backUp(world))];
  await world.wait(DAY);
  files.push(fileOf(await backUp(world)));
  await world.club().deleteRecord(ana.id, "server");
  // With a new record, the name could be looked up again.
  await world.wait(MINUTE);
  await playDailyBy(world, ana);
  for (const file of files) {
    expect(await restore(world, file)).toContain("is restored");
    expect((await champions(world)).months).toMatchObject({
      classic: [{ names: [null] }],
      daily: [{ names: [null] }],
    });
    expect(await savedBy(world)).toMatchObject({ winners: upTo(3).map(() => ({ people: [null] })) });
  }
});

test("a deletion or tags turned off since the backup stay, and rivalries can still be deleted", async () => {
  const world = await restoredFixture();
  await world.club().deleteRecord(ben.id, "server");
  await world.club().allowTags(ana.id, false);
  const before = await everyReply(world);
  expect(await restore(world, fixture)).toContain("is restored");
  expect(await everyReply(world)).toEqual(before);
  expect(fileOf(await backUp(world))).not.toContain(ben.id);
});

describe("a file", () => {
  const json = JSON.stringify(fixture);

  test("is refused with its cause, and changes nothing", async () => {
    const world = await restoredFixture();
    const before = await everyReply(world);
    const cases: [string | object, string][] = [
      [json.slice(0, -40), "cut short"],
      ["", "cut short"],
      [Uint8Array.of(0x89, 0x50), "UTF-8"],
      ["null", "not a Dice Cup backup"],
      [{ refusalCode: "failure" }, "not a Dice Cup backup"],
      [{ ...fixture, version: 3, people: 0 }, "newer version"],
      [{ ...fixture, made: "2999-01-01T00:00:00.000Z" }, "at made"],
      [{ ...fixture, settings: { turn: 1 } }, "settings.turn"],
      [{ ...fixture, tagsOff: ["1' OR 1"] }, "tagsOff[0]"],
      [`[${"{},".repeat(400_000)}{}]`, "larger than"],
      [{ ...fixture, padding: "x".repeat(12_000_000) }, "larger than"],
      [json.replaceAll(/"(\d{19})"/g, "$1"), "were rounded"],
      [JSON.stringify(version1).replaceAll(/"(\d{19})"/g, "$1"), "were rounded"],
      [edited(({ people }) => people.splice(1, 0, people[0])), "people[1].id"],
      [edited(({ people }) => (people[1].rivals.live = "1:1/1/0")), "people[1].rivals.live"],
      [edited(({ people }) => (people[2].rivals.live = "0:1/1/00:1/1/0")), "people[2].rivals.live"],
      [edited(({ people }) => (people[1].rivals.live = "0:1/1")), "people[1].rivals.live"],
      [edited(({ people }) => (people[0].careers[0].games = -1)), "people[0].careers[0].games"],
      [edited(({ people }) => (people[0].careers[0].ended = Date.UTC(2999, 0))), "people[0] is"],
      [edited(({ zoneChanges }) => (zoneChanges[0].after = "2999-01-01")), "zoneChanges is"],
      [edited(({ zoneChanges }) => (zoneChanges[0].zone = "Narnia")), "zoneChanges"],
      [edited(({ people }) => (people[0].daily.lastDay = "2999-01-01")), "people[0] is"],
      [edited(({ winners }) => (winners[0].period = "1234567")), "winners[0].period"],
      [edited(({ winners }) => (winners[0].period = `${Date.UTC(2199, 0)} 1`)), "winners[0].period"],
      [
        edited(({ winners }) => Object.assign(winners[0], { board: "classic", period: "2999-01" })),
        "winners[0].period",
      ],
      [
        edited(({ winners }) => winners.push(...upTo(6).map((n) => ({ ...winners[0], period: `${n} 1` })))),
        "at winners is",
      ],
      [
        edited(({ players }) => (players[0].careers[0].lastPlayed = "9999-12-31T23:59:59-23:00"), version1),
        "[0] is",
      ],
    ];
    for (const [file, cause] of cases)
      expect((await restore(world, file)).replaceAll("\\", "")).toContain(cause);
    expect(await everyReply(world)).toEqual(before);
  });

  test("with 390,000 bad entries is refused at the list that holds them, after one download", async () => {
    const world = await restoredFixture();
    const hands = Object.fromEntries(upTo(390_000).map((hand) => [`h${hand}`, -1]));
    const files = [
      edited(({ people }) => (people[0].careers[0].hands = hands)),
      edited(({ players }) => (players[0].careers[0].hands = hands), version1),
    ];
    for (const file of files) {
      world.calls.length = 0;
      expect((await restore(world, file)).replaceAll("\\", "")).toContain("careers[0].hands is");
      expect(world.calls).toHaveLength(1);
    }
  });

  test("of another server is asked about, and then restores", async () => {
    const world = await restoredFixture();
    const before = await everyReply(world);
    expect(textOf(await world.send(offerOf(world, fixture)))).not.toContain("another server");
    world.place = { ...world.place, guild: world.discord.chat.newId() };
    const question = await world.send(offerOf(world, fixture));
    expect(textOf(question)).toContain("another server");
    await press(world, "Yes, restore", question);
    expect(await everyReply(world)).toEqual(before);
  });

  test.each([403, 302])(
    "that Discord answers with %i is asked for once, by name, and the status is logged",
    async (status) => {
      const world = await restoredFixture();
      const agents: (string | null)[] = [];
      world.fault = ({ headers }) => {
        agents.push(headers.get("user-agent"));
        return new Response(null, { status, headers: { location: "http://127.0.0.1/elsewhere" } });
      };
      expect(await restore(world, fixture)).toContain("could not get");
      expect(agents).toEqual([expect.stringMatching(/^DiscordBot \(/)]);
      expect(world.logs).toContainEqual(expect.objectContaining({ during: "download", status }));
      expect(JSON.stringify(world.logs)).not.toContain("attachments");
    },
  );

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
    expect(await answerTo({ size: 22_000_000 })).toContain("larger than");
    // The harness's fetch opens no socket.
    expect(await answerTo({ url: "https://127.0.0.1/api/attachments/a" })).toContain("could not get");
    expect(world.calls).toEqual([]);
    for (const size of [10, 1_000_000]) expect(await answerTo({ size })).toContain("could not get");
  });
});

describe("a made-up file", () => {
  test("with 9,400 days won makes no rename dearer", async () => {
    const world = await restoredFixture();
    const rowsOfAGame = async (username: string) => {
      const before = await changes(world);
      await recordGame(world, { ...ana, username }, ben);
      return (await changes(world)) - before;
    };
    await rowsOfAGame("First");
    const usual = await rowsOfAGame("Second");
    const daysWon = upTo(9400).map((day) => ({
      day: new Date(day * DAY).toISOString().slice(0, 10),
      points: 9,
      tied: 1,
    }));
    expect(
      await restore(
        world,
        edited(({ people }) => (people[0].daily.daysWon = daysWon)),
      ),
    ).toContain("is restored");
    expect(await rowsOfAGame("Third")).toBeLessThanOrEqual(usual);
  });

  test("is charged for its restore, for what is swept later, and for each removal", async () => {
    const world = await open();
    const file = edited(
      ({ people, winners, unfinishedDailies }) => {
        for (const person of people) {
          person.unrankedUntil = Date.now() + DAY;
          unfinishedDailies.push({ day: person.daily.lastDay, person: `1${person.id}` });
        }
        for (const won of winners) won.people = [people[0].id];
      },
      largeBackup(must(world.place.guild), Date.now(), ALL_HAVE_MET),
    );
    const before = await changes(world);
    await restore(world, file);
    for (const person of [0n, 1n])
      expect(await remove(world, String(FIRST_PLAYER + person))).toContain("is removed");
    const charge = await charged(world, dev);
    await world.wait(130 * DAY);
    const written = (await changes(world)) - before;
    expect(written).toBeGreaterThan(7 * ALL_HAVE_MET.people);
    expect(written).toBeLessThanOrEqual(charge);
  });

  test("at every limit of a record can be played on, backed up and restored again", async () => {
    const world = await restoredFixture();
    const today = fixture.made.slice(0, 10);
    const file = edited(({ people }) => {
      const [{ careers, daily }, second] = people;
      const hands = Object.fromEntries(upTo(20).map((hand) => [`h${hand}`, 1e300]));
      const career = { ...careers[0], game: "mexico", mode: "classic", games: 1e300, wins: 1e300, hands };
      second.careers = [career];
      second.rivals.classic = "0:9999999999/9999999999/9999999999";
      careers.splice(0, Infinity, ...upTo(20).map((game) => ({ ...career, game: `game ${game}` })));
      for (const person of people) if (person.daily) person.daily.results = {};
      Object.assign(daily, {
        lastDay: today,
        results: { [today]: { points: 0, skill: 1e9, isRanked: true } },
        daysWon: upTo(10_000).map(() => daily.daysWon[0]),
      });
    });
    expect(await restore(world, file)).toContain("is restored");
    await recordGame(world, ana, ben);
    await world.wait(40 * DAY);
    expect((await everyReply(world)).join()).not.toMatch(/went wrong|NaN|undefined/);
    expect(await restore(world, fileOf(await backUp(world)))).toContain("is restored");
  });

  test("cannot turn off more tags than a backup holds", async () => {
    const world = await restoredFixture();
    const withTagsOff = (from: number) => ({
      ...fixture,
      tagsOff: upTo(6000).map((id) => String(from + id)),
    });
    expect(await restore(world, withTagsOff(0))).toContain("is restored");
    expect(await restore(world, withTagsOff(6000))).toContain("larger than");
    expect((await backUp(world)).files).toHaveLength(1);
  });
});

test.each([ALL_HAVE_MET, LARGE_SERVER])(
  "one manager backs up, erases and restores $people people with $rivals rivals each, from a file that an editor has indented",
  async (size) => {
    const world = await open();
    expect(await restore(world, largeBackup(must(world.place.guild), Date.now(), size))).toContain(
      "is restored",
    );
    const before = await allRecords(world);
    expect(Object.values(before).map(({ rivals }) => rivals.length)).toEqual(
      upTo(size.people).map(() => 2 * size.rivals),
    );
    const indented = JSON.stringify(await savedBy(world), null, 4).replaceAll("\n", "\r\n");
    expect(textOf(await eraseAll(world))).toContain("are erased");
    expect(await restore(world, indented)).toContain("is restored");
    expect(JSON.stringify(await allRecords(world)) === JSON.stringify(before)).toBe(true);
  },
);

test("past the limit a file is refused, and a server is told what to do", async () => {
  const world = await restoredFixture();
  const people = upTo(19_001).map((person) => ({
    id: String(FIRST_PLAYER + BigInt(person)),
    name: "",
    namedAt: 0,
    careers: [],
    rivals: {},
  }));
  expect(await restore(world, { ...fixture, people })).toContain("larger than");
  const file = { ...fixture, people: people.slice(0, 18_900) };
  // Deleting this person's record would write 9,000 more.
  const classic = upTo(9000).map((rival) => `${rival}:1/1/0`);
  const everyonesRival = { ...people[18_900], rivals: { classic: classic.join(" ") } };
  expect(await restore(world, { ...file, people: [...file.people, everyonesRival] })).toContain(
    "larger than",
  );
  expect(await restore(world, file)).toContain("is restored");
  expect(await restore(world, file)).toContain("your daily share");
  for (const game of upTo(20))
    await recordGame(world, ...upTo(5).map((seat) => ({ id: `${game}0${seat}`, username: "new" })));
  expect(textOf(await backUp(world))).toMatch(/3,000 people.*remove/);
});

describe("a backup's upload", () => {
  test("waits for the press to have its reply", async () => {
    const world = await restoredFixture();
    const panel = await world.type(dev, "/dice records");
    await world.wait(MINUTE);
    world.calls.length = 0;
    const pressedAt = Date.now();
    await world.press(dev, "Back up", panel);
    await world.finishWork();
    expect(world.calls).toMatchObject([{ method: "PATCH", status: 200 }]);
    expect(world.calls[0].at).toBeGreaterThan(pressedAt);
  });

  test("is not tried if it is over the interaction's limit", async () => {
    const world = await restoredFixture();
    const tap = world.pressOf(dev, "Back up", await world.type(dev, "/dice records"));
    Object.assign(tap.json, { attachment_size_limit: 1000 });
    await world.send(tap);
    await world.finishWork();
    expect(textOf(world.lastSeenBy(dev))).toContain("higher upload limit");
  });

  test("is owned up to if it fails", async () => {
    const world = await restoredFixture();
    world.fault = when(
      ({ method }) => method === "PATCH",
      () => failing(413, 40_005),
    );
    expect(textOf(await backUp(world))).toContain("went wrong");
  });
});

test("backups are limited, and double taps count once", async () => {
  const world = await restoredFixture();
  const twice = (label: string, on: ChatMessage) =>
    Promise.all(upTo(2).map(() => world.press(dev, label, on)));
  await twice("Back up", await world.type(dev, "/dice records"));
  await world.finishWork();
  for (const _ of upTo(9)) expect((await backUp(world)).files).toHaveLength(1);
  expect(textOf(await backUp(world))).toContain("10 backups a day");

  const question = await world.send(offerOf(world, fixture));
  expect((await twice("Yes, restore", question)).map(textOf)).toEqual(
    upTo(2).map(() => "✅ The backup is restored."),
  );
  await eraseAll(world);
  await press(world, "Yes, restore", question);
  expect(await world.club().holdsRecordOf(ana.id)).toBe(false);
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
    expect(await remove(world, id)).toContain("is removed");
    expect(textOf(await world.type(dev, `/dice records remove:${id}`))).toContain("has no record");
  }
  expect(await restore(world, file)).toContain("is restored");
  expect(fileOf(await backUp(world))).not.toContain("gone");
});
