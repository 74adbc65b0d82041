import { parse } from "discord-markdown-parser";
import { expect, test } from "vitest";
import { escapeName } from "../../src/discord/markdown.ts";
import { readPlayers, writePlayers } from "../../src/setup/setup.ts";
import { cleanName, distinctNames } from "../../src/text/names.ts";
import { HOSTILE_NAMES, RUNS } from "./fixtures.ts";
import fc from "fast-check";

const syntax = fc.constantFrom(
  ..."* _ ~ ` | \\ < > @ # : [ ] ( ) $ % \" ' , ; ! & - a 1 https://a.b @here <@1> <t:1> :x:".split(" "),
  " ",
  "\n",
);
const names = fc
  .oneof(fc.constantFrom(...HOSTILE_NAMES), fc.string({ unit: syntax }), fc.string({ unit: "binary" }))
  .map(cleanName)
  .filter((name) => name !== "");

test.each([
  ["  Ana \n\t Lee ", "Ana Lee"],
  ["a".repeat(32), "a".repeat(20)],
  ["🎲".repeat(32), "🎲".repeat(20)],
  ["👩‍👩‍👧", "👩‍👩‍👧"],
  ["a\u202eb", "ab"],
  ["\u200b\u200d\u3164\u2800", ""],
])("cleanName(%j) is %j", (name, clean) => {
  expect(cleanName(name)).toBe(clean);
});

test.each([
  [
    ["Ana", "Ben", "Ana", "Ana"],
    ["Ana", "Ben", "Ana (2)", "Ana (3)"],
  ],
  [
    ["Ana", "Ana (2)", "Ana"],
    ["Ana", "Ana (2)", "Ana (3)"],
  ],
  [
    ["Ana", "Ana\u200d"],
    ["Ana", "Ana\u200d (2)"],
  ],
  [
    ["a".repeat(20), "a".repeat(20)],
    ["a".repeat(20), `${"a".repeat(16)} (2)`],
  ],
])("distinctNames(%j) is %j", (given, distinct) => {
  expect(distinctNames(given)).toEqual(distinct);
});

test("an escaped name is only text and plain emoji, and reads as it was written", () => {
  const visible = (text: string) => text.replace(/[\u200b\u2068\u2069]/g, "");
  fc.assert(
    fc.property(names, (name) => {
      const nodes = parse(`by ${escapeName(name)} and ${escapeName(name)}`, "extended");
      expect(nodes.filter(({ type }) => type !== "text" && type !== "twemoji")).toEqual([]);
      expect(visible(nodes.map(({ content, name: emoji }) => String(content ?? emoji)).join(""))).toBe(
        `by ${name} and ${name}`,
      );
    }),
    { ...RUNS, numRuns: 1000 },
  );
});

test("the replay command's players hold no shell syntax and read back the same", () => {
  fc.assert(
    fc.property(fc.array(names, { minLength: 2, maxLength: 10 }), (players) => {
      expect(writePlayers(players)).toMatch(/^[\p{L}\p{N} ._(),%]+$/u);
      expect(readPlayers(writePlayers(players))).toEqual(players);
    }),
    RUNS,
  );
});

test("a percent sign typed by hand stays", () => {
  expect(readPlayers("100% Ana,Ben")).toEqual(["100% Ana", "Ben"]);
});

test("a name cannot be an invite", () => {
  expect(escapeName("discord.gg/abcdef")).toBe("discord.\u200bgg/abcdef");
});
