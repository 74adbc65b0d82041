import { runInDurableObject } from "cloudflare:test";
import { expect, test, vi } from "vitest";
import { DAILY_ALLOWANCE, DAILY_CHARGE } from "../../src/club/limits.ts";
import { writeRecords } from "../../src/club/transaction.ts";
import {
  attemptOf,
  type DailyAttempt,
  moveInAttempt,
  shareAttempt,
} from "../../src/features/daily/attempts.ts";
import { playDaily, reviewDaily } from "../../src/features/daily/game.ts";
import { isRefusal } from "../../src/text/refusal.ts";
import { startDaily } from "./daily-playing.ts";
import { DAY, labelsOf, MINUTE, openDiscord, PEOPLE, PLACES, textOf, type World } from "./harness.ts";
import { seededRandom } from "./random.ts";
import { champions, dailyRanking, statsOf, topTen } from "./records-of.ts";

const { ana, ben } = PEOPLE;
const ANA = { id: ana.id, name: "Ana" };
const BEN = { id: ben.id, name: "Ben" };
type Who = typeof ANA;

const moveIn = (world: World, who: Who, day: string, move: string) =>
  runInDurableObject(world.club(), (_, { storage }) =>
    writeRecords(storage, (sql, now) => {
      const attempt = attemptOf(sql, who.id, day, now);
      return isRefusal(attempt) ? attempt : moveInAttempt(sql, who, attempt, move, now);
    }),
  );
const shareBy = (world: World, who: Who, day: string, press: string) =>
  runInDurableObject(world.club(), (_, { storage }) =>
    shareAttempt(storage.sql, who.id, day, press, Date.now()),
  );

/** Plays to the end: the best move, unless `slip` gives another. */
async function finish(world: World, who: Who, slip?: (moves: readonly string[]) => string | undefined) {
  let attempt = await startDaily(world, who);
  for (;;) {
    const { day, puzzle, moves } = attempt;
    const play = playDaily(puzzle, moves);
    if (!play?.choice) return { ...who, attempt, ...reviewDaily(puzzle, moves) };
    const move = slip?.(play.choice.moves) ?? play.choice.best();
    attempt = (await moveIn(world, who, day, move)) as DailyAttempt;
  }
}

/** Every row of the club's tables. */
const stored = (world: World) =>
  runInDurableObject(world.club(), (_, { storage: { sql } }) =>
    sql
      .exec<{ name: string }>("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*'")
      .toArray()
      .flatMap(({ name }) => sql.exec(`SELECT '${name}' AS kept, * FROM ${name}`).toArray()),
  );

/** At noon on the last day but one of a month. */
async function openNearMonthEnd() {
  const world = await openDiscord();
  const now = new Date();
  vi.setSystemTime(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1, -1, 12));
  return world;
}

test("places, rankings and winners match a recomputation over three days and a month's end", async () => {
  const world = await openNearMonthEnd();
  const random = seededRandom(3);
  const people = Array.from({ length: 14 }, (_, index) => ({ id: `${100 + index}`, name: `P${index}` }));
  const totals = new Map<string, number>();
  let before: { names: string[]; tied: number } | undefined;
  let monthBest = 0;
  const seeds = new Set<string>();
  for (const day of [1, 2, 3]) {
    if (day === 3) {
      monthBest = Math.max(...totals.values());
      totals.clear();
    }
    const results = [];
    for (const [index, who] of people.entries())
      results.push(
        await finish(world, who, (moves) =>
          index > 4 && random.chance(0.3) ? random.pick(moves) : undefined,
        ),
      );
    const order = (a: { skill: number }, b: typeof a) => b.skill - a.skill;
    for (const result of results) {
      totals.set(result.name, Number(((totals.get(result.name) ?? 0) + result.skill).toFixed(1)));
      const { standing } = await startDaily(world, result);
      const place = 1 + results.filter((other) => order(other, result) < 0).length;
      expect(standing).toMatchObject({ place, players: people.length, streak: day });
      expect(standing?.yesterday).toEqual(before && expect.objectContaining(before));
    }
    const ranked = results.toSorted(order);
    const { today, month } = await dailyRanking(world);
    expect(today.map(({ name }) => name)).toEqual(ranked.slice(0, 10).map(({ name }) => name));
    expect(month.map(({ name, skill }) => [name, skill])).toEqual(
      [...totals].toSorted((a, b) => b[1] - a[1]).slice(0, 10),
    );
    const winners = results.filter((one) => results.every((other) => order(one, other) <= 0));
    expect(seeds.add(results[0].attempt.puzzle.seed).size).toBe(day);
    before = { names: winners.slice(0, 3).map(({ name }) => name), tied: winners.length };
    await world.wait(DAY);
  }
  expect((await champions(world)).months.daily).toMatchObject([{ figure: monthBest }]);
});

test("300 attempts at once all finish, and tie", async () => {
  const world = await openDiscord();
  const people = Array.from({ length: 300 }, (_, index) => ({ id: `${1000 + index}`, name: "P" }));
  const results = await Promise.all(people.map((who) => finish(world, who)));
  expect(new Set(results.map(({ attempt }) => attempt.standing?.place))).toEqual(new Set([1]));
  expect((await dailyRanking(world)).players).toBe(300);
}, 60_000);

test("a repeated step changes nothing, and only one interaction shares", async () => {
  const world = await openDiscord();
  const board = await world.type(ana, "/dice daily");
  const presses = [1, 2].map(() => world.pressOf(ana, labelsOf(board)[0], board));
  for (const press of presses) await world.send(press);
  const { day, moves } = await startDaily(world, ANA);
  expect(moves).toHaveLength(1);
  expect(await moveIn(world, ANA, day, "?")).toMatchObject({ refusalCode: "unknownButton" });
  await finish(world, ANA);
  for (const id of ["1", "1"])
    expect(await shareBy(world, ANA, day, id)).toMatchObject({ standing: { isShared: true } });
  expect(await shareBy(world, ANA, day, "2")).toMatchObject({ refusalCode: "dailyShared" });
});

test("yesterday's attempt counts until 00:15, and its winner and seed stay secret until then", async () => {
  const world = await openDiscord();
  const { day } = await startDaily(world, ANA);
  await startDaily(world, BEN);
  await startDaily(world, { id: "7", name: "Cy" });
  await world.wait(DAY - (Date.now() % DAY) + 14 * MINUTE);
  expect((await finish(world, ANA)).attempt.day).toBe(day);
  await finish(world, { id: "7", name: "Cy" });
  expect((await finish(world, ANA)).attempt.standing).toMatchObject({
    streak: 2,
    yesterday: undefined,
    showsYesterdaysDice: false,
  });
  await world.wait(MINUTE);
  expect((await startDaily(world, ANA)).standing).toMatchObject({
    yesterday: { names: ["Ana", "Cy"] },
    showsYesterdaysDice: true,
  });
  expect(await moveIn(world, BEN, day, "s")).toMatchObject({ refusalCode: "dailyClosed" });
  expect(JSON.stringify(await stored(world))).not.toContain(BEN.id);
});

test("a deletion blanks what was won, and gives no second attempt", async () => {
  const world = await openNearMonthEnd();
  for (let day = 0; day < 3; day++) {
    if (day > 0) await world.wait(DAY);
    await finish(world, ANA);
    await finish(world, BEN);
  }
  await world.club().deleteRecord(ANA.id, "server");
  expect(await startDaily(world, ANA)).toMatchObject({ refusalCode: "dailyGone" });
  expect((await startDaily(world, BEN)).standing).toMatchObject({
    players: 1,
    yesterday: { names: [null, "Ben"] },
  });
  expect(textOf(await world.type(ben, "/dice champions"))).toMatch(/Daily leaders.*\n.*deleted\)\*, \*\*Ben/);
  expect(JSON.stringify(await stored(world))).not.toContain("Ana");
  await world.wait(DAY);
  const naming = (await stored(world)).filter((row) => JSON.stringify(row).includes(ANA.id));
  expect(naming).toMatchObject([{ kept: "deletions" }]);
  expect(await startDaily(world, ANA)).toMatchObject({ moves: "" });
  await world.wait(40 * DAY);
  expect(new Set((await stored(world)).map(({ kept }) => kept))).toEqual(
    new Set(["people", "shortlists", "winners", "deletions"]),
  );
  expect((await statsOf(world, BEN.id)).daily).toMatchObject({ streak: 0, bestStreak: 3 });
});

test.each(["server", "DM"])("in a %s, an attempt is charged once, shown and deleted", async (where) => {
  const world = await openDiscord();
  if (where === "DM") world.place = { ...PLACES.dm, id: world.discord.chat.newId() };
  await Promise.all([startDaily(world, ANA), startDaily(world, ANA)]);
  const { points } = await finish(world, ANA);
  const payer = world.env.CLUBS.getByName(world.place.guild ?? `dms:${ANA.id}`);
  const admit = (charge: number) =>
    payer.admitStart(
      { table: "1", channel: "1", person: ANA.id },
      { tagged: [], charge, needsFriend: false, by: Date.now() },
    );
  expect(await admit(DAILY_ALLOWANCE - DAILY_CHARGE + 1)).toHaveProperty("refusalCode");
  expect(await admit(DAILY_ALLOWANCE - DAILY_CHARGE)).not.toHaveProperty("refusalCode");

  expect(textOf(await world.type(ana, "/dice leaderboard"))).toMatch(
    new RegExp(
      `today · 1 player\n▫️ \`100.0\` \\*\\*Ana\\*\\* \\(${points}\\)[^]*this month\n▫️ \`100.0\` \\*\\*Ana\\*\\* 1 day`,
    ),
  );
  expect(textOf(await world.type(ana, "/dice stats"))).toMatch(/Streak 1[^]*\*\*(\d+) of \1\*\* best moves/);
  await world.press(ana, "Delete my records", await world.type(ana, "/dice privacy"));
  await world.press(ana, "Yes, delete", world.lastSeenBy(ana));
  expect(await dailyRanking(world)).toEqual({ today: [], players: 0, month: [] });
});

test("a DM is erased after 60 idle days", async () => {
  const world = await openDiscord();
  world.place = { ...PLACES.dm, id: world.discord.chat.newId() };
  await finish(world, ANA);
  await world.wait(60 * DAY);
  expect(await stored(world)).not.toEqual([]);
  await world.wait(2 * DAY);
  expect(await stored(world)).toEqual([]);
});

function winOf(who: Who, mode: "classic" | "live" | "party", ended = Date.now()) {
  const players = [{ ...who, seat: 0, win: 1, finish: 1, faces: [], hands: {} }];
  return { table: crypto.randomUUID(), game: "mexico", mode, opened: ended, ended, seats: 5, players };
}

test.each(["live", "party", "daily"] as const)(
  "a new name in a %s game replaces the old one everywhere",
  async (mode) => {
    const world = await openNearMonthEnd();
    const club = world.club();
    const first = Date.now();
    await finish(world, ANA);
    await finish(world, BEN);
    for (const each of ["classic", "party"] as const) await club.recordResult(winOf(ANA, each));
    await world.wait(2 * DAY);
    await finish(world, ANA);
    const shown = async () =>
      JSON.stringify([
        await champions(world),
        await topTen(world, undefined, "all"),
        await dailyRanking(world),
      ]);
    expect((await shown()).match(/"Ana"/g)).toHaveLength(7);
    const renamed = { ...ANA, name: "Anita" };
    if (mode === "daily") await world.wait(DAY);
    await (mode === "daily" ? finish(world, renamed) : world.club().recordResult(winOf(renamed, mode)));
    expect(await shown()).not.toContain('"Ana"');
    await world.club().recordResult(winOf(ANA, "classic", first + 1));
    expect(await shown()).not.toContain('"Ana"');
  },
);

test("a deletion is warned of, and then the daily is played unranked for 30 days", async () => {
  const world = await openNearMonthEnd();
  await finish(world, ANA);
  await world.press(ana, "Delete my records", await world.type(ana, "/dice privacy"));
  expect(textOf(world.lastSeenBy(ana))).toContain("unranked for 30 days");
  await world.club().deleteRecord(ana.id, "server");
  expect(textOf(await world.type(ana, "/dice stats"))).toContain("Unranked until <t:");
  await world.wait(DAY);
  await finish(world, ANA);
  await finish(world, BEN);
  expect(textOf(await world.type(ana, "/dice daily"))).toContain("Unranked for now");
  await world.club().deleteRecord(ana.id, "server");
  expect(await dailyRanking(world)).toMatchObject({
    today: [{ name: "Ben" }],
    players: 1,
    month: [{ name: "Ben" }],
  });
  await world.wait(29 * DAY);
  expect((await finish(world, ANA)).attempt.standing).toMatchObject({ place: undefined });
  await finish(world, BEN);
  await world.wait(DAY);
  expect((await finish(world, ANA)).attempt.standing).toMatchObject({
    place: 1,
    yesterday: { names: [] },
  });
});
