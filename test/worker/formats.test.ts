import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { checked, messageForm } from "../../tools/standin/forms.ts";
import type { Member } from "../../tools/standin/world.ts";
import { DAY, fileOf, MINUTE, must, openDiscord, PEOPLE, replayed, textOf } from "./harness.ts";
import liveRunning from "../fixtures/format-1/fivedice-live-running.json";
import running from "../fixtures/format-1/fivedice-running.json";
import finished from "../fixtures/format-1/mexico-finished.json";
import liveFinished from "../fixtures/format-1/mexico-live-finished.json";
import laterPage from "../fixtures/format-7/fivedice-running.json";
import partyRunning from "../fixtures/format-7/mexico-party-running.json";

// The fixtures are what a release stored and drew. They are never edited or made again: a new format adds a folder.

const { ana } = PEOPLE;

let restored = 0;

async function restore(fixture: { savedAt: number; buttons: string[]; row: { table: string } }) {
  const world = await openDiscord();
  vi.setSystemTime(fixture.savedAt);
  // Each test needs an object of its own, because an object keeps its row in memory.
  const table = String(++restored);
  await runInDurableObject(world.stub(table), (_, { storage }) => {
    storage.kv.put("table", JSON.stringify(fixture.row));
    return storage.setAlarm(fixture.savedAt);
  });
  world.tables.add(table);

  // The stand-in never issued the stored token, so calls with it are checked and kept here.
  const sent: string[] = [];
  world.fault = async (request) => {
    sent.push(JSON.stringify(checked(messageForm, await request.json())));
    return Response.json({ id: "1" });
  };
  const old = world.discord.chat.create(
    { member: ana, place: world.place },
    { form: { content: "old" }, files: [] },
    "reply",
  );
  const press = (kind: string, member: Member = ana) =>
    world.send(
      world.discord.press(
        member,
        old,
        must(fixture.buttons.find((id) => id.startsWith(kind))).replace(fixture.row.table, table),
      ),
    );
  return { world, sent, press };
}

describe("a table of format 1", () => {
  test("that is running finishes with the same throws", async () => {
    const { world, sent, press } = await restore(running);
    await world.wait(5 * MINUTE);
    expect(sent.at(-1)).toContain("Ana won the game!");
    expect(fileOf(await press("transcript"))).toBe(running.transcript);
  });

  test("that is live takes its held throw, and finishes", async () => {
    const { world, sent, press } = await restore(liveRunning);
    await press("throw");
    expect(must(await world.stored()).game.moves).toBe(`${liveRunning.row.sitting.moves}2`);
    await world.wait(14 * MINUTE);
    expect(sent.join()).toContain("won the game!");
    expect(fileOf(await press("transcript"))).toContain(liveRunning.transcript);
  });

  test.each([finished, liveFinished])(
    "that has finished $row.sitting.setup.mode answers its buttons",
    async (fixture) => {
      const { press } = await restore(fixture);
      expect(fileOf(await press("transcript"))).toBe(fixture.transcript);
      expect(replayed(textOf(await press("verify")))).toBe(fixture.transcript);
      expect(textOf(await press("rematch"))).toContain("game 2");
    },
  );
});

interface Fixture {
  savedAt: number;
  buttons: string[];
  row: { table: string };
  transcript: string;
}
const laterFixtures = import.meta.glob<Fixture>(["../fixtures/format-*/*.json", "!**/format-1/*"], {
  eager: true,
  import: "default",
});

test.each(Object.entries(laterFixtures))(
  "%s opens, keeps its throws and comes to an end",
  async (_, fixture) => {
    const { world, press } = await restore(fixture);
    await world.wait(20 * DAY);
    expect(must(await world.stored()).game.stage.name).toMatch(/finished|cancelled/);
    expect(fileOf(await press("transcript"))).toContain(fixture.transcript);
    expect(replayed(textOf(await press("verify")))).toContain(fixture.transcript);
  },
);

test("a game that was on a later page finishes in that message", async () => {
  const { world, sent } = await restore(laterPage);
  await world.wait(5 * MINUTE);
  const { board, retired } = laterPage.row.delivery;
  const written = world.calls.map(({ method, url }) => `${method} ${url.split("/").at(-1)}`);
  expect(new Set(written)).toEqual(new Set([`PATCH ${board.id}`, `PATCH ${retired[0]?.id}`]));
  expect([written.at(-1), sent.at(-1)]).toEqual([
    `PATCH ${board.id}`,
    expect.stringContaining("won the game!"),
  ]);
});

test("a running party of format 7 can still be skipped only by its starter", async () => {
  const { world, press } = await restore(partyRunning);
  await press("skip", { id: "7000", username: "guest0" });
  expect(must(await world.stored()).game.stage.name).toBe("showing");
  await press("skip");
  expect(must(await world.stored()).game.stage.name).toBe("finished");
});

test("a note of format 1 is shown as before, and stored as facts", async () => {
  const note = "Left out: 2 people who asked not to be tagged here.";
  const sitting = { ...running.row.sitting, note, shown: 0 };
  const delivery = { ...running.row.delivery, board: { from: 0 } };
  const { world, sent } = await restore({
    ...running,
    row: { ...running.row, sitting, delivery },
  } as typeof running);
  await world.wait(5 * MINUTE);
  expect(sent[0]).toContain(note);
  expect(JSON.stringify(await world.stored())).not.toContain(note);
});

test.each([4, 99])("a table of the unknown format %i is left untouched", async (format) => {
  const row = { ...finished.row, table: "1", format };
  const { world } = await restore({ ...finished, row });
  await world.wait(40 * DAY);
  expect(await world.stored()).toEqual(row);
});
