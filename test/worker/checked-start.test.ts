import { describe, expect, test } from "vitest";
import { DAILY_ALLOWANCE } from "../../src/club/limits.ts";
import { isRefusal } from "../../src/text/refusal.ts";
import { MINUTE, SECOND } from "../../src/util.ts";
import { tag, upTo } from "../reading.ts";
import { always, PASSING, posts, when } from "./faults.ts";
import { failing, intercepted, openDiscord, PEOPLE, PLACES, slowed, textOf, type World } from "./harness.ts";
import { statsOf } from "./records-of.ts";

const { ana, ben, cleo, dev } = PEOPLE;
const FRIENDS = `/mexico 10 5 ${tag(ben)} ${tag(cleo)}`;

async function withCleoOptedOut() {
  const world = await openDiscord();
  await world.club().allowTags(cleo.id, false);
  return world;
}

function failCalls(world: World, times: number, isCarriedOut = false) {
  world.env.CLUBS = intercepted(world.env.CLUBS, async (call) => {
    if (times-- <= 0) return call();
    if (isCarriedOut) await call();
    throw Object.assign(new Error("Network connection lost."), { retryable: true });
  });
}

async function hasWholeAllowance(world: World) {
  const terms = { tagged: [], charge: DAILY_ALLOWANCE, needsFriend: false, by: Infinity };
  return !isRefusal(await world.club().admitStart({ table: "all", channel: "other", person: ana.id }, terms));
}

describe("a start waits for its club", () => {
  test("through a failed call", async () => {
    const world = await withCleoOptedOut();
    failCalls(world, 1);
    expect(await world.ticking(world.type(ana, FRIENDS))).toMatchObject({ private: false, pinged: [ben.id] });
    expect(world.text()).not.toContain("Cleo");
  });

  test("and one that is slow for seconds gets a new message, which pings", async () => {
    const world = await withCleoOptedOut();
    world.env.CLUBS = slowed(world.env.CLUBS, 4 * SECOND);
    const reply = await world.ticking(world.type(ana, FRIENDS));
    expect([reply.private, world.messages()]).toEqual([true, []]);
    expect(reply.content).toContain("being set up");
    await world.finishWork();
    await world.wait(MINUTE);
    expect(world.messages().flatMap(({ pinged }) => pinged)).toEqual([ben.id]);
    expect(world.text()).toMatch(/🪑 Ana · Ben\n[^]*Left out: 1[^]*won the game!/);
    expect((await statsOf(world, ben.id)).careers).toMatchObject([{ games: 1 }]);
  });

  test("and a game played alone stays private", async () => {
    const world = await openDiscord();
    await world.type(dev, "/dice settings solo:private");
    world.env.CLUBS = slowed(world.env.CLUBS, 4 * SECOND);
    await world.ticking(world.type(ana, "/mexico 10 5"));
    await world.finishWork();
    await world.wait(MINUTE);
    expect(world.messages()).toEqual([]);
    expect(textOf(world.lastSeenBy(ana))).toContain("won the game!");
  });

  test.each(["never answers", "loses its answers", "cannot be followed by a post"])(
    "and if it %s, nothing starts or is charged",
    async (trouble) => {
      const world = await openDiscord();
      if (trouble === "loses its answers") failCalls(world, Infinity, true);
      else world.env.CLUBS = slowed(world.env.CLUBS, trouble === "never answers" ? 15 * SECOND : 4 * SECOND);
      world.fault = when(posts, () => failing(403, 50013));
      await world.ticking(world.type(ana, FRIENDS));
      await world.finishWork();
      expect(world.lastSeenBy(ana).content).toContain("nothing was started");
      expect([world.messages(), world.called.tables.size, await hasWholeAllowance(world)]).toEqual([
        [],
        0,
        true,
      ]);
    },
  );
});

test.each([1.25, 3])(
  "two Rematches that take %d s a call ping once, and refuse in private",
  async (seconds) => {
    const world = await withCleoOptedOut();
    await world.type(ana, `/mexico 10 5 ${tag(ben)} ${tag(dev)}`);
    await world.wait(6 * MINUTE);
    await world.club().allowTags(dev.id, false);
    const before = world.messages().length;
    world.env.TABLES = slowed(world.env.TABLES, seconds * SECOND);
    await world.ticking(Promise.all([ana, ben].map((member) => world.press(member, "Rematch"))));
    await world.finishWork();
    const [next, ...others] = world.messages().slice(before);
    expect([next?.pinged.length, next?.pinged.includes(dev.id), others]).toEqual([1, false, []]);
  },
);

test("a Rematch that is refused costs nothing", async () => {
  const world = await openDiscord();
  await world.type(ben, `/mexico 10 5 ${tag(ana)}`);
  await world.wait(2 * MINUTE);
  await world.club().allowTags(ben.id, false);
  for (const _ of upTo(6)) expect((await world.press(ana, "Rematch")).private).toBe(true);
  expect((await world.type(cleo, "/mexico")).private).toBe(false);
  expect(await hasWholeAllowance(world)).toBe(true);
});

test("a deletion outlasts a failed call", async () => {
  const world = await openDiscord();
  await world.type(ana, `/mexico 10 5 ${tag(ben)}`);
  await world.wait(MINUTE);
  const question = await world.press(ben, "Delete my records", await world.type(ben, "/dice privacy"));
  failCalls(world, 1);
  await world.ticking(world.press(ben, "Yes, delete", question));
  expect((await statsOf(world, ben.id)).careers).toEqual([]);
});

test("a spending cap is named", async () => {
  const world = await openDiscord();
  const cap = new Error("Exceeded the account's spending cap for Durable Objects.");
  world.env.CLUBS = intercepted(world.env.CLUBS, () => Promise.reject(cap));
  expect(textOf(await world.type(ana, "/mexico"))).toContain("host's spending limit");
});

test("a user install without Embed Links is refused tags and live", async () => {
  const world = await openDiscord();
  world.place = { ...PLACES.elsewhere, denies: "Embed Links" };
  for (const typed of ["/mexico live", FRIENDS])
    expect(textOf(await world.type(ana, typed))).toContain("only to you");
});

test("a slow club still answers /dice and its buttons in time, and in full afterwards", async () => {
  const world = await openDiscord();
  world.env.CLUBS = slowed(world.env.CLUBS, 4 * SECOND);
  const { id, thinking } = await world.ticking(world.type(ana, "/dice privacy"));
  expect(thinking).toBe(true);
  await world.finishWork();
  await world.ticking(world.press(ana, "Don't let others tag me", world.discord.chat.find(id)));
  await world.finishWork();
  expect(textOf(world.discord.chat.find(id))).toContain("Others cannot tag you");
});

test.each([
  ["may pass", { retryable: true }, 2],
  ["is an overload", { retryable: true, overloaded: true }, 1],
  ["is a method that another release lacks", {}, 1],
])(
  "a failure that %s is tried as often as Cloudflare advises, and then gets an apology",
  async (_, marks, times) => {
    const world = await openDiscord();
    let calls = 0;
    world.env.CLUBS = intercepted(world.env.CLUBS, async () => {
      calls++;
      throw Object.assign(new Error("No"), marks);
    });
    expect((await world.type(ana, "/dice stats")).content).toMatch(/try again/i);
    expect(calls).toBe(times);
  },
);

test.each([
  ["hangs", PASSING["a hang"]],
  ["asks for long waits", () => Response.json({ retry_after: 11 }, { status: 429 })],
])("a late reply ends within a request's 30 seconds when Discord %s", async (_, fault) => {
  const world = await openDiscord();
  world.env.CLUBS = slowed(world.env.CLUBS, 14 * SECOND);
  world.fault = when(always, fault);
  const typedAt = Date.now();
  await world.ticking(world.type(ana, "/dice stats"));
  await world.finishWork();
  expect(world.calls.length).toBeGreaterThan(1);
  expect(Date.now() - typedAt).toBeLessThan(32 * SECOND);
});
