import { expect, test } from "vitest";
import { always, inFlight, PASSING, when } from "./faults.ts";
import {
  failing,
  labelsOf,
  MINUTE,
  must,
  openDiscord,
  PEOPLE,
  SECOND,
  slowed,
  tag,
  textOf,
  type World,
} from "./harness.ts";
import { sitTogether, whoseTurn } from "./playing.ts";

const { ana, ben } = PEOPLE;

/** The next calls to tables are carried out, and then throw. */
function loseAnswers(
  world: World,
  times: number,
  error = Object.assign(new Error("Network connection lost."), { retryable: true }),
) {
  const tables = world.env.TABLES;
  const counter = { calls: 0 };
  const losing =
    (name: string, method: string) =>
    async (...args: unknown[]) => {
      const answer = await Reflect.apply(
        Reflect.get(tables.getByName(name), method) as () => unknown,
        undefined,
        args,
      );
      if (++counter.calls <= times) throw error;
      return answer;
    };
  world.env.TABLES = {
    getByName: (name: string) => new Proxy({}, { get: (_, method: string) => losing(name, method) }),
  } as typeof tables;
  return counter;
}

async function liveGame(people = [ana, ben]) {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", people);
  await world.wait(4 * SECOND);
  return world;
}

test.each([1, Infinity])("a press whose answer is lost %d times is played once, in public", async (times) => {
  const world = await liveGame();
  loseAnswers(world, times);
  expect((await world.ticking(world.press(ana, "Throw"))).private).toBe(false);
  await world.finishWork();
  await world.wait(9 * SECOND);
  expect(world.text()).toContain("2 throws left");
  expect(
    world.discord.chat.seen(world.place, ana).filter((one) => one.private && one.embeds.length > 0),
  ).toEqual([]);
});

test.each([1, Infinity])("a start whose answer is lost %d times plays in public", async (times) => {
  const world = await openDiscord();
  loseAnswers(world, times);
  expect((await world.ticking(world.type(ana, `/mexico 10 5 ${tag(ben)}`))).pinged).toEqual([ben.id]);
  await world.finishWork();
  await world.playOut();
  expect(world.board().content).toMatch(/Winner: (Ana|Ben)/);
});

test("an overloaded table is not called again", async () => {
  const world = await liveGame();
  const counter = loseAnswers(
    world,
    1,
    Object.assign(new Error("Overloaded"), { retryable: true, overloaded: true }),
  );
  await world.ticking(world.press(ana, "Throw"));
  await world.finishWork();
  expect(counter.calls).toBe(1);
});

test("a token whose reply was private is dropped", async () => {
  const world = await liveGame();
  const press = world.pressOf(ana, "Throw");
  await world.repeat(press);
  world.fault = when(
    ({ url }) => url.includes(press.token),
    () => Response.json({ id: "5", flags: 64 }),
  );
  await world.wait(9 * SECOND);
  expect(world.text()).toContain("2 throws left");
});

test("a result that a timed-out edit overwrites is put back within 15 seconds", async () => {
  const world = await openDiscord();
  await world.type(ana, "/mexico 10 5");
  let land: () => Promise<unknown> = async () => {};
  world.fault = when(
    always,
    async (request) => {
      const [url, headers, body] = [request.url, [...request.headers], await request.text()];
      land = () => world.discord.fetch(new Request(url, { method: "PATCH", headers, body }));
      throw new TypeError("Network connection lost.");
    },
    1,
  );
  await world.wait(32 * SECOND);
  expect(world.text()).toContain("won the game!");
  await land();
  expect(world.text()).not.toContain("won the game!");
  await world.wait(15 * SECOND);
  expect(world.text()).toContain("won the game!");
  expect(JSON.stringify(await world.stored())).not.toContain("token-");
});

test("an edit that lands on top of a newer reply is written over at once", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  await world.press(ana, "Throw");
  const edit = inFlight();
  world.fault = edit.fault;
  const confirming = world.wait(9 * SECOND);
  await edit.reached();
  await world.press(ana, "Stand");
  edit.release();
  await confirming;
  expect(whoseTurn(world)).toBe(ben);
});

test.each(["in play", "over"])(
  "a press on an outdated board of a game that is %s redraws it",
  async (when) => {
    const world = await liveGame();
    const { content, embeds, components } = world.board();
    await world.press(ana, "Throw");
    await world.wait(when === "over" ? 20 * MINUTE : 5 * SECOND);
    const right = world.text();
    world.discord.chat.edit(world.board().id, { form: { content, embeds, components }, files: [] });
    await world.press(ana, "Throw");
    await world.finishWork();
    expect(world.text()).toBe(right);
    expect(textOf(must(world.discord.chat.seen(world.place, ana).at(-1)))).toMatch(
      /earlier throw|game is over/,
    );
  },
);

test("a person joins a lobby three times at most", async () => {
  const world = await openDiscord();
  await world.type(ana, "/mexico live");
  for (const label of ["Join", "Leave", "Join", "Leave", "Join", "Leave"]) {
    await world.wait(SECOND);
    expect((await world.press(ben, label)).private).toBe(false);
  }
  await world.wait(SECOND);
  expect(textOf(await world.press(ben, "Join"))).toContain("too often");
});

test.each([
  ["500", PASSING["500"]],
  ["an unknown code", () => failing(403, 40333)],
])("59 seconds of %s during the house's turn cancel nothing", async (_, fault) => {
  const world = await liveGame([ana]);
  await world.press(ana, "Throw");
  await world.press(ana, "Stand");
  const mended = Date.now() + 61 * SECOND;
  world.fault = when(() => Date.now() < mended, fault);
  await world.wait(63 * SECOND);
  expect(whoseTurn(world)).toBe(ana);
});

test("an unknown code that lasts is given up after a minute", async () => {
  const world = await openDiscord();
  await world.type(ana, "/fivedice");
  world.fault = () => failing(403, 99999);
  await world.wait(20 * MINUTE);
  expect(world.calls.length).toBeGreaterThan(3);
  expect(world.calls.length).toBeLessThan(14);
  expect(labelsOf(await world.press(ana, "Skip to end"))).toContain("Rematch");
});

test("a slow club's leaderboard is still public", async () => {
  const world = await openDiscord();
  world.env.CLUBS = slowed(world.env.CLUBS, 4 * SECOND);
  expect(await world.ticking(world.type(ana, "/dice leaderboard"))).toMatchObject({
    thinking: true,
    private: false,
  });
  await world.finishWork();
});
