import { test } from "vitest";
import { namesOf } from "../../src/flow/seats.ts";
import { GAMES } from "../../src/games/list.ts";
import { writePlayers } from "../../src/setup/replay-command.ts";
import { en } from "../../src/text/en/index.ts";
import { at } from "../../src/util/lists.ts";
import { transcriptReply } from "../../src/views/answers.ts";
import { HOSTILE_NAMES, SEED, stepsOf } from "../pure/fixtures.ts";
import { dicecup, dicecupInProcess } from "./run.ts";

test.concurrent.for(["mexico 10 5", "fivedice"])("%s plays a whole game", async (typed, { expect }) => {
  const { code, stdout } = await dicecup(["simulate", ...typed.split(" ")]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^Round 1\nGiulia rolled: [^]+ won the game!\n$/);
});

test.for(GAMES)("--seed and --players replay a game of $name", async (definition, { expect }) => {
  const { game } = at(stepsOf(definition, "", HOSTILE_NAMES), -1);
  const reply = transcriptReply(game, 1_000_000, en);
  const players = writePlayers(namesOf(game.seats));
  expect(
    await dicecupInProcess(["simulate", definition.name, "--seed", SEED, "--players", players]),
  ).toMatchObject({
    code: 0,
    stdout: new TextDecoder().decode("file" in reply ? reply.file?.bytes : undefined),
  });
});

test.for([
  { typed: "mexico 3 2", says: "Insufficient funds. The game cannot be played." },
  { typed: "mexico -5 5", says: "Insufficient funds. The game cannot be played." },
  { typed: "mexico 1000 1 --players A,B,C", says: "the limit is 2,000" },
  { typed: "fivedice 5000", says: "from 10 to 1,000" },
  { typed: "poker", says: "Name a game" },
  { typed: "mexico --seed abc", says: "64 hex digits" },
  { typed: "mexico --players Ana", says: "2 to 10 names" },
  { typed: "mexico --rules pub", says: "--rules takes classic" },
  { typed: "mexico --sead", says: "Unknown option" },
])("$typed is refused", async ({ typed, says }, { expect }) => {
  const { code, stdout, stderr } = await dicecupInProcess(["simulate", ...typed.split(" ")]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toContain(says);
  expect(stderr).not.toMatch(/^\s+at /m);
});
