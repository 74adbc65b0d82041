import { beforeAll, expect, test } from "vitest";
import type { Game } from "../../src/games/game.ts";
import { GAMES } from "../../src/games/list.ts";
import { defineVariant, type Variant } from "../../src/games/variant.ts";
import { pig, plainPig } from "../../docs/extend/pig.ts";
import { fileOf, labelsOf, MINUTE, must, openDiscord, PEOPLE, replayed, tag, textOf } from "./harness.ts";
import { canPress, nextTurn } from "./playing.ts";

const { ana, ben } = PEOPLE;
beforeAll(() => {
  (GAMES as Game[]).push(pig);
  // Test files share their modules.
  return () => void (GAMES as Game[]).pop();
});

async function withPig() {
  const world = await openDiscord();
  const { commands } = world.discord.application;
  world.discord.application.commands = [...commands, { ...must(commands[0]), name: "pig" }];
  return world;
}

test("a game that is only added to the list plays to a result by its own buttons, and is recorded", async () => {
  const world = await withPig();
  expect(textOf(await world.type(ana, "/dice help"))).toContain("`/pig`");
  await world.type(ana, `/pig 20 ${tag(ben)}`);
  expect(labelsOf(await world.press(ben, "Join")).slice(0, 2)).toEqual(["Throw", "Stand"]);
  expect(world.text()).toContain("0 at risk");
  for (let member = await nextTurn(world); member; member = await nextTurn(world)) {
    await world.wait(1000);
    await world.press(member, canPress(world, "Stand") ? "Stand" : "Throw");
  }
  const transcript = fileOf(await world.press(ana, "Transcript"));
  expect(transcript).toMatch(/Ana banked [2-6][^]*won the game!/);
  expect(world.text()).toContain(transcript.trim().split("\n").at(-1));
  expect(replayed(textOf(await world.press(ana, "Verify")))).toBe(transcript);
  await world.wait(MINUTE);
  expect(textOf(await world.type(ana, "/dice stats"))).toContain("Pig · 1 game");
});

test("a variant that is only added to its game is played by its word, and an old game keeps its own", async () => {
  const world = await withPig();
  const finish = async (command = "/pig 50") => {
    await world.type(ana, command);
    await world.press(ana, "Start");
    await world.wait(20 * MINUTE);
    return world.board();
  };
  const old = await finish();
  const transcript = fileOf(await world.press(ana, "Transcript", old));

  const first = plainPig.rules;
  (pig.variants as Variant[]).push(
    defineVariant({
      ...plainPig,
      word: "short",
      rules: { ...first, id: "short", start: (_, seats, dice) => first.start({ target: 10 }, seats, dice) },
    }),
  );
  const short = await finish("/pig short 50");
  const proof = textOf(await world.press(ana, "Verify", short));
  expect(proof).toContain("simulate pig 50 short");
  expect(replayed(proof)).toBe(fileOf(await world.press(ana, "Transcript", short)));
  expect(fileOf(await world.press(ana, "Transcript", old))).toBe(transcript);
  expect(replayed(textOf(await world.press(ana, "Verify", old)))).toBe(transcript);
});
