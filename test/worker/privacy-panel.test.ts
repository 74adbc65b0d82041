import { expect, test } from "vitest";
import { buttonsOf, must, openDiscord, PEOPLE, textOf } from "./harness.ts";

const { ben } = PEOPLE;

async function openPanel() {
  const world = await openDiscord();
  world.doubleTaps = true;
  const { id } = await world.type(ben, "/dice privacy");
  const panel = () => world.discord.chat.find(id);
  async function pressAfter(pause: number, label: string) {
    await world.wait(pause);
    const button = must(
      buttonsOf(panel()).find((one) => one.label === label),
      label,
    );
    return (await world.discord.send(world.discord.press(ben, panel(), button.custom_id))).type;
  }
  return { panel, pressAfter };
}

test("a press within 600 ms of the panel's last edit is acknowledged and ignored", async () => {
  const { panel, pressAfter } = await openPanel();
  expect(await pressAfter(0, "Delete my records")).toBe(7);
  expect(await pressAfter(599, "Yes, delete")).toBe(6);
  expect(textOf(panel())).toContain("Delete your records?");
  expect(await pressAfter(1, "Yes, delete")).toBe(7);
  expect(textOf(panel())).toContain("records are deleted");
});

test("the tag switch is never in the last row, and is gone once pressed", async () => {
  const { panel, pressAfter } = await openPanel();
  const rows = () => panel().components.map(({ components }) => components.map(({ label }) => label));
  expect(rows()).toEqual([["Download my data"], ["Don't let others tag me"], ["Delete my records"]]);
  await pressAfter(600, "Don't let others tag me");
  expect(rows()).toEqual([["Back"]]);
  await pressAfter(600, "Back");
  expect(rows()).toEqual([["Download my data"], ["Let others tag me"], ["Delete my records"]]);
});
