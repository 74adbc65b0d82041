import { describe, expect, test } from "vitest";
import { gameNamed } from "../../src/games/list.ts";
import { matchOf } from "../../src/table/flow/game.ts";
import { verifyReply } from "../../src/table/views/answers.ts";
import { boardMessage } from "../../src/table/views/board.ts";
import { sceneOf } from "../../src/table/views/scene.ts";
import { en } from "../../src/text/en.ts";
import { at, range, sum } from "../../src/util.ts";
import { messageForm } from "../../tools/standin/forms.ts";
import { roundsOfLine } from "../reading.ts";
import { EMOJI, HOSTILE_NAMES, SEED, stepsOf } from "./fixtures.ts";

const TABLE = "1400000000000000999";

const complaints = (message: unknown) => messageForm.safeParse(message).error?.issues ?? [];

describe.each([
  ["hostile names", HOSTILE_NAMES],
  ["names that double when escaped", range(10).map(() => "*".repeat(32))],
  ["names of long emoji", range(10).map(() => "👍🏽".repeat(16))],
])("ten %s", (_, names) => {
  describe.each([
    ["mexico", "10 5"],
    ["mexico", "999999999.99 333333333.33"],
    ["mexico", "200 1"],
    ["fivedice", "10"],
    ["fivedice", "200"],
    ["fivedice", "100 compact"],
  ])("at /%s %s", (name, typed) => {
    const games = () => stepsOf(gameNamed(name), typed, names).map(({ game }) => game);

    test.each([
      ["digits", []],
      ["emoji", EMOJI],
    ])("every step with %s is within Discord's limits and shows the newest round", (_dice, faces) => {
      for (const game of games()) {
        const page = boardMessage(sceneOf(TABLE, game, faces));
        expect(complaints(page)).toEqual([]);
        if (game.stage.name === "showing" && game.roundsShown > 0) {
          expect(at(page.embeds, -1).title).toMatch(new RegExp(`^Round ${game.roundsShown}\\b`));
        }
      }
    });

    test("Verify is within them too, and gives the seed only at the end", () => {
      for (const game of games().slice(-2)) {
        const reply = verifyReply(game, en);
        expect(complaints("message" in reply && reply.message)).toEqual([]);
        expect(JSON.stringify(reply).includes(SEED)).toBe(game.stage.name === "finished");
      }
    });
  });
});

function finished(name: string, typed: string, names: string[]) {
  const { game } = at(stepsOf(gameNamed(name), typed, names), -1);
  const { embeds, content } = boardMessage(sceneOf(TABLE, game, []));
  const whole = embeds.flatMap(({ title = "" }) => /^Round (\d+)/.exec(title)?.[1] ?? []).map(Number);
  const lines = embeds.flatMap(({ description = "" }) => description.match(/^\*\*[\d–]+\*\* · .*/gm) ?? []);
  return { rounds: matchOf(game).rounds, content, whole, lines };
}
const FOUR = ["Ana", "Ben", "Cleo", "Dev"];

test("a game of up to four rounds shows each one whole", () => {
  const { rounds, whole, lines } = finished("mexico", "10 5", ["Ana", "Ben"]);
  expect([whole, lines]).toEqual([rounds.map(({ number }) => number), []]);
});

test("a longer game keeps three rounds whole, and a line says who lost each earlier one", () => {
  const { rounds, whole, lines, content } = finished("mexico", "", FOUR);
  expect(whole).toHaveLength(3);
  expect([...lines.flatMap(roundsOfLine), ...whole]).toEqual(rounds.map(({ number }) => number));
  expect(content).not.toContain("Only the latest");
  lines.forEach((line, index) => {
    const { tallies, turns } = at(rounds, index);
    const before = rounds[index - 1]?.tallies ?? FOUR.map(() => Math.max(...tallies));
    const payer = turns.find(({ seat }) => at(tallies, seat) < at(before, seat));
    if (!payer) return expect(line).toMatch(/ and \w+ tied on \d\d/);
    const fate = at(tallies, payer.seat) === 0 ? "is out, on" : "lost on";
    expect(line).toContain(`${FOUR[payer.seat]} ${fate} ${payer.score}`);
  });
});

test("a line of Five Dice begins with the round's best score, and rounds with none share one", () => {
  const { rounds, whole, lines, content } = finished("fivedice", "", FOUR);
  expect([...lines.flatMap(roundsOfLine), ...whole]).toEqual(rounds.map(({ number }) => number));
  expect(content).not.toContain("Only the latest");
  for (const line of lines)
    for (const number of roundsOfLine(line)) {
      const best = Math.max(...at(rounds, number - 1).turns.map(({ score }) => score));
      expect(line).toMatch(best > 0 ? new RegExp(`^\\S+ · \\w+ \\+${best}\\b`) : /Nobody scored/);
    }
  expect(lines.join("\n")).toMatch(/\d–\d+\*\* · Nobody scored/);
  expect(lines.join("\n")).not.toMatch(/Nobody scored.*\n.*Nobody scored/);
});

test("the oldest lines give way only when Discord has no room, and compact has none", () => {
  const { rounds, whole, lines, content } = finished("mexico", "500 1", FOUR);
  expect([...lines.flatMap(roundsOfLine), ...whole]).toEqual(
    rounds.slice(-lines.length - 3).map(({ number }) => number),
  );
  expect(sum(lines.map((line) => line.length + 1))).toBeGreaterThan(4096 - 60);
  expect(content).toContain("Only the latest");
  expect(finished("mexico", "compact", FOUR)).toMatchObject({ lines: [], whole: { length: 3 } });
});
