import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { MINUTE, openDiscord, PEOPLE, SECOND, tag, type World } from "./harness.ts";
import { nextTurn, sitTogether, whoseTurn } from "./playing.ts";

const { ana, ben, cleo } = PEOPLE;

/** Every row that the table has written, its alarms among them. */
const rowsOf = (world: World) =>
  runInDurableObject(world.stub(world.table()), (_, { storage }) =>
    Number(storage.sql.exec("SELECT total_changes() AS rows").one().rows),
  );

// Each game is at least as long as the benchmark's average one.
const GAMES = [
  { command: "/fivedice 60", leastPresses: 102, mostRows: 300 },
  { command: "/mexico", leastPresses: 61, mostRows: 190 },
];

test.each(GAMES.flatMap((game) => [3, 5, 8].map((pace) => ({ ...game, pace }))))(
  "$command for three, at $pace s a press, writes little more than a row a press",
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
    expect(rows / presses).toBeLessThan(1.55);
    expect(world.objectCalls.begun / presses).toBeLessThan(pace < 3.5 ? 2.2 : 3.2);
  },
);

test("a classic game's steps cost no rows while the Worker calls back", async () => {
  const world = await openDiscord();
  await world.type(ana, `/mexico 10 5 ${tag(ben)}`);
  await world.wait(MINUTE);
  expect(world.text()).toContain("won the game!");
  expect(await rowsOf(world)).toBeLessThanOrEqual(8);
});

test("a refused press writes nothing while the Worker stands in for the alarm", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  const rows = await rowsOf(world);
  for (let second = 0; second < 8; second++) {
    await world.press(ben, "Throw");
    await world.wait(SECOND);
  }
  expect(await rowsOf(world)).toBe(rows);
});

test("if the Worker is cut off, the alarm shows a lost reply, and the player has their whole turn", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/fivedice", [ana, ben]);
  await world.wait(5 * SECOND);
  await world.repeat(world.pressOf(ana, "Throw"));
  world.cutOffWorker();
  await world.wait(10 * SECOND);
  expect(world.text()).not.toContain("2 throws left");
  await world.wait(20 * SECOND, () => world.text().includes("2 throws left"));
  await world.wait(29.9 * SECOND);
  expect(world.text()).toContain("2 throws left");
  await world.wait(SECOND);
  expect(world.text()).toContain("Ana ran out of time");
});
