import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import * as library from "../../library/index.ts";
import { type Dice, seededDice } from "../../src/engine/dice.ts";
import { ROOT } from "../../tools/config.ts";
import { scripted, SEED } from "../pure/fixtures.ts";
import { dicecupInProcess } from "./run.ts";

const { canPlay, diceRoll, getScore, getWinner, playFiveDice, playMexico, playOneRound } = library;
const BEST_FIRST = [21, 66, 55, 44, 33, 22, 11, 65, 64, 63, 62, 61, 54, 53, 52, 51, 43, 42, 41, 32, 31];

afterEach(() => void vi.restoreAllMocks());

function printed(play: () => unknown, dice: Dice) {
  let text = "";
  vi.spyOn(Math, "random").mockImplementation(() => (dice() - 0.5) / 6);
  vi.spyOn(console, "log").mockImplementation((line) => void (text += `${line}\n`));
  play();
  vi.restoreAllMocks();
  return text;
}

test.each([
  [0, 1],
  [0.166, 1],
  [0.167, 2],
  [0.5, 4],
  [0.999, 6],
])("diceRoll turns %f into %i", (random, die) => {
  vi.spyOn(Math, "random").mockReturnValue(random);
  expect(diceRoll()).toBe(die);
});

test("getScore puts the higher die first", () => {
  expect([getScore(4, 5), getScore(5, 4), getScore(1, 2), getScore("4" as never, 4)]).toEqual([
    54, 54, 21, 44,
  ]);
});

test("playOneRound prints the dice and the score, and returns the score", () => {
  expect(printed(() => expect(playOneRound("Giulia")).toBe(54), scripted("45"))).toBe(
    "Giulia rolled: 4 5\nGiulia's score is: 54\n",
  );
});

test("getWinner ranks every pair of scores", () => {
  for (const [place, better] of BEST_FIRST.entries()) {
    expect(getWinner(better, better)).toBe("tie");
    for (const worse of BEST_FIRST.slice(place + 1))
      expect([getWinner(better, worse), getWinner(worse, better)]).toEqual(["Giulia", "David"]);
  }
});

test.each([
  [10, 2],
  [0.3, 0.1],
  [0.1 + 0.2, 0.1],
  [1.15, 0.05],
  ["10", " 5 "],
  ["$7,50", 2.5],
  [1000, 1],
])("%o and %o play as in the terminal", async (buyIn, bet) => {
  expect(canPlay(buyIn, bet)).toBe(true);
  const typed = [buyIn, bet].map((one) => (typeof one === "number" ? one.toFixed(2) : one));
  const { stdout } = await dicecupInProcess(["simulate", "mexico", ...typed, "--seed", SEED]);
  expect(printed(() => playMexico(buyIn, bet), seededDice(SEED))).toBe(stdout);
});

test.each<[unknown, unknown]>([
  [3, 2],
  [5, 10],
  [-5, 5],
  [-10, -5],
  [0, 5],
  [10, 0],
  [NaN, 5],
  [10, NaN],
  [Infinity, 5],
  ["ten", 5],
  ["", ""],
  ["10 5", 5],
  [undefined, undefined],
  [null, 5],
])("%o and %o give only the insufficient-funds line", (buyIn, bet) => {
  expect(canPlay(buyIn as never, bet as never)).toBe(false);
  expect(printed(() => playMexico(buyIn as never, bet as never), scripted(""))).toBe(
    "Insufficient funds. The game cannot be played.\n",
  );
});

test.each([
  ["the limit is 2,000", () => playMexico(1001, 1)],
  ["1,000,000,000 at most", () => playMexico(2e9, 1e9)],
  ["two decimals at most", () => playMexico(0.003, 0.001)],
  ["from 1 to 6, not 7", () => getScore(7, 1)],
  ["from 1 to 6, not NaN", () => getScore(1, NaN)],
  ["such as 54, not 45", () => getWinner(45, 53)],
  ["takes a name", () => playOneRound(undefined as never)],
])("an error says: %s", (says, call) => {
  expect(printed(() => expect(call).toThrow(says), scripted(""))).toBe("");
});

test("a mock that cannot finish a game gives an error", () => {
  expect(() =>
    printed(
      () => playMexico(10, 5),
      () => 4,
    ),
  ).toThrow("never ends");
  expect(() => printed(diceRoll, () => 7)).toThrow("Math.random() gave");
});

test("the trace in the docs is the game that its seed gives", async () => {
  const page = readFileSync(join(ROOT, "docs/extend/library.md"), "utf8");
  const seed = /--seed (\w{64})/.exec(page)?.[1] ?? "";
  const { stdout } = await dicecupInProcess(["simulate", "fivedice", "--seed", seed]);
  expect(printed(playFiveDice, seededDice(seed))).toBe(stdout);

  const parts = stdout.trimEnd().split("\n\n");
  expect(page).toContain(`\`${parts.pop()}\``);
  const rows = parts.map((round, index) => [
    String(index + 1),
    ...Array.from(
      round.matchAll(/rolled: (.+)\n.+score (\d+), total (\d+)/g),
      ([, dice = "", score, total]) =>
        dice.replaceAll(" ", "") + (score === "0" ? "" : ` +${score} = ${total}`),
    ),
  ]);
  const table = page.match(/^\| \d.*/gm)?.map((row) =>
    row
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  expect(table).toEqual(rows);
});

test.each([
  ["import", "module", 'await import("dicecup")'],
  ["require", "commonjs", 'require("dicecup")'],
])("by %s, the package exports what the source does, with the same dice", (_, type, loaded) => {
  const source = `const all = ${loaded};
    console.log(JSON.stringify([Object.keys(all), all.playGame({ game: "fivedice", seed: 1 })]));`;
  const printed = execFileSync(process.execPath, [`--input-type=${type}`, "-e", source], { cwd: ROOT });
  expect(JSON.parse(String(printed))).toEqual([
    Object.keys(library).toSorted(),
    library.playGame({ game: "fivedice", seed: 1 }),
  ]);
});
