import { expect, test } from "vitest";
import { Match } from "../../src/engine/match.ts";
import { board as fiveDice, holdsRules as holds } from "../../src/games/fivedice/holds.ts";
import { board as mexen, mexenRules } from "../../src/games/mexico/mexen.ts";
import { board as mexico, pubRules as pub } from "../../src/games/mexico/pub.ts";
import { en } from "../../src/text/en.ts";
import { scripted } from "./fixtures.ts";

const name = (seat) => ["Ana", "Ben"][seat];
const format = { text: en, name, label: name, dice: (dice) => dice.join("") };

test.each([
  ["", "", "🎯 You lead: the others get only as many throws as you use."],
  ["31 63", "TTS", "🎯 Beat **63** (Ana)"],
  ["31 63 54", "TTST", "🎯 Beat **63** (Ana)"],
  ["31 63 36", "TTST", "🎯 Level with **63** (Ana)"],
  ["31 63 64", "TTST", "✅ That beats **63** (Ana)"],
  ["31 63 11", "TTST", "✅ That beats **63** (Ana)"],
  ["31 11 65", "TTST", "🎯 Beat **11** (Ana)\n-# A double beats any mixed throw but 21."],
  ["31 22 11", "TTST", "🎯 Beat **22** (Ana)"],
  ["21 66", "TT", "🎯 Match **21** (Ana)"],
])("pub Mexico after the dice %j and moves %j says: %s", (dice, moves, line) => {
  const game = new Match(pub, { buyIn: 1000, bet: 500 }, 2, scripted(`61 ${dice}`));
  expect(game.replay(moves)).toBe(true);
  expect(mexico.turn(game.state, 0, format).filter((one) => !one.startsWith("##"))).toEqual(line.split("\n"));
});

test.each([
  [100, "", "🎯 First to **100**: you have 0"],
  [100, "TS", "🎯 First to **100**: you are 25 behind Ana"],
  [20, "TS", "🎯 **Last round!** Beat **25** (Ana): you need 26"],
])("Five Dice to %i after the moves %j says: %s", (target, moves, line) => {
  const game = new Match(holds, { target }, 2, scripted("22333"));
  expect(game.replay(moves)).toBe(true);
  expect(fiveDice.turn(game.state, 0, format).filter((one) => !one.startsWith("##"))).toEqual([line]);
});

test.each([
  ["51", "T", "-# **Keep 1** keeps that die and throws the other."],
  ["51 4", "T2", "-# A die cannot be kept twice running."],
  ["54", "T", "🎯 You lead: the others get only as many throws as you use."],
])("Mexen after the dice %j and moves %j ends with: %s", (dice, moves, line) => {
  const game = new Match(mexenRules, { buyIn: 1000, bet: 500 }, 2, scripted(`61 ${dice}`));
  expect(game.replay(moves)).toBe(true);
  expect(mexen.turn(game.state, 0, format).at(-1)).toBe(line);
});
