import { describe, expect, test, vi } from "vitest";
import { toTenths } from "../../src/features/records/figures.ts";
import { sum } from "../../src/util.ts";
import backup from "../fixtures/release-2.0/backup.json";
import clubAtMidnight from "../fixtures/release-2.0/club-at-midnight.json";
import club from "../fixtures/release-2.0/club.json";
import dm from "../fixtures/release-2.0/dm.json";
import restored from "../fixtures/release-2.0/restored.json";
import { isWrite, QUOTA_SPENT } from "../runtime/quota.ts";
import { A_BOX, isResult, playDailyBy, tapDaily } from "./daily-playing.ts";
import { DAY, labelsOf, must, openDiscord, PEOPLE, SECOND, textOf, type World } from "./harness.ts";
import { statsOf } from "./records-of.ts";
import { inClub, openSavedClub, saveClub, screensOf } from "./saved-club.ts";

// Version 2.0 (14c13cd) played these clubs, and then showed `screensOf` each one at several moments. Each moment
// starts again from the saved club, so at the later ones a day and a month have ended that nothing has closed yet.
//
// The server has three months of both games in both modes, parties and dailies. Ben and Cleo have been renamed.
// Eve, Mo and Finn have deleted their records, and Mo has played on unranked. Dev has tags off. On the open day Ana
// has shared a result, Cleo is in the middle of an attempt, and Finn's is deleted. By the midnight copy, March has
// closed for classic games alone, and two days are open.

type Screens = Record<string, string>;

/** The only differences that are meant. No figure changes. */
const REWORDED: [RegExp, string | ((found: string) => string)][] = [
  // An attempt can also be gone after a restore, so the words name no cause.
  [/was deleted with your records|is no longer stored here/, "(is gone)"],
  // A day need not end at midnight UTC.
  [/(Come back at midnight UTC, in about|The next card comes in)/, "(in)"],
  // A deletion unranks for 30 days, where 2.0 stopped at the month's end.
  [/Unranked (this month|for now)/, "(unranked)"],
  // A DM keeps its games too, so its empty leaderboards are a server's, and its privacy panel says more.
  [/^(A DM keeps only the daily, and there is nothing|No .*games are on record here).*/, "(empty)"],
  [/A DM keeps (only the daily, and forgets|its own stats).*/, "(what a DM keeps)"],
  // The privacy panel is here for the person's tag choice. Its summary of the policy names DMs now.
  [/What Dice Cup stores[^]*It cannot read your messages/, "(policy)"],
  // A leaderboard leads with wins and games.
  [/`[█░]{6} +(\S+)` (\*\*.*\*\*) (\S+)/g, "`$3` $2 $1"],
  [/` +(?=[\d.]+\/\d+`)/g, "`"],
  [/Wins above chance, then wins\/games/g, "Wins/games, ranked by wins above chance"],
  // One win is no streak. The other figures now wait for five games or 300 dice, and have a test of their own.
  [/\n🔥 Streak \d · best 1$/gm, ""],
  [/(· [1-4] games?\n.*won.*)\n.*by chance/g, "$1"],
  [/\n🎲 [12]?\d?\d dice thrown.*/, ""],
  [
    /(?:^\S+ `[\d.]+\/\d+` .*\n)+/gm,
    (rows) => (/\/([5-9]|\d\d+)`/.test(rows) ? rows : rows.replace(/ [+-]?\d\.\d$/gm, "")),
  ],
  // The daily ranks by skill, which has a test of its own. A day's table still has everyone's points.
  [
    /(?<=^Daily, today.*\n)[^]*?\n(Points, then|Ranked by skill).*/m,
    (rows) =>
      Array.from(
        rows.matchAll(/` *(\d+)` (\*\*.*\*\*)|(\*\*.*\*\*) \((\d+)\)/g),
        ([, a, b, c, d]) => `${b ?? c} ${a ?? d}`,
      )
        .toSorted()
        .join(),
  ],
  [/^\S+ ` *(\d+)(?:\.0)?`(?= .* days?$)/gm, "$1"],
  [/\nThe sum of each day's skill\./, ""],
  // A leaderboard of all time has the daily's table of all time, and no longer today's.
  [/(?<=all time)\nDaily, [^]*?(?=\nLuck|\nLive|$)/, ""],
  [/^🏆 .* all time$/, "(empty)"],
  // The daily has two settings, which a DM can change too.
  [/\n\*\*zone: [^]*top five\./, ""],
  [/^Settings belong to a server.*|^[^]*This DM's settings[^]*/, "(no settings for games)"],
  // An attempt is drawn anew, with the same day, dice, points and streak.
  [
    /^[^]*📅 Daily[^]*/,
    (screen) =>
      [
        /Daily · \S+/,
        /Turn \d/,
        /`\d`/g,
        /\d+ points?$/m,
        /house.*\*\*\d+/,
        /\d+ days\*\*/,
        /Shared?|Yesterday's dice/g,
      ]
        .map((figure) => screen.match(figure)?.slice(0, 25))
        .join("\n"),
  ],
];

function expectSame(screens: Screens, shown: Screens) {
  const comparable = (all: Screens) =>
    Object.entries(all).map(([typed, screen]) => [
      typed,
      REWORDED.reduce((text, [words, meaning]) => text.replace(words, meaning), screen),
    ]);
  expect(Object.fromEntries(comparable(screens))).toEqual(Object.fromEntries(comparable(shown)));
}

/** A fixture gives only the screens that differ from those of the moment before. */
function momentsOf({ moments }: { moments: { at: string; changed: string[][] }[] }) {
  return moments.map(({ at }, index) => {
    const shown: Screens = Object.fromEntries(moments.slice(0, index + 1).flatMap(({ changed }) => changed));
    return { at, shown };
  });
}

describe.each([
  ["a server", club],
  ["a server saved at midnight", clubAtMidnight],
  ["a DM", dm],
])("%s shows what 2.0 showed", (_, saved) => {
  test.each(momentsOf(saved))("when first used at $at", async ({ at, shown }) => {
    const world = await openSavedClub(saved);
    vi.setSystemTime(Date.parse(at));
    expectSame(await screensOf(world), shown);
  });

  test("when it migrates at once, and then closes each day and month itself", async () => {
    for (const { at, shown } of momentsOf(saved).slice(1)) {
      const world = await openSavedClub(saved);
      await world.type(PEOPLE.ana, "/dice leaderboard");
      await world.wait(Date.parse(at) - Date.now());
      expectSame(await screensOf(world), shown);
    }
  });
});

test.each(momentsOf(restored))(
  "2.0's backup, restored on a new deployment at $at, shows what it did in 2.0",
  async ({ at, shown }) => {
    const world = await openDiscord({ DISCORD_API_URL: "http://127.0.0.1/api" });
    vi.setSystemTime(Date.parse(at));
    world.place = { ...world.place, guild: backup.server };
    await inClub(world, (storage) => storage.deleteAll());
    const file = { name: "a.json", bytes: new TextEncoder().encode(JSON.stringify(backup)) };
    const question = await world.send(
      world.discord.command(PEOPLE.dev, world.place, "/dice records restore:a.json", file),
    );
    await world.wait(SECOND);
    await world.press(PEOPLE.dev, "Yes, restore", question);
    await world.finishWork();
    expect(textOf(world.lastSeenBy(PEOPLE.dev))).toContain("is restored");
    expectSame(await screensOf(world), shown);
  },
);

test("the figures that 2.0 showed of short careers are kept", async () => {
  const world = await openSavedClub(club);
  const [{ shown }] = momentsOf(club);
  for (const { id, username } of [PEOPLE.ana, PEOPLE.ben, PEOPLE.cleo, PEOPLE.dev]) {
    const { careers } = await statsOf(world, id);
    const screen = shown[`${username}: stats`];
    for (const { chance } of careers) expect(screen).toContain(` ${toTenths(chance)} by chance`);
    expect(screen).toContain(`🎲 ${sum(careers.flatMap(({ faces }) => faces))} dice thrown`);
  }
});

test("an attempt begun in 2.0 is finished, and counts", async () => {
  const world = await openSavedClub(club);
  let board = await world.type(PEOPLE.cleo, "/dice daily");
  expect(textOf(board)).toContain("Turn 2");
  while (!isResult(board)) board = await tapDaily(world, PEOPLE.cleo, A_BOX);
  expect(textOf(board)).toContain("**2 days** running");
});

test("2.0's day ranks by the skill that its costs give, and its month adds skill to its points", async () => {
  const world = await openSavedClub(club);
  const shown = async (typed: string) => textOf(await world.type(PEOPLE.ana, `/dice ${typed}`));
  // Of 84.15 expected points, Ana gave up 71.6 and Ben 79.4.
  expect(await shown("leaderboard")).toContain("🥇 `14.9` **Ana** (0)\n🥈 ` 5.6` **Big Ben** (75)");
  expect(textOf(await world.type(PEOPLE.ben, "/dice daily"))).toContain("Skill 5.6");
  expect(await shown("daily")).toMatch(/Skill 14\.9[^]*Yesterday: Cleo.*\(16\)/);
  expect(textOf(await tapDaily(world, PEOPLE.ana, "Yesterday's dice"))).toContain("fivedice daily --seed");
  await playDailyBy(world, PEOPLE.cleo);
  const skill = Number(/Skill (\S+)/.exec(textOf(world.lastSeenBy(PEOPLE.cleo)))[1]);
  expect(await shown("leaderboard")).toContain(`${(41 + skill).toFixed(1)}\` **Cleo`);
  // Someone who has yet to start plays the same game as the others.
  expect(labelsOf(await world.type(PEOPLE.dev, "/dice daily"))[0]).toMatch(/^Stand/);
  await world.wait(DAY);
  await playDailyBy(world, PEOPLE.ana);
  expect(textOf(world.board())).toMatch(/3 players[^]*\*\*4 days\*\* running/);
});

/** Refuses each of a club's statements that `refuses` picks, as a spent quota does. */
function refuseStatements(world: World, refuses: (query: string) => boolean) {
  return inClub(world, ({ sql }) => {
    const prototype: SqlStorage = Object.getPrototypeOf(sql);
    const exec = Reflect.get(prototype, "exec");
    vi.spyOn(prototype, "exec").mockImplementation(function (this: SqlStorage, query, ...values) {
      if (refuses(query)) throw new Error(QUOTA_SPENT);
      return exec.call(this, query, ...values);
    });
  });
}

describe("a migration that the quota refuses", () => {
  const stats = async (world: World) => textOf(await world.type(PEOPLE.ana, "/dice stats"));

  test("changes nothing, whichever write is refused, and a later call succeeds", async () => {
    const world = await openSavedClub(club);
    const before = await saveClub(world);
    let writesLeft = 0;
    await refuseStatements(world, (query) => isWrite(query) && writesLeft-- <= 0);
    let allowed = 0;
    for (;;) {
      writesLeft = allowed++;
      const reply = await stats(world);
      const after = await saveClub(world);
      if (after.keys.format !== 3) break;
      expect(reply).toContain("00:00 UTC");
      expect(after).toEqual(before);
    }
    expect(allowed).toBeGreaterThan(40);
    writesLeft = Infinity;
    expectSame(await screensOf(world), must(momentsOf(club)[0]).shown);
  });

  test("reads no record until the quota is back", async () => {
    const world = await openSavedClub(club);
    const run: string[] = [];
    await refuseStatements(world, (query) => isWrite(query) || !run.push(query));
    expect(await stats(world)).toContain("00:00 UTC");
    expect(run.filter((query) => !query.includes("sqlite_master"))).toEqual([]);
  });

  test("is tried again by the sweep only seven times a night", async () => {
    const world = await openSavedClub(club);
    await world.type(PEOPLE.ana, "/dice settings");
    const tries: string[] = [];
    await refuseStatements(
      world,
      (query) =>
        query.includes("RENAME TO oldCareers") && tries.push(new Date().toISOString().slice(11, 16)) > 0,
    );
    await world.wait(2 * DAY);
    const night = ["00:05", "00:15", "00:25", "00:35", "00:45", "00:55", "01:05"];
    expect(tries).toEqual([...night, ...night]);
  });
});
