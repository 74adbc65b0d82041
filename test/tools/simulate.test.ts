import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { test } from "vitest";
import { houseDaily, pointsOf } from "../../src/features/daily/game.ts";
import { GAMES } from "../../src/games/list.ts";
import { writePlayers } from "../../src/setup/setup.ts";
import { namesOf } from "../../src/table/flow/game.ts";
import { transcriptReply } from "../../src/table/views/answers.ts";
import { en } from "../../src/text/en.ts";
import { at } from "../../src/util.ts";
import { ROOT } from "../../tools/config.ts";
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
  { typed: "mexico --dice 5,2,7,5", says: "“7” is not a die" },
  { typed: "mexico --dice 5, x", says: "“x” is not a die" },
  { typed: "mexico --dice -1,2", says: "“-1” is not a die" },
  { typed: "mexico --dice 5 2.5", says: "“2.5” is not a die" },
  { typed: "mexico --dice ,", says: "numbers from 1 to 6" },
  { typed: "mexico --dice 5,2,3", says: "The dice ran out in round 1, after 3 numbers." },
  { typed: "mexico live --dice 5", says: "The dice ran out in round 1, after 1 number." },
  { typed: `mexico --dice 5,2 --seed ${SEED}`, says: "give only one" },
  { typed: "mexico --games 0", says: "whole number from 1" },
  { typed: "mexico --games 100.000", says: "whole number from 1" },
  { typed: "mexico --games 5 --moves T", says: "cannot go with --games" },
  { typed: "mexico --json --dice 5,2", says: "The dice ran out" },
  { typed: "mexico --json --moves S", says: "Move 1 cannot be played" },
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

const ROUND = `Round 1
Giulia rolled: 5 2
Giulia's score is: 52
David rolled: 3 5
David's score is: 53
David wins this round
`;

test.for([
  [["5", "5", "--dice", "5,2,3,5"]],
  [["5", "5", "--dice", " 5 2, 3 5 "]],
  [["5", "5", "--dice", "5", "2", "3", "5"]],
  [["5", "5", "--dice", "5,2", "3,5"]],
  [["5", "5", "--dice=5", ",", "2", ",3,", "5,"]],
  [["--dice", "5,2,3,5", "5", "5"]],
  [["--dice", "5,", "2,", "3,", "5", "5", "5"]],
])("mexico %j traces the chosen dice", async ([args = []], { expect }) => {
  expect(await dicecupInProcess(["simulate", "mexico", ...args])).toEqual({
    code: 0,
    stdout: `${ROUND}\nDavid won the game!\n`,
    stderr: "",
  });
});

test.for([
  ["10 5", "The dice ran out in round 2, after 5 numbers. Add more to --dice to play on."],
  ["5 5", "David won the game!\n\nDice left over: 6"],
])("at %s, five dice trace a round and say what is amiss", async ([stakes, ending], { expect }) => {
  const { stdout } = await dicecupInProcess(`simulate mexico ${stakes} --dice 5,2,3,5,6`.split(" "));
  expect(stdout).toBe(`${ROUND}\n${ending}\n`);
});

test.concurrent.for([
  ["mexico -5 5", "Insufficient funds. The game cannot be played.\n"],
  ["mexico -2.5 -10", "Insufficient funds. The game cannot be played.\n"],
  ["fivedice -5", "from 10 to 1,000"],
  ["mexico 10 5 --dice 5,2,3,5", "npm kept --dice"],
])(
  "npm run simulate %s, of which npm keeps a part, is refused",
  async ([typed = "", says = ""], { expect }) => {
    const args = ["run", "--silent", "simulate", ...typed.split(" ")];
    await expect(promisify(execFile)("npm", args, { cwd: ROOT })).rejects.toMatchObject({
      stdout: "",
      stderr: expect.stringContaining(says),
    });
  },
);

test.for(["card", "daily"] as const)(
  "a %s is the house's, or with --moves a person's",
  async (rules, { expect }) => {
    const daily = (...flags: string[]) =>
      dicecupInProcess(["simulate", "fivedice", rules, "--seed", SEED, ...flags]);
    const house = houseDaily({ rules, seed: SEED });
    const total = `Total: ${pointsOf(house)}\n$`;
    expect((await daily()).stdout).toMatch(new RegExp(`Turn 1 of 5\nThe house rolled[^]+${total}`));
    expect((await daily("--moves", house.moves)).stdout).toMatch(new RegExp(`The player rolled[^]+${total}`));
    expect((await daily("--moves", "T")).stdout).toContain("The moves end here");
    expect(await daily("--moves", `${house.moves}T`)).toMatchObject({ code: 1, stdout: "" });
  },
);
