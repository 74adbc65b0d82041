import { describe, expect, test } from "vitest";
import { seededDice } from "../../src/engine/dice.ts";
import { getScore, SCORES } from "../../src/games/mexico/scoring.ts";
import { optionsOf } from "../../tools/standin/reading.ts";
import type { Member } from "../../tools/standin/world.ts";
import {
  DAY,
  fileOf,
  labelsOf,
  MINUTE,
  must,
  openDiscord,
  PEOPLE,
  replayed,
  SECOND,
  slowed,
  tag,
  textOf,
  upTo,
  type World,
} from "./harness.ts";
import { canPress, endGame, nextTurn, sitTogether, whoseTurn } from "./playing.ts";
import { seededRandom } from "./random.ts";
import { statsOf } from "./records-of.ts";

const { ana, ben, cleo, mo } = PEOPLE;

function diceOf(seed: number, count: number) {
  const dice = seededDice(seed.toString(16).padStart(64, "0"));
  return upTo(count).map(() => dice());
}

function seedWhere(count: number, fits: (dice: number[]) => boolean, from = 1) {
  let seed = from;
  while (!fits(diceOf(seed, count))) seed++;
  return seed;
}

/** Ana leads, and the first two cups hold these scores. */
async function withCups(first: number, second: number, command = "/mexico 15 5 mia") {
  const world = await openDiscord();
  world.seed = seedWhere(
    6,
    ([a, b, c, d, e, f]) => a > b && getScore(c, d) === first && getScore(e, f) === second,
  );
  await sitTogether(world, command, [ana, ben]);
  return world;
}

async function announce(world: World, member: Member, score?: number) {
  await world.press(member, "Throw");
  return world.submit(member, score?.toString());
}

const choicesOf = (world: World, member: Member) =>
  optionsOf(world.modalOf(member)).map(({ label, default: isChosen }) => (isChosen ? `[${label}]` : label));

async function lastWordsTo(world: World, member: Member) {
  await world.finishWork();
  return textOf(world.lastSeenBy(member));
}

describe("a turn", () => {
  test("is two taps that leave no private message, with the truth or the smallest lie preselected", async () => {
    const world = await withCups(55, 43);
    await announce(world, ana);
    expect(choicesOf(world, ana).slice(-4)).toEqual([
      "44 · double · less than you have",
      "[55 · double · the truth]",
      "66 · double · bluff",
      "21 · Mexico · bluff",
    ]);
    expect(world.board().content).toMatch(/^<@\d+> to throw\n## 📣 Ana says \*\*55\*\*/);
    await announce(world, ben);
    expect(choicesOf(world, ben)).toEqual(["[66 · double · bluff]", "21 · Mexico · bluff"]);
    await world.press(ana, "Lift");
    expect(textOf(world.board())).toMatch(
      /Ana lifts Ben's \*\*66\*\*\n.* 43 · a bluff!\n.*Ben loses round 1/,
    );
    await world.finishWork();
    for (const member of [ana, ben]) expect(world.discord.chat.seen(world.place, member)).toHaveLength(1);
  });

  test("is stored before its dice are shown, shows them again, and rules out Lift", async () => {
    const world = await withCups(43, 52);
    await announce(world, ana);
    await world.press(ben, "Throw");
    const first = world.modalOf(ben);
    expect(must(await world.stored()).game.moves).toMatch(/^T.T$/);
    await world.press(ben, "Lift");
    expect(await lastWordsTo(world, ben)).toContain("can no longer lift");
    await world.press(ben, "Throw");
    expect(world.modalOf(ben)).toMatchObject({ title: first.title, components: first.components });
    expect(world.modalOf(ben).custom_id).not.toBe(first.custom_id);
  });

  test("gets its whole time again from the first look alone, and a late submit is told what the house said", async () => {
    const world = await withCups(43, 52);
    await world.press(ana, "Hint");
    await world.wait(20 * SECOND);
    await world.press(ana, "Throw");
    await world.wait(25 * SECOND);
    await world.press(ana, "Throw");
    expect(whoseTurn(world)).toBe(ana);
    await world.wait(7 * SECOND);
    const [, said] = must(/Ana says \*\*(\d+)/.exec(world.board().content));
    await world.submit(ana, "21");
    expect(await lastWordsTo(world, ana)).toContain(`the house announced ${said} for you`);
    expect(world.board().content).toContain(`Ana says **${said}`);
  });

  test("counts a submit that comes at once, and only the first of two", async () => {
    const world = await withCups(43, 52);
    await world.wait(2 * SECOND);
    world.doubleTaps = true;
    await world.wait(5 * SECOND);
    await announce(world, ana, 54);
    await world.submit(ana, "65");
    expect(world.board().content).toContain("Ana says **54**");
  });

  test("counts a submit from a board that has since moved", async () => {
    const world = await withCups(43, 52);
    const old = world.board();
    await world.wait(10 * SECOND);
    expect(world.board().id).not.toBe(old.id);
    // Her screen still showed the first board.
    await world.press(ana, "Throw", old);
    await world.wait(10 * SECOND);
    await world.submit(ana);
    await world.wait(5 * SECOND);
    expect(world.board().content).toContain("Ana says **43**");
    expect(world.messages().filter(({ components }) => components.length > 0)).toEqual([world.board()]);
  });

  test("says to press again when storage is too slow for a modal", async () => {
    const world = await withCups(43, 52);
    const { TABLES } = world.env;
    world.env.TABLES = slowed(TABLES, 4 * SECOND);
    await world.ticking(world.press(ana, "Throw"));
    expect(await lastWordsTo(world, ana)).toContain("Press Throw again");
    world.env.TABLES = TABLES;
    await world.wait(SECOND);
    await announce(world, ana);
    expect(world.board().content).toContain("Ana says **43**");
  });

  test("is refused to everyone else, with no modal", async () => {
    const world = await withCups(43, 52);
    await world.press(ana, "Throw");
    for (const member of [ben, cleo]) {
      await world.press(member, "Throw");
      expect(await lastWordsTo(world, member)).toMatch(/Ana's turn|no seat|not in/);
      expect(world.discord.modals.last(member)).toBeUndefined();
    }
  });

  test("that leads a slow round gets its day again from the first look", async () => {
    const world = await withCups(43, 52, "/mexico 15 5 mia slow");
    await world.wait(DAY + MINUTE);
    await world.press(ana, "Throw");
    await world.press(ben, "Play their turn");
    expect(await lastWordsTo(world, ben)).toContain("in 24 hours");
  });

  test("is not cut short because only modals, which bring no token, have been opened for a long time", async () => {
    const world = await openDiscord({ TURN_SECONDS: "600" });
    await sitTogether(world, "/mexico mia", [ana, ben]);
    const member = must(whoseTurn(world));
    await world.wait(9 * MINUTE);
    await world.press(member, "Throw");
    expect(await lastWordsTo(world, member)).toContain("Press Throw again");
    await world.press(member, "Throw");
    await world.wait(8 * MINUTE);
    await world.submit(member, "21");
    expect(world.board().content).toContain("says **21**");
  });

  test("leaves its own round's number on a board that a ping has replaced", async () => {
    const world = await withCups(43, 52);
    await world.wait(10 * SECOND);
    await announce(world, ana);
    await world.press(ben, "Lift");
    const old = world.board();
    await world.wait(10 * SECOND);
    expect(world.discord.chat.find(old.id).content).toBe("-# Round 2");
  });

  test("of a slow game is pinged, and can be played days later", async () => {
    const world = await withCups(43, 52, "/mexico 15 5 mia slow");
    for (const member of [ana, ben]) {
      await world.wait(2 * DAY);
      expect(world.board().pinged).toEqual([member.id]);
      await announce(world, member);
    }
    await world.wait(MINUTE);
    expect(world.board()).toMatchObject({
      pinged: [ana.id],
      content: expect.stringContaining("Ben says **52**"),
    });
  });
});

test.each(upTo(8))(
  "games that differ only in hidden throws look the same to everyone (%i)",
  async (number) => {
    const { chance } = seededRandom(number);
    const someScores = () => SCORES.slice(0, -1).filter(() => chance(0.12));
    // One round is given up and one is lifted, and the third stays open.
    const rounds = [
      [...someScores(), 21],
      [...someScores().filter((score) => score !== 66), 66],
      someScores(),
    ];
    const lifted = 2 * (rounds[0].length + rounds[1].length);
    const shown = (dice: number[]) => [dice[0], dice[1], dice[lifted], dice[lifted + 1]].join();
    const first = seedWhere(2, ([a, b]) => a !== b, 100 * number);
    const second = seedWhere(
      lifted + 2,
      (dice) => shown(dice) === shown(diceOf(first, lifted + 2)),
      first + 1,
    );

    async function watched(seed: number) {
      const world = await openDiscord();
      world.seed = seed;
      await sitTogether(world, `/mexico 25 5 mia ${number % 2 ? "slow" : ""}`, [ana, ben]);
      const seen: unknown[] = [];
      world.discord.chat.watch(({ content, embeds, components }) =>
        seen.push(content, embeds, components, Date.now() % DAY),
      );
      const modals: string[] = [];
      for (const [round, scores] of rounds.entries()) {
        for (const score of scores) {
          await world.wait(10 * SECOND);
          const member = must(whoseTurn(world));
          await announce(world, member, score);
          modals.push(world.modalOf(member).title);
          await world.press(must(whoseTurn(world)), "Hint");
        }
        if (round < 2) await world.press(must(whoseTurn(world)), round === 0 ? "Give up" : "Lift");
      }
      seen.push(fileOf(await world.press(cleo, "Transcript")));
      await world.press(cleo, "Verify");
      const all = JSON.stringify([seen, world.logs]).replace(
        /[0-9a-f]{64}|commitment: \w+|\d{17,}|<t:\d+/g,
        "",
      );
      return { all, modals };
    }
    const [one, other] = [await watched(first), await watched(second)];
    expect(one.all).toContain("lifts the cup");
    expect(other.modals).not.toEqual(one.modals);
    expect(other.all).toBe(one.all);
  },
);

test("a result names the boldest bluff that was believed, has no Review, and is recorded and replayed", async () => {
  const world = await withCups(31, 52, "/mexico 5 5 mia");
  await announce(world, ana, 65);
  await announce(world, ben, 21);
  expect(world.board().content).toContain("only **Lift** can save you");
  expect(labelsOf(world.board())).toEqual(["Give up", "Lift", "Hint", "More"]);
  await world.press(ana, "Lift");
  await world.wait(5 * SECOND);
  const result = world.board();
  expect(textOf(result)).toMatch(/Ana won the game![^]*Boldest bluff: Ana said \*\*65\*\* with \*\*31\*\*/);
  expect(labelsOf(result)).toEqual(["More", "Rematch"]);
  const transcript = fileOf(await world.press(cleo, "Transcript", result));
  expect(transcript).toMatch(/Ana rolled: [13] [13]\nAna announces 65/);
  expect(replayed(textOf(await world.press(cleo, "Verify", result)))).toContain(transcript);
  expect((await statsOf(world, ana.id)).careers).toMatchObject([
    { game: "mexico", mode: "live", games: 1, wins: 1 },
  ]);
});

test("a game that is ended shows its cups too", async () => {
  const world = await withCups(31, 52);
  await announce(world, ana, 21);
  await world.press(ben, "Give up");
  expect(fileOf(await world.press(cleo, "Transcript"))).not.toContain("rolled:");
  await endGame(world, mo);
  expect(fileOf(await world.press(cleo, "Transcript"))).toContain("Ana rolled:");
});

test("a server can make it its live Mexico, and one person can play eight bots", async () => {
  const world = await openDiscord();
  await world.type(PEOPLE.dev, "/dice settings mexico:mia");
  await world.type(ana, "/mexico 10 5 live");
  for (const _ of upTo(8)) await world.press(ana, "Add bot");
  await world.press(ana, "Start");
  const shown = new Set<string>();
  world.discord.chat.watch(({ embeds }) => shown.add(embeds[0]?.title?.split(" · ")[0] ?? ""));
  let lastRound = 0;
  while (await nextTurn(world)) {
    lastRound = Number(/Round (\d+)/.exec(textOf(world.board()))?.[1]);
    if (canPress(world, "Lift")) await world.press(ana, "Lift");
    else await announce(world, ana);
  }
  // While she was in, no round of the house's passed unseen.
  expect(upTo(lastRound).filter((round) => round > 1 && !shown.has(`Round ${round}`))).toEqual([]);
  expect(lastRound).toBeGreaterThan(3);
  expect(textOf(world.board())).toMatch(/Mia[^]*won the game!/);
  expect(textOf(await world.type(ben, `/mexico pub ${tag(ana)}`))).not.toContain("Mia");
});
