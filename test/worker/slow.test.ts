import { describe, expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "../../src/util.ts";
import type { Member } from "../../tools/standin/world.ts";
import { labelsOf, must, upTo } from "../reading.ts";
import { PASSING, when } from "./faults.ts";
import { failing, openDiscord, PEOPLE, textOf, type World } from "./harness.ts";
import { sitTogether, whoseTurn } from "./playing.ts";

const { ana, ben, cleo, dev } = PEOPLE;
const HOUR = 60 * MINUTE;

async function slowGame(people = [ana, ben], target = 200) {
  const world = await openDiscord();
  await sitTogether(world, `/fivedice ${target} slow`, people);
  await world.wait(HOUR);
  return world;
}

async function takeTurn(world: World, member: Member) {
  for (const label of ["Throw", "Stand"]) await world.press(member, label);
}

const pingsOf = (world: World) => world.messages().flatMap(({ pinged }) => pinged);

describe("whoever a slow game waits for is told", () => {
  test.each([
    ["503 for 3 s", 3 * SECOND, () => failing(503, 0)],
    ["429 for a minute", MINUTE, PASSING["429 with no Retry-After"]],
    ["503 for 14 minutes", 14 * MINUTE, () => failing(503, 0)],
  ])("through %s on every turn, and of the result", async (_, span, fault) => {
    const world = await slowGame([ana, ben], 30);
    const hasEnded = () => world.text().includes("## 🏆");
    let member: Member = ana;
    while (!hasEnded()) {
      expect(world.board().pinged).toEqual([member.id]);
      await takeTurn(world, member);
      const mended = Date.now() + span;
      world.fault = when(() => Date.now() < mended, fault);
      await world.wait(HOUR);
      member = member === ana ? ben : ana;
    }
    expect(world.board()).toMatchObject({
      pinged: [ana.id],
      content: expect.stringContaining("won the game!"),
    });
    expect(JSON.stringify(await world.stored())).not.toContain("token-");
  });

  test("within 15 s of the end of an outage that lasts under a minute", async () => {
    const world = await slowGame();
    await takeTurn(world, ana);
    const mended = Date.now() + 55 * SECOND;
    world.fault = when(
      ({ method }) => method === "POST" && Date.now() < mended,
      () => failing(503, 0),
    );
    await world.wait(HOUR);
    const tries = world.calls.filter(({ method, at }) => method === "POST" && at > mended - MINUTE);
    expect(tries.at(-1)?.status).toBe(200);
    expect(Math.max(...tries.slice(1).map(({ at }, index) => at - tries[index].at))).toBeLessThanOrEqual(
      15 * SECOND,
    );
  });

  test("when a player leaves from a menu whose board is out of reach", async () => {
    const world = await slowGame();
    await world.press(ana, "More");
    await world.finishWork();
    await world.wait(16 * MINUTE);
    await world.press(ana, "Leave game", world.lastSeenBy(ana));
    await world.wait(5 * SECOND);
    expect(world.board()).toMatchObject({ pinged: [ben.id] });
    expect(textOf(world.board())).toContain("plays on for Ana");
  });

  test("when a press was made on the board that a ping has just replaced", async () => {
    const world = await slowGame();
    await takeTurn(world, ana);
    const old = world.board();
    await world.wait(2 * SECOND);
    await world.press(ben, "Throw", old);
    await world.wait(5 * SECOND);
    expect(textOf(world.board())).toContain("1 throw left");
  });
});

test("no message is left replying to a deleted one, and an old board is one line", async () => {
  const world = await slowGame();
  for (const member of [ana, ben, ana]) {
    await takeTurn(world, member);
    await world.wait(HOUR);
  }
  const messages = world.messages();
  for (const { repliesTo } of messages.slice(1)) expect(messages.map(({ id }) => id)).toContain(repliesTo);
  expect(messages.slice(1, -1).map(textOf)).toEqual(
    ["1 · Ana", "1 · Ben", "2 · Ana"].map((turn) =>
      expect.stringMatching(`^-# Round ${turn}( \`\\d\`){5} \\d+$`),
    ),
  );
});

describe("a slow lobby", () => {
  test("pings its starter at the first Join, and lets anyone seated start after a day", async () => {
    const world = await openDiscord();
    const lobby = await world.type(ana, "/mexico slow");
    for (const member of [ben, cleo]) {
      await world.wait(HOUR);
      await world.press(member, "Join", lobby);
    }
    await world.wait(HOUR);
    expect(pingsOf(world)).toEqual([ana.id]);
    const start = (member: Member) => world.press(member, "Start", world.discord.chat.find(lobby.id));
    expect(textOf(await start(ben))).toContain("Only Ana");
    await world.wait(21 * HOUR);
    expect(textOf(await start(dev))).toContain("Only Ana");
    expect(labelsOf(await start(ben))).toContain("Throw");
  });

  test("starts when it is full", async () => {
    const world = await openDiscord();
    await world.type(ana, "/mexico slow");
    for (const n of upTo(9)) await world.press({ id: `70${n}`, username: `guest${n}` }, "Join");
    expect(labelsOf(world.board())).toContain("Throw");
  });
});

test("the lobby, the board and help state the limits", async () => {
  const world = await openDiscord();
  const screens = [await world.type(ana, "/mexico slow"), await world.press(ana, "Start")];
  for (const typed of ["/dice help", "/mexico help", "/fivedice help"])
    screens.push(await world.type(ana, typed));
  for (const screen of screens) expect(textOf(screen)).toMatch(/24 hours.*\n?.*14 (idle )?days/);
});

test("after two misses the house plays for a player, until they are back", async () => {
  const world = await slowGame();
  for (const _ of upTo(2)) {
    await world.wait(DAY);
    await world.press(ben, "Play their turn");
    await takeTurn(world, ben);
  }
  await world.wait(MINUTE);
  const board = must(world.messages().findLast(({ content }) => content.includes("to throw")));
  expect(board.pinged).toEqual([ben.id]);
  await world.press(ana, "I'm back", board);
  await world.press(ben, "Stand", world.discord.chat.find(board.id));
  await world.wait(MINUTE);
  expect(whoseTurn(world)).toBe(ana);
});

test.each([10 * SECOND, HOUR])("Rematch brings back a board that was deleted after %d ms", async (span) => {
  const world = await slowGame([ana, ben], 10);
  while (!world.text().includes("## 🏆")) await takeTurn(world, must(whoseTurn(world)));
  const result = world.board();
  await world.wait(MINUTE);
  const lobby = await world.press(ana, "Rematch", result);
  await world.wait(span);
  world.discord.chat.remove(lobby.id);
  expect((await world.press(ben, "Rematch", result)).private).toBe(true);
  await world.wait(5 * SECOND);
  expect(world.board().pinged).toEqual([]);
  expect(textOf(await world.press(ben, "Join"))).toContain("Round 1");
});

test("a slow board takes a player's new name from their press", async () => {
  const world = await slowGame();
  await takeTurn(world, { ...ana, nickname: "Anita" });
  await world.wait(MINUTE);
  expect(textOf(world.board())).toContain("Anita");
  expect(textOf(world.board())).not.toMatch(/\bAna\b/);
});

test("a board that a ping retires just after a hold is retired again, once the hold's reply must have landed", async () => {
  const world = await slowGame();
  await world.press(ana, "Stand");
  const old = world.board();
  world.fault = when(
    ({ method }) => method === "POST",
    () => failing(503, 0),
  );
  await world.wait(20 * SECOND);
  world.fault = undefined;
  const pingAt = must(must(await world.stored()).delivery.retries.ping).at;
  await world.wait(pingAt - Date.now() - 100);
  await world.press(ben, labelsOf(old)[0], old);
  const heldAt = Date.now();
  await world.wait(MINUTE);
  expect(world.board().id).not.toBe(old.id);
  expect(must(world.calls.findLast(({ method }) => method === "PATCH")).at).toBeGreaterThan(
    heldAt + 3 * SECOND,
  );
});
