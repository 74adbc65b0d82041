import { expect, test, vi } from "vitest";
import { written } from "../../src/table/delivery/messages.ts";
import { wakeUp } from "../../src/table/state.ts";
import { inFlight, PASSING, posts, when } from "./faults.ts";
import {
  buttonsOf,
  failing,
  intercepted,
  MINUTE,
  must,
  openDiscord,
  PEOPLE,
  SECOND,
  textOf,
} from "./harness.ts";
import { sitTogether } from "./playing.ts";

const { ana, ben } = PEOPLE;

test("a rematch whose table never opened can be asked for again", async () => {
  const world = await openDiscord();
  await world.type(ana, "/mexico 10 5");
  await world.playOut();
  await world.wait(MINUTE);
  const result = world.board();
  const { TABLES } = world.env;
  const failed = world.pressOf(ana, "Rematch");
  world.env.TABLES = intercepted(TABLES, async (call, name) => {
    if (name === failed.id) throw new Error("Network connection lost.");
    return call();
  });
  await world.ticking(world.send(failed));
  await world.finishWork();
  world.env.TABLES = TABLES;
  await world.wait(MINUTE);
  expect(textOf(await world.press(ana, "Rematch", result))).toContain("game 2");
});

test("nobody loses a turn while the board cannot be confirmed", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  await world.press(ana, "Throw");
  await world.wait(8 * SECOND);
  const hold = must(buttonsOf(world.board()).find(({ custom_id }) => custom_id.startsWith("hold")));
  await world.send(world.discord.press(ana, world.board(), hold.custom_id));
  world.fault = PASSING["500"];
  await world.wait(45 * SECOND);
  expect(must(await world.stored()).game.misses[ana.id] ?? 0).toBe(0);
});

test("the end of a run of failures is saved", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  await world.press(ana, "Throw");
  const failures = async () => must(await world.stored()).delivery.retries.board;
  world.fault = PASSING["500"];
  await world.wait(9.1 * SECOND);
  expect(await failures()).toBeDefined();
  world.fault = undefined;
  await world.wait(2 * SECOND);
  expect(await failures()).toBeUndefined();
});

test("a lost reply is mended by the next press, or else within 15 seconds, and costs no turn", async () => {
  const world = await openDiscord({ TURN_SECONDS: 10 });
  await sitTogether(world, "/fivedice", [ana, ben]);
  await world.repeat(world.pressOf(ana, "Throw"));
  await world.press(ben, "Hint");
  expect(world.text()).toContain("2 throws left");

  await world.ticking(world.repeat(world.pressOf(ana, "Throw")));
  expect(world.text()).toContain("2 throws left");
  await world.wait(15 * SECOND, () => world.text().includes("1 throw left"));
  await world.wait(4.9 * SECOND);
  expect(world.text()).toContain("1 throw left");
  await world.wait(0.1 * SECOND);
  expect(world.text()).toContain("Ana ran out of time");
});

test("a ping that meets an unknown token is sent with a spare", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  await world.press(ana, "Throw");
  await world.wait(5 * SECOND);
  const stand = world.pressOf(ana, "Stand");
  await world.send(stand);
  const token = String(Reflect.get(stand.json, "token"));
  world.fault = when(
    (request) => posts(request) && request.url.includes(token),
    () => failing(404, 10015),
  );
  await world.wait(15 * SECOND);
  expect(world.board().pinged).toEqual([ben.id]);
  expect(world.messages()).toHaveLength(2);
});

test("a turn that begins while the last one's ping is on its way gets its own ping", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  await world.wait(4 * SECOND);
  const ping = inFlight();
  world.fault = when(posts, ping.fault);
  const waiting = world.wait(5.5 * SECOND);
  await ping.reached();
  await world.press(ana, "Throw");
  vi.setSystemTime(Date.now() + 2 * SECOND);
  await world.press(ana, "Stand");
  ping.release();
  await waiting;
  await world.wait(15 * SECOND);
  expect(world.board().pinged).toEqual([ben.id]);
});

test("an answer that uses up the rate limit holds back the next call", async () => {
  const world = await openDiscord();
  await world.type(ana, "/fivedice");
  const sentAt: number[] = [];
  world.fault = async (_, pass) => {
    sentAt.push(Date.now());
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset-after": "7" };
    return Response.json(await (await pass()).json(), { headers });
  };
  await world.wait(12 * SECOND);
  expect(must(sentAt[1]) - must(sentAt[0])).toBeGreaterThanOrEqual(7 * SECOND);
});

test("an edit that a press overtakes stays in doubt, in case the table restarts before it is answered", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  await world.press(ana, "Throw");
  const edit = inFlight();
  world.fault = edit.fault;
  const waiting = world.wait(9 * SECOND);
  await edit.reached();
  await world.press(ana, "Stand");
  const { board } = wakeUp(JSON.stringify(await world.stored()), Date.now()).delivery;
  edit.release();
  await waiting;
  expect(board.doubtUntil - Date.now()).toBeGreaterThan(30 * SECOND);
});

test("a table that loses its memory before every edit still comes to trust its board", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  await world.press(ana, "Throw");
  await world.wait(9 * SECOND - 1);
  const { game, delivery } = wakeUp(JSON.stringify(await world.stored()), Date.now() + 1);
  expect(delivery.board.writeAt).toBe(Date.now() + 1);
  expect(written(delivery.board, game, Date.now() + 1).writeAt).toBeUndefined();
});
