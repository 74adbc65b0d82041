import { expect, test } from "vitest";
import type { Member } from "../../tools/standin/world.ts";
import { MINUTE, openDiscord, PEOPLE, PLACES, SECOND, tag, textOf } from "./harness.ts";

const { ana, ben, cleo } = PEOPLE;

test.each(["server", "group DM"])(
  "in a %s, a starter's classic games ping one person once in five minutes",
  async (where) => {
    const world = await openDiscord();
    if (where !== "server") world.place = PLACES.group;
    const pingsOf = async (starter: Member, words: string) =>
      (await world.type(starter, `/mexico 5 5 ${words}`)).pinged;
    expect(await pingsOf(ana, tag(ben))).toEqual([ben.id]);
    await world.wait(4 * MINUTE);
    expect(await pingsOf(ana, `${tag(ben)} ${tag(cleo)}`)).toEqual([cleo.id]);
    expect(textOf(world.board())).toMatch(/Ana · Ben\w* · Cleo/);
    expect(await pingsOf(cleo, tag(ben))).toEqual([ben.id]);
    expect(await pingsOf(ana, `live ${tag(ben)}`)).toEqual([ben.id]);
    await world.wait(MINUTE);
    expect(await pingsOf(ana, `${tag(ben)} ${tag(cleo)}`)).toEqual([ben.id]);
  },
);

test("a series starts again when one of its players deletes their records", async () => {
  const world = await openDiscord();
  const rematch = async () => {
    await world.playOut();
    await world.wait(5 * SECOND);
    return textOf(await world.press(ben, "Rematch"));
  };
  await world.type(ana, `/mexico 5 5 ${tag(ben)} ${tag(cleo)}`);
  expect(await rematch()).toContain("game 2");
  await world.club().deleteRecord(cleo.id, "server");
  expect(await rematch()).not.toMatch(/game \d|Series/);
  expect(await rematch()).toContain("game 2");
});
