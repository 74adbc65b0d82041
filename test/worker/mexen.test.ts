import { expect, test } from "vitest";
import { MINUTE, openDiscord, PEOPLE, SECOND, tag, textOf, type World } from "./harness.ts";
import { playByButtons, sitTogether } from "./playing.ts";

const { ana, ben, mo, dev: manager } = PEOPLE;

const isMexen = (world: World) => /Mexen/.test(world.board().embeds[0]?.title ?? "");
const prefer = (world: World, rules: string) => world.type(manager, `/dice settings mexico:${rules}`);

test.each([
  ["pub", "/mexico live", false],
  ["pub", "/mexico mexen", true],
  ["pub", "/mexico slow MEXEN", true],
  ["mexen", "/mexico live", true],
  ["mexen", "/mexico slow", true],
  ["mexen", "/mexico pub", false],
  ["mexen", "/mexico slow pub", false],
  ["mexen", "/mexico 10 5", false],
  ["mexen", "/fivedice live", false],
])("with the setting %s, whether %s and its help are Mexen is %s", async (rules, command, expected) => {
  const world = await openDiscord();
  await prefer(world, rules);
  expect(textOf(await world.type(ana, `${command} help`)).includes("How to play Mexen")).toBe(expected);
  await world.type(ana, command);
  expect(isMexen(world)).toBe(expected);
});

test("two rule sets at once are refused", async () => {
  const world = await openDiscord();
  expect(textOf(await world.type(ana, "/mexico 10 5 pub mexen"))).toMatch(
    /different rules[^]*\/mexico 10 5 mexen/,
  );
});

test("Play live takes the server's rules", async () => {
  const world = await openDiscord();
  await prefer(world, "mexen");
  await world.type(ana, "/mexico 5 5");
  await world.wait(MINUTE);
  await world.press(ana, "Play live");
  expect(isMexen(world)).toBe(true);
});

test.each([
  ["pub", "mexen", "live"],
  ["mexen", "pub", "mexen"],
])("a %s game keeps its rules once the setting is %s", async (rules, later, replayWord) => {
  const world = await openDiscord();
  await prefer(world, rules);
  await sitTogether(world, "/mexico 5 5", [ana, ben]);
  await prefer(world, later);
  await playByButtons(world, SECOND);
  await world.wait(5 * SECOND);
  const verify = await world.press(ana, "Verify", await world.press(ana, "More"));
  expect(textOf(verify)).toContain(`simulate mexico 5 5 ${replayWord} --seed`);
  expect(textOf(await world.press(mo, "Rematch"))).toContain(`/mexico 5 5 ${rules}`);
  await world.press(ana, "Rematch");
  expect(world.board().content).toContain(`${tag(ben)} you are invited`);
  expect(isMexen(world)).toBe(rules === "mexen");
});
