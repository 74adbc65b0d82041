import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { buttonsOf, MINUTE, must, openDiscord, PEOPLE, SECOND, tag, type World } from "./harness.ts";
import { nextTurn, sitTogether, whoseTurn } from "./playing.ts";

const { ana, ben, cleo } = PEOPLE;

/** Every row that the table has written, its alarms among them. Firing one here clears it, which is not its write. */
const rowsOf = (world: World) =>
  runInDurableObject(
    world.stub(world.table()),
    (_, { storage }) =>
      Number(storage.sql.exec("SELECT total_changes() AS rows").one().rows) - world.alarmsFired,
  );

// Each game is at least as long as the benchmark's average one.
const GAMES = [
  { command: "/fivedice 60", leastPresses: 102, mostRows: 250 },
  { command: "/mexico", leastPresses: 61, mostRows: 166 },
];

test.each(GAMES.flatMap((game) => [3, 5, 8].map((pace) => ({ ...game, pace }))))(
  "$command for three, at $pace s a press, writes about two rows a press at most",
  async ({ command, leastPresses, mostRows, pace }) => {
    const world = await openDiscord();
    await sitTogether(world, command, [ana, ben, cleo]);
    let presses = 0;
    for (let member = await nextTurn(world); member; member = await nextTurn(world)) {
      for (const label of ["Throw", "Throw", "Stand"]) {
        if (whoseTurn(world) !== member) break;
        await world.wait(pace * SECOND);
        await world.press(member, label);
        presses++;
      }
    }
    await world.wait(MINUTE);
    const rows = await rowsOf(world);
    expect(world.text()).toContain("won the game!");
    expect(presses).toBeGreaterThanOrEqual(leastPresses);
    expect(rows).toBeLessThanOrEqual(mostRows);
    expect(rows / presses).toBeLessThan(2.3);
    // The command and the Joins aside, the Worker calls once a press.
    expect(world.objectCalls.begun).toBeLessThan(presses + 6);
  },
);

test("a classic game's step costs only its alarm", async () => {
  const world = await openDiscord();
  await world.type(ana, `/fivedice ${tag(ben)}`);
  await world.wait(12 * SECOND);
  const rows = await rowsOf(world);
  await world.wait(10 * SECOND);
  expect((await rowsOf(world)) - rows).toBeLessThanOrEqual(5);
});

test("a refused press and a hold write nothing", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  await world.press(ana, "Throw");
  await world.wait(SECOND);
  const rows = await rowsOf(world);
  for (let second = 0; second < 5; second++) {
    await world.press(ben, "Throw");
    await world.send(world.discord.press(ana, world.board(), must(buttonsOf(world.board())[0]).custom_id));
    await world.wait(SECOND / 2);
  }
  expect(await rowsOf(world)).toBe(rows);
});

test("while people keep pressing, the table makes no call to Discord", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  for (const member of [ana, ben, ana]) {
    for (const label of ["Throw", "Stand"]) {
      await world.wait(8 * SECOND);
      await world.press(member, label);
    }
  }
  expect(world.calls).toEqual([]);
});
