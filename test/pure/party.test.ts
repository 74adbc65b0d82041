import { expect, test } from "vitest";
import { Match } from "../../src/engine/match.ts";
import { variantWithId } from "../../src/games/game.ts";
import { gameNamed } from "../../src/games/list.ts";
import { mexico } from "../../src/games/mexico/index.ts";
import { outOfHeat, party, PARTY_STAKES, partyRules } from "../../src/games/mexico/party.ts";
import { getScore, strength } from "../../src/games/mexico/scoring.ts";
import { playOut } from "../../src/games/transcript.ts";
import { act, advance, due, openGame } from "../../src/table/flow/advance.ts";
import type { TableGame } from "../../src/table/flow/game.ts";
import { boardMessage } from "../../src/table/views/board.ts";
import { formatterFor, sceneOf } from "../../src/table/views/scene.ts";
import { en } from "../../src/text/en.ts";
import { cleanName } from "../../src/text/names.ts";
import { at, range } from "../../src/util.ts";
import { messageForm } from "../../tools/standin/forms.ts";
import {
  allThrows,
  EMOJI,
  HOSTILE_NAMES,
  idOf,
  orderOf,
  refusalOf,
  RUNS,
  scripted,
  sha256,
} from "./fixtures.ts";
import fc from "fast-check";

test("a player is out of a heat if at most k, themselves included, scored as low or lower", () => {
  const score = fc.constantFrom(...allThrows(2).map(([first = 0, second = 0]) => getScore(first, second)));
  fc.assert(
    fc.property(fc.array(score, { minLength: 5, maxLength: 100, size: "max" }), (scores) => {
      const k = Math.min(Math.ceil(scores.length / 3), scores.length - 4);
      const out = range(scores.length).filter(
        (seat) => scores.filter((other) => strength(other) <= strength(at(scores, seat))).length <= k,
      );
      expect(outOfHeat(scores.map((one, seat) => ({ seat, score: one, throws: [] })))).toEqual(out);
    }),
    RUNS,
  );
});

test("a tie across the line is safe, and the final is classic Mexico with two lives", () => {
  const heats = "31 31 65 64 63   65 64 31 63 62";
  const final = "31 65 64 63  31 65 64 63  31 65 64  31 65 64  31 65  31 65";
  const text = playOut(variantWithId(mexico, "party"), PARTY_STAKES, {
    names: ["A", "B", "C", "D", "E"],
    dice: scripted(heats + final),
  });
  expect((text as string).match(/.*( is out|are left|won the game!)/g)).toEqual([
    "5 players are left",
    "C is out",
    "4 players are left",
    "A is out",
    "B is out",
    "D is out",
    "E won the game!",
  ]);
});

test.each([
  ["mexico", "party 10 5 <@1>", /no stakes/, "/mexico party <@1>"],
  ["mexico", "party live compact", /cannot be “live”/, "/mexico party compact"],
  ["fivedice", "party 100", /no party mode/, "/fivedice 100"],
])("/%s %s is refused", (name, typed, cause, example) => {
  expect(refusalOf(gameNamed(name), typed)).toMatchObject({ refused: expect.stringMatching(cause), example });
});

function party100(nameOf: (seat: number) => string, seed: number) {
  const people = range(100).map((seat) => ({
    id: idOf(seat),
    name: cleanName(nameOf(seat)),
    moderator: false,
  }));
  const starter = at(people, 0);
  const plan = {
    setup: orderOf(gameNamed("mexico"), "party").setup,
    starter,
    people: people.slice(0, 81),
    ping: true,
  };
  let game = openGame(plan, sha256(`${seed}`), { step: 2000, turn: 30_000 }, 0);
  for (const person of people.slice(1)) game = act(game, { kind: "join" }, person, 0) as TableGame;
  const steps = [game, (game = act(game, { kind: "start" }, starter, 0) as TableGame)];
  for (let now = due(game); now !== undefined; now = due(game))
    steps.push((game = advance(game, "tick", now)));
  return steps;
}

test.each([
  ["hostile", (seat: number) => at(HOSTILE_NAMES, seat % 10)],
  ["long emoji", () => "👍🏽".repeat(16)],
  ["escaped", () => "*".repeat(32)],
])("100 %s names are within Discord's limits, and every round is shown", (_, nameOf) => {
  for (const game of party100(nameOf, 1)) {
    const page = boardMessage(sceneOf("1", game, EMOJI));
    expect(messageForm.safeParse(page).error).toBeUndefined();
    if (game.roundsShown > 0) expect(JSON.stringify(page)).toContain(`Round ${game.roundsShown} ·`);
  }
});

test("a party that nobody presses waits two full rounds, and then goes at a reader's pace", () => {
  const steps = party100(String, 1).slice(1, -1);
  const lengths = steps.map(
    (game, index) => Number(due(game)) - Number(index > 0 && due(at(steps, index - 1))),
  );
  expect([...lengths.slice(0, 3), at(lengths, -1)]).toEqual([20_000, 20_000, 8000, 4000]);
});

test("second throws are drawn in seat order, and the heat shows the boldest that saved and sank", () => {
  const match = new Match(partyRules, PARTY_STAKES, 6, scripted("31 66 43 54 65 21   55 32   11 11 11 11"));
  expect(match.replay("TTN")).toBe(true);
  expect(at(match.rounds, 0).turns.map(({ score }) => score)).toEqual([55, 32, 43, 54, 65, 21]);
  const format = formatterFor(
    Array.from("ABCDEF", (name) => ({ id: name, name })),
    [],
    en,
  );
  expect(party.view.roundCard(at(match.rounds, 0), PARTY_STAKES, format, "newest").lines.slice(0, 4)).toEqual(
    [
      "`2` `1` 🌶️ **Mexico** for F!",
      "`3` `1` → `5` `5` **55** 😅 saved A",
      "`6` `6` → `3` `2` **32** 🙈 sank B",
      "### 💥 2 out on `4` `3` 43 or worse",
    ],
  );
});

test("in a heat of 62, standing on 53 risks 98% and throwing again 53%", () => {
  const { state } = new Match(partyRules, PARTY_STAKES, 62, scripted("53".repeat(62)));
  expect(party.firstThrow(state, 0, formatterFor([], [], en))[1]).toContain(
    "going out: **98%** if you stand, **53%** if you throw again",
  );
});

test.each([
  ["ordinary", (seat: number) => `Player${seat}`, false],
  ["long", (seat: number) => `${"Long".repeat(4)}${seat}`, true],
])("a heat of 100 with %s names says who went out, as far as fits", (_, nameOf, isCut) => {
  const match = new Match(partyRules, PARTY_STAKES, 100, scripted("31".repeat(34) + "65".repeat(166)));
  match.advance("N");
  const seats = range(100).map((seat) => ({ id: idOf(seat), name: nameOf(seat) }));
  const card = party.view.roundCard(match.rounds[0], PARTY_STAKES, formatterFor(seats, [], en), "newest");
  const named = card.lines[1].split("\u00a0· ");
  expect(range(34).map(nameOf)).toEqual(expect.arrayContaining(named));
  expect(named.length < 34).toBe(isCut);
  expect(card.lines[2]).toBe(isCut ? `*and ${34 - named.length} more*` : "### ✅ 66 are left");
});
