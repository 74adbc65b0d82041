import { runDurableObjectAlarm } from "cloudflare:test";
import { expect, test, vi } from "vitest";
import { editDue, newPosted, tokenOf } from "../../src/table/delivery/posted.ts";
import { afterRestart, startDelivery } from "../../src/table/delivery/state.ts";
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

test("a turn's clock stops while the board cannot be confirmed", async () => {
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

test("the end of a run of failures is saved, even if the Worker is then cut off", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  const failures = async () => must(await world.stored()).delivery.retries.board;
  world.fault = PASSING["500"];
  await world.wait(3.6 * SECOND);
  expect(await failures()).toBeDefined();
  world.fault = undefined;
  await world.wait(2 * SECOND);
  world.cutOffWorker();
  expect(await failures()).toBeUndefined();
});

test("any call to a table brings its alarm forward once the Worker's call is overdue", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  await world.wait(5 * SECOND);
  await world.repeat(world.pressOf(ana, "Throw"));
  world.cutOffWorker();
  await world.wait(6 * SECOND);
  await world.stub(world.table()).wake();
  await world.wait(SECOND);
  expect(world.text()).toContain("2 throws left");
});

test("while an edit is on its way, a second call does nothing, and an alarm leaves a fallback", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  await world.wait(5 * SECOND);
  const press = world.pressOf(ana, "Throw");
  await world.send(press);
  const edit = inFlight();
  world.fault = edit.fault;
  const waiting = world.wait(4 * SECOND);
  await edit.reached();
  const table = world.stub(world.table());
  const nextWait = await table.callBack(press.id, 20 * SECOND);
  await runDurableObjectAlarm(table);
  const fallback = await world.alarmOf(world.table());
  edit.release();
  await waiting;
  expect(nextWait).toBeUndefined();
  expect(fallback).not.toBeNull();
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
  await world.wait(5 * SECOND);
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

test("a press that overtakes an edit is shown even if the table restarts before that edit is answered", () => {
  const board = { ...newPosted(0, tokenOf("token", 0)), outdated: true };
  const restarted = afterRestart({ ...startDelivery("application", board), editing: "overtaken" }, 0);
  const confirmed = { ...restarted.board, outdated: false, confirmedAt: SECOND };
  // The old edit may still land on top of the one just confirmed, so another must follow.
  expect(editDue(confirmed)).toBe(16 * SECOND);
});
