import { expect, test } from "vitest";
import { PASSING, when } from "./faults.ts";
import { failing, MINUTE, must, openDiscord, PEOPLE, SECOND, textOf } from "./harness.ts";

const { ana } = PEOPLE;
const uploads = ({ headers }: Request) => headers.get("content-type")?.startsWith("multipart") === true;

test.each([false, true])(
  "the chart follows the result in an edit of its own (skipped: %s)",
  async (skipped) => {
    const world = await openDiscord();
    const files: number[] = [];
    world.discord.chat.watch(
      (message) => textOf(message).includes("won the game!") && files.push(message.files.length),
    );
    await world.type(ana, "/mexico 25 5");
    if (skipped) await world.press(ana, "Skip to end");
    await world.wait(MINUTE);
    expect([files[0], files.at(-1), files.filter(Boolean).length]).toEqual([0, 1, 1]);
  },
);

test.each([
  [3, PASSING["500"]],
  [1, () => failing(400, 50035)],
  [1, () => failing(403, 50013)],
])("a chart that fails is tried %i times, and the result stays", async (tries, fault) => {
  const world = await openDiscord();
  world.fault = when(uploads, fault);
  await world.type(ana, "/mexico 25 5");
  await world.wait(MINUTE);
  expect(world.calls.filter(({ status }) => status !== 200)).toHaveLength(tries);
  expect(world.text()).toContain("## 🏆");
  expect(JSON.stringify(await world.stored())).not.toContain("token-");
});

test("a game of under five rounds ends without a chart", async () => {
  const world = await openDiscord();
  await world.type(ana, "/mexico 10 5");
  await world.wait(MINUTE);
  expect(world.text()).toContain("## 🏆");
  expect(world.board().files).toEqual([]);
  expect(JSON.stringify(await world.stored())).not.toContain("token-");
});

test("a classic step is shown without a save", async () => {
  const world = await openDiscord();
  await world.type(ana, "/fivedice compact");
  await world.wait(2 * SECOND);
  const [row, text] = [must(await world.stored()), world.text()];
  await world.wait(20 * SECOND);
  expect(world.text()).not.toBe(text);
  expect(await world.stored()).toEqual(row);
});

test.each(["Skip to end", "Transcript"])(
  "the chart stays in its embed when %s arrives after it",
  async (label) => {
    const world = await openDiscord();
    const running = await world.type(ana, "/mexico 50 5");
    await world.wait(2 * MINUTE);
    const image = () => must(world.messages().find(({ files }) => files.length > 0)).embeds.at(-1)?.image;
    const before = image();
    expect(before?.description).toContain("chance of winning");
    await world.press(ana, label, { ...running, id: world.board().id });
    await world.wait(MINUTE);
    expect(image()).toEqual(before);
  },
);
