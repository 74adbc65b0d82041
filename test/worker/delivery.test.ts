import { describe, expect, test } from "vitest";
import { always, inFlight, PASSING, when } from "./faults.ts";
import {
  failing,
  MINUTE,
  must,
  openDiscord,
  PEOPLE,
  roundsAndLinesOf,
  SECOND,
  textOf,
  upTo,
} from "./harness.ts";

const { ana } = PEOPLE;

async function fiveDice() {
  const world = await openDiscord();
  await world.type(ana, "/fivedice");
  return world;
}

describe("failures that pass", () => {
  test.each(Object.entries(PASSING))("after a minute of %s, the game catches up", async (_, fault) => {
    const world = await fiveDice();
    await world.wait(5 * SECOND);
    world.fault = fault;
    await world.wait(MINUTE);
    expect(world.calls.length).toBeLessThan(14);
    world.fault = undefined;
    await world.wait(2 * MINUTE);
    expect(roundsAndLinesOf(world.messages())).toEqual(upTo(must(await world.stored()).game.roundsShown));
    expect(world.text().match(/won the game/g)).toHaveLength(1);
    expect(world.logs.filter(({ event }) => event === "game")).toHaveLength(1);
    expect(world.logs.filter(({ event }) => event === "failure")).toHaveLength(
      world.calls.filter(({ status }) => status !== 200).length,
    );
    expect(JSON.stringify(world.logs)).not.toContain("token-");
  });

  test.each([
    ["the body", () => Response.json({ retry_after: 40 }, { status: 429 })],
    ["Retry-After", () => new Response("", { status: 429, headers: { "retry-after": "40" } })],
    [
      "a spent bucket",
      () =>
        Response.json(
          { id: "1" },
          { headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset-after": "40" } },
        ),
    ],
  ])("a wait given in %s is kept", async (_, fault) => {
    const world = await fiveDice();
    world.fault = when(always, fault, 1);
    await world.wait(MINUTE);
    expect(must(world.calls[1]).at - must(world.calls[0]).at).toBe(40 * SECOND);
  });

  test("retries end with the token, which is erased, and Skip still shows the result", async () => {
    const world = await fiveDice();
    const start = Date.now();
    world.fault = PASSING["500"];
    await world.wait(60 * MINUTE);
    expect(world.calls.length).toBeLessThan(70);
    expect(must(world.calls.at(-1)).at - start).toBeLessThan(15 * MINUTE);
    expect(JSON.stringify(await world.stored())).not.toContain("token-");
    expect(textOf(await world.press(ana, "Skip to end"))).toContain("won the game!");
  });

  test("a slow game finishes two minutes before its token ends", async () => {
    const world = await openDiscord({ ROUND_SECONDS: "60" });
    const start = Date.now();
    await world.type(ana, "/fivedice compact");
    await world.playOut();
    expect((Date.now() - start) / MINUTE).toBeCloseTo(13, 0);
  });

  test("a Skip during an edit is shown straight after that edit", async () => {
    const world = await fiveDice();
    const edit = inFlight();
    world.fault = edit.fault;
    const step = world.wait(2 * SECOND);
    await edit.reached();
    await world.press(ana, "Skip to end");
    edit.release();
    await step;

    expect(world.text()).toContain("won the game!");
  });
});

describe("failures that last", () => {
  test("a token that is only early is tried until it works", async () => {
    const world = await fiveDice();
    const works = Date.now() + 10 * SECOND;
    world.fault = when(
      () => Date.now() < works,
      () => failing(404, 10015),
    );
    await world.playOut();
    expect(roundsAndLinesOf(world.messages())).toEqual(upTo(must(await world.stored()).game.roundsShown));
  });

  test("a token that never works gets three more tries in 15 seconds, and its game is dropped", async () => {
    const world = await fiveDice();
    world.fault = () => failing(404, 10015);
    await world.wait(5 * MINUTE);
    expect(world.calls).toHaveLength(4);
    expect(must(world.calls[3]).at - must(world.calls[0]).at).toBeLessThanOrEqual(15 * SECOND);
    expect(await world.stored()).toBeUndefined();
    expect(await world.alarmOf(world.table())).toBeNull();
  });

  test.each([
    [404, 10008],
    [401, 50027],
    [404, 10003],
    [403, 50001],
    [403, 50013],
    [400, 50083],
    [403, 160005],
  ])("after %d with %d nothing more is sent, and the game is finished", async (status, code) => {
    const world = await fiveDice();
    await world.wait(4 * SECOND);
    world.fault = () => failing(status, code);
    await world.wait(2 * SECOND);
    expect(must(await world.stored()).game.stage.name).toBe("finished");
    await world.wait(20 * MINUTE);
    expect(world.calls).toHaveLength(3);
  });

  test.each([50035, 200000])("after %d a plain result is sent, with seat numbers", async (code) => {
    const world = await fiveDice();
    world.fault = when(always, () => failing(400, code), 1);
    await world.wait(20 * MINUTE);
    // The first reply could still have landed on it, so it is written twice.
    expect(world.calls).toHaveLength(3);
    expect(world.board()).toMatchObject({
      content: expect.stringMatching(/^Five Dice: Seat \d won the game!/),
      embeds: [],
    });
    expect(world.logs).toContainEqual(expect.objectContaining({ event: "failure", code }));
  });

  test("a plain result that is refused too is not tried again", async () => {
    const world = await fiveDice();
    world.fault = () => failing(400, 200000);
    await world.wait(20 * MINUTE);
    expect(world.calls).toHaveLength(2);
  });
});
