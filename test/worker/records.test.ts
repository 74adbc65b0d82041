import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import type { Env } from "../../src/env.ts";
import type { Result } from "../../src/features/records/result.ts";
import {
  DAY,
  failing,
  fileOf,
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
import { endGame, playByButtons, sitTogether } from "./playing.ts";
import { champions, statsOf, topTen } from "./records-of.ts";

const { ana, ben, cleo, mo } = PEOPLE;

async function play(world: World, typed = `/mexico 10 5 ${tag(ben)}`) {
  await world.type(ana, typed);
  await world.playOut();
  return fileOf(await world.press(ana, "Transcript"));
}
const gamesOf = async (world: World, { id }: { id: string }) =>
  (await statsOf(world, id)).careers.reduce((games, career) => games + career.games, 0);

/** A game between Ana and Ben, straight to the club. */
function report(world: World, winner: { id: string }, more: Partial<Result> = {}) {
  const players = [ana, ben].map(({ id, displayName }, seat) => {
    const win = Number(id === winner.id);
    return { id, name: displayName, seat, win, finish: win, faces: [1, 1, 1, 1, 1, 1], hands: {} };
  });
  const game = { table: world.discord.chat.newId(), game: "mexico", mode: "classic", seats: 2 } as const;
  return world.club().recordResult({ ...game, opened: Date.now(), ended: Date.now(), players, ...more });
}

test("two wins that are reported out of order are a streak of two", async () => {
  const world = await openDiscord();
  await report(world, ana);
  await report(world, ana, { ended: Date.now() - SECOND });
  expect((await statsOf(world, ana.id)).careers).toMatchObject([{ streak: 2, bestStreak: 2 }]);
});

function party(world: World, { id, displayName }: typeof ana, more: Partial<Result> = {}) {
  const players = [{ id, name: displayName, seat: 3, win: 1, finish: 1, faces: [], hands: {} }];
  return report(world, ana, { mode: "party", seats: 60, players, ...more });
}

/** Makes the next reports fail, before or after the club has taken them. */
function failReports(times: number, taken: boolean) {
  const clubs = (env as Env).CLUBS;
  const real = clubs.getByName.bind(clubs);
  const spy = vi.spyOn(clubs, "getByName").mockImplementation((name) => {
    const recordResult = async (result: Result) => {
      if (taken) await real(name).recordResult(result);
      throw new Error("Network connection lost.");
    };
    return times-- > 0 ? ({ recordResult } as unknown as ReturnType<typeof real>) : real(name);
  });
  return spy;
}

describe("stats", () => {
  test("agree with the transcripts, die for die", async () => {
    const world = await openDiscord();
    let transcripts = "";
    for (const _ of upTo(3)) transcripts += await play(world, `/mexico 10 5 ${tag(ben)} ${tag(cleo)}`);
    const thrown = Array.from(transcripts.matchAll(/^Ben rolled: (.*)/gm), ([, dice]) => dice).join("");
    const stats = textOf(await world.type(ana, `/dice stats ${tag(ben)}`));
    expect(stats).toContain("Mexico · 3 games");
    expect(stats).toContain(`**${transcripts.split("Ben won the game").length - 1} won**`);
    expect(stats).toContain("Head to head · 3 games");
    const faces = upTo(6).map((face) => thrown.split(`${face}`).length - 1);
    expect((await statsOf(world, ben.id, ana.id)).careers).toMatchObject([{ faces }]);
  });

  test("keep live apart, and count a held die once", async () => {
    const world = await openDiscord();
    await sitTogether(world, "/fivedice 10", [ana, ben]);
    await world.press(ana, "Throw");
    await world.send(
      world.discord.press(ana, world.board(), must(world.board().components[0]?.components[0]).custom_id),
    );
    await world.press(ana, "Throw");
    await playByButtons(world);
    await world.wait(5 * SECOND);
    const stats = textOf(await world.type(ana, "/dice stats"));
    expect(stats).toMatch(/Live\n### Five Dice · 1 game/);
    const [{ chance, faces }] = (await statsOf(world, ana.id)).careers;
    expect([chance, faces.reduce((a, b) => a + b)]).toEqual([0.5, 14]);
    expect(stats).not.toContain("Classic");
  });

  test.each([
    ["/dice stats", /no games on record.*Try/],
    ["/dice leaderboard", /No games.*Try/],
    ["/dice champions", /No champions.*party/],
  ])("%s is useful in an empty server and in a DM", async (typed, advice) => {
    const world = await openDiscord();
    expect(textOf(await world.type(ana, typed))).toMatch(advice);
    world.place = PLACES.group;
    expect(textOf(await world.type(ana, typed))).toMatch(advice);
  });

  test("/dice privacy says what applies in a server and in a DM", async () => {
    const world = await openDiscord();
    expect(textOf(await world.type(ana, "/dice privacy"))).toMatch(/30 days[^]*Others can tag you/);
    world.place = PLACES.group;
    expect(textOf(await world.type(ana, "/dice privacy"))).toMatch(/30 days[^]*A DM keeps its own.*60 days/);
  });

  test("never cross to another server", async () => {
    const world = await openDiscord();
    await play(world);
    world.place = { ...world.place, guild: "5" };
    expect(textOf(await world.type(ana, "/dice stats"))).toContain("no games");
  });
});

describe("the leaderboard", () => {
  test("ranks by wins above chance, by game and by UTC month", async () => {
    const world = await openDiscord();
    for (const _ of upTo(4)) await report(world, ben);
    const lastMonth = Date.now();
    await world.wait(32 * DAY);
    await report(world, ana);
    await report(world, ana, { game: "fivedice", seats: 5 });
    await report(world, ben, { ended: lastMonth });
    const board = async (options: string) =>
      Array.from(
        textOf(await world.type(cleo, `/dice leaderboard ${options}`)).matchAll(
          /([\d./]+)` \*\*(\w+)\*\*( \S+)?/g,
        ),
        (row) => `${row[1]} ${row[2]}${row[3] ?? ""}`,
      );
    expect(await board("")).toEqual(["2/2 Ana", "0/2 Benjamin"]);
    expect(await board("period:all time")).toEqual(["5/7 Benjamin +1.8", "2/7 Ana -1.2"]);
    expect(await board("game:Five Dice period:all time")).toEqual(["1/1 Ana", "0/1 Benjamin"]);
  });

  test("keeps a person's name through a tag that Discord did not resolve", async () => {
    const world = await openDiscord();
    await play(world);
    world.discord.members.splice(world.discord.members.indexOf(ben), 1);
    await play(world);
    await play(world, `/fivedice 10 ${tag(ben)}`);
    expect(world.text()).toContain("Player 2");
    expect(textOf(await world.type(ana, "/dice leaderboard"))).toMatch(/\/3` \*\*Ben\*\*/);
  });

  test("holds ten people, and gives no medal to one below chance", async () => {
    const world = await openDiscord();
    const player = (id: number) => ({
      id: `${id}`,
      name: `P${id}`,
      seat: 0,
      win: 0,
      finish: 0,
      faces: [],
      hands: {},
    });
    for (const pair of upTo(6)) await report(world, ana, { players: [player(pair), player(10 + pair)] });
    const board = textOf(await world.type(cleo, "/dice leaderboard"));
    expect(board.match(/\*\*P\d+/g)).toHaveLength(10);
    expect(board).not.toContain("🥇");
  });
});

describe("champions", () => {
  test("a party counts once, as a title and nothing else", async () => {
    const world = await openDiscord();
    const once = { table: "1", ended: Date.now() };
    for (const _ of upTo(2)) await party(world, ana, once);
    for (const later of upTo(5)) await party(world, ben, { ended: Date.now() + later, seats: 5 });
    const { parties, holders } = await champions(world);
    expect(holders).toEqual([
      { name: "Benjamin", titles: 5 },
      { name: "Ana", titles: 1 },
    ]);
    expect(parties.map(({ name }) => name)).toEqual(Array(5).fill("Benjamin"));
    expect(await gamesOf(world, ben)).toBe(0);
    expect(await topTen(world, undefined, "all")).toEqual({ classic: [], live: [] });
  });

  test("a winner who deletes their records leaves a blank, even before anyone has asked", async () => {
    const world = await openDiscord();
    await report(world, ben);
    await report(world, ana, { mode: "live" });
    await party(world, ben);
    expect((await champions(world)).months).toEqual({ daily: [], classic: [], live: [] });
    await world.wait(32 * DAY);
    await world.club().deleteRecord(ben.id, "server");
    expect(await champions(world)).toMatchObject({
      parties: [{ name: null, seats: 60 }],
      holders: [],
      months: { live: [{ names: ["Ana"], figure: 0.5 }], classic: [{ names: [null] }] },
    });
    expect(textOf(await world.type(cleo, "/dice champions"))).toMatch(
      /Latest parties\n<t:\d+:d> \*Someone \(record deleted\)\* won a party of 60 players[^]*Luckiest by month\n`[\d-]+` \*Someone \(record deleted\)\*\n[^]*\*\*Ana\*\* · \+0\.5/,
    );
  });
});

describe("remarks", () => {
  test("a third win in a row, or a close rivalry, is worth a line; a late report breaks no streak", async () => {
    const world = await openDiscord();
    expect([await report(world, ana), await report(world, ana)]).toEqual([undefined, undefined]);
    await report(world, ben, { ended: Date.now() - 1 });
    expect(await report(world, ana)).toEqual({ seat: 0, streak: 3 });
    expect(await report(world, ben)).toEqual({ seat: 1, rival: 0, ahead: 2, behind: 3 });
  });

  test("the line is added after the result is shown", async () => {
    const world = await openDiscord();
    for (const winner of [ana, ben, ana, ben]) {
      await report(world, winner);
      await world.wait(SECOND);
    }
    const results: string[] = [];
    world.discord.chat.watch(
      (message) => textOf(message).includes("won the game!") && results.push(textOf(message)),
    );
    await play(world, `/mexico 25 5 ${tag(ben)}`);
    // The third edit adds the chart, and keeps the line.
    expect(results.map((text) => /Rivals: \w+ \*\*3–2/.test(text))).toEqual([false, true, true]);
  });
});

describe("a game is counted exactly once", () => {
  test.each([true, false])(
    "through failed reports (taken by the club: %s) and repeated alarms",
    async (taken) => {
      const world = await openDiscord();
      await world.type(ana, `/mexico 10 5 ${tag(ben)}`);
      failReports(5, taken);
      await world.playOut();
      expect(await gamesOf(world, ana)).toBe(Number(taken));
      await world.wait(5 * MINUTE);
      await runDurableObjectAlarm(world.stub(world.table()));
      expect([await gamesOf(world, ana), await gamesOf(world, ben)]).toEqual([1, 1]);
      expect(must(await world.stored()).reported).toBe(true);
    },
  );

  test("and a club that never answers is asked a bounded number of times", async () => {
    const world = await openDiscord();
    await world.type(ana, `/mexico 10 5 ${tag(ben)}`);
    const reports = failReports(Infinity, false);
    await world.wait(31.1 * DAY);
    expect(reports.mock.calls.length).toBeLessThan(150);
    expect(await world.stored()).toBeUndefined();
  });

  test("even if its board is deleted halfway", async () => {
    const world = await openDiscord();
    await world.type(ana, `/mexico ${tag(ben)}`);
    await world.wait(12 * SECOND);
    world.discord.chat.remove(world.board().id);
    await world.wait(MINUTE);
    expect(await gamesOf(world, ben)).toBe(1);
  });

  test("but not if it was alone, never shown or cancelled", async () => {
    const world = await openDiscord();
    await play(world, "/mexico 10 5");
    world.fault = () => failing(404, 10015);
    await world.type(ana, `/mexico 10 5 ${tag(ben)}`);
    await world.wait(20 * MINUTE);
    world.fault = undefined;
    await sitTogether(world, "/mexico", [ana, ben]);
    await endGame(world, mo);
    await world.wait(20 * MINUTE);
    expect(await gamesOf(world, ana)).toBe(0);
  });
});

describe("deleting", () => {
  const everythingIn = (world: World) =>
    runInDurableObject(world.club(), (_, { storage: { sql, kv } }) => {
      const tables = sql
        .exec<{ name: string }>("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*'")
        .toArray();
      return JSON.stringify([
        [...kv.list()],
        tables.map(({ name }) => sql.exec(`SELECT * FROM ${name}`).toArray()),
      ]);
    });

  test("spares a game that the person joins afterwards, in a lobby that was already open", async () => {
    const world = await openDiscord();
    await world.type(ana, "/mexico 2 1 live");
    await world.wait(SECOND);
    await world.club().deleteRecord(ben.id, "server");
    await world.wait(SECOND);
    await world.press(ben, "Join");
    await world.wait(2 * SECOND);
    await world.press(ana, "Start");
    await playByButtons(world);
    await world.wait(MINUTE);
    expect(await gamesOf(world, ben)).toBe(1);
  });

  test("asks once, removes the person everywhere, and a late report does not bring them back", async () => {
    const world = await openDiscord();
    await play(world);
    await party(world, ben);
    await world.type(ana, `/mexico 10 5 ${tag(ben)}`);
    const panel = await world.type(ben, "/dice privacy");
    const answer = async (label: string) => {
      const question = await world.press(ben, "Delete my records", panel);
      await world.wait(SECOND);
      return world.press(ben, label, question);
    };
    await answer("No, keep my records");
    expect(await gamesOf(world, ben)).toBe(1);
    const done = await answer("Yes, delete");
    expect(done).toMatchObject({ id: panel.id, private: true });
    expect(textOf(done)).toMatch(/records are deleted.*Rematch.*Turn tags off/);

    await world.playOut();
    expect([await gamesOf(world, ana), await gamesOf(world, ben)]).toEqual([2, 0]);
    expect(textOf(await world.type(ben, `/dice stats ${tag(ana)}`))).not.toContain("Head to head");
    expect(textOf(await world.type(ana, "/dice leaderboard period:all time"))).not.toContain("Ben");

    await world.wait(120 * DAY);
    await runDurableObjectAlarm(world.club());
    expect(await everythingIn(world)).toContain(ben.id);
    await world.wait(DAY);
    await runDurableObjectAlarm(world.club());
    expect(await everythingIn(world)).not.toMatch(new RegExp(`${ben.id}|Ben|usage:`));
    await play(world);
    expect(await gamesOf(world, ben)).toBe(1);
  });
});
