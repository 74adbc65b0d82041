import { describe, expect, test } from "vitest";
import type { Formatter } from "../../src/cards.ts";
import { type Die, FACES } from "../../src/engine/dice.ts";
import { Match } from "../../src/engine/match.ts";
import { type Choice, heldDice } from "../../src/engine/rules.ts";
import { board as fiveDiceBoard, controls, holdsRules as holds } from "../../src/games/fivedice/holds.ts";
import { scoreOf, throwHolding } from "../../src/games/fivedice/race.ts";
import { advise, HOLDS, outlook } from "../../src/games/fivedice/solver.ts";
import { raceView } from "../../src/games/fivedice/view.ts";
import { board as mexicoBoard, pubRules as pub, pubView } from "../../src/games/mexico/pub.ts";
import { en } from "../../src/text/en.ts";
import { at, sum } from "../../src/util.ts";

const name = (seat: number) => at(["Ann", "Bo", "Cy"], seat);
const format: Formatter = {
  text: en,
  name,
  label: name,
  isHouse: () => false,
  dice: (dice) => dice.join(" "),
};
const facesOf = (digits: string) => digits.match(/\d/g)?.map((digit) => at(FACES, Number(digit) - 1)) ?? [];

function scripted(digits: string) {
  const faces = facesOf(digits);
  return () => at(faces.splice(0, 1), 0);
}

const stateWith = (dice: readonly Die[]) =>
  holds.play(holds.start({ target: 200 }, 2, scripted("")), scripted(dice.join("")), "T").state;
const choiceWith = (dice: readonly Die[]) => holds.choice(stateWith(dice));
const keeps = (choice: Choice) => controls.shortcuts?.(choice, 0, en) ?? [];

describe("Keep buttons", () => {
  test.each([
    ["", ["Keep"]],
    ["13456", ["Keep 6"]],
    ["41424", ["Keep 4 4 4"]],
    ["24264", ["Keep 4 4", "Keep 2 2", "Keep 4 4 2 2", "Keep 6"]],
    ["25252", ["Keep 5 5", "Keep 2 2 2"]],
    ["33333", []],
  ])("for the dice '%s' are %j", (digits, labels) => {
    const choice = digits
      ? choiceWith(facesOf(digits))
      : holds.choice(holds.start({ target: 200 }, 2, scripted("")));
    expect(keeps(choice).map(({ label }) => label)).toEqual(labels);
  });

  test("never throw a die that has been tapped since the last throw", () => {
    const choice = choiceWith(facesOf("33612"));
    const shown = controls.shortcuts?.(choice, 0b00100, en);
    expect(shown).toMatchObject([
      { label: "Keep 3 3", disabled: true },
      { label: "Keep 6", disabled: false },
    ]);
    expect(controls.press(shown[0], choice, 0b00100)).toMatchObject({ refusalCode: "keepDropsHold" });
  });

  test("throw with their own dice held, whatever was held for the last throw, and those stay held", () => {
    const choice = { ...choiceWith(facesOf("41424")), held: 0b00010 };
    const move = throwHolding(0b10101);
    expect(controls.press(at(keeps(choice), 0), choice, 0b00010)).toEqual({ move });
    expect([move, "T", "S"].map((one) => controls.heldAfter?.(one))).toEqual([0b10101, 0, 0]);
  });

  test("bring the best play to at most 3.5 presses a turn", () => {
    const known = new Map<string, number>();

    /** The mean presses still to come, once `thrown` is made up to five dice with `kept`. */
    function afterThrow(kept: readonly Die[], thrown: readonly Die[], throwsLeft: number): number {
      if (throwsLeft === 0) return 0;
      const key = `${kept.toSorted((a, b) => a - b).join("")}/${thrown.toSorted((a, b) => a - b).join("")}/${throwsLeft}`;
      const presses =
        known.get(key) ??
        (kept.length + thrown.length < 5
          ? sum(FACES.map((die) => afterThrow(kept, [...thrown, die], throwsLeft))) / 6
          : cheapestBestMove([...kept, ...thrown], 2 ** kept.length - 1, throwsLeft));
      known.set(key, presses);
      return presses;
    }

    function cheapestBestMove(dice: readonly Die[], heldBefore: number, throwsLeft: number): number {
      const best = advise(dice, throwsLeft).points - 1e-9;
      if (scoreOf(dice) >= best) return 1;
      const oneTap = keeps(choiceWith(dice)).map(({ values }) => values[0]);
      const costs = HOLDS.flatMap((held) => {
        const kept = heldDice({ dice, held });
        if (outlook(kept, throwsLeft - 1).points < best) return [];
        const taps = oneTap.includes(held) ? 0 : heldDice({ dice, held: held ^ heldBefore }).length;
        return [taps + 1 + afterThrow(kept, [], throwsLeft - 1)];
      });
      return Math.min(...costs);
    }

    const presses = 1 + afterThrow([], [], 2);
    expect(presses).toBeGreaterThan(2);
    expect(presses).toBeLessThanOrEqual(3.5);
  });
});

describe("the Five Dice board", () => {
  test("names held dice in words, with the same labels and as many lines", () => {
    const state = stateWith(facesOf("41424"));
    const faces = (held: number) =>
      controls
        .buttons(holds.choice(state), held, en)
        .map((row) => row.map(({ label, emoji }) => [label, emoji]));
    for (const held of HOLDS) {
      expect(faces(held)).toEqual(faces(0));
      expect(fiveDiceBoard.turn(state, held, format)).toHaveLength(4);
    }
    expect(fiveDiceBoard.turn(state, 0b01001, format)).toContain("🔒 Holding 4 2");
  });

  test("shows each seat's latest score and the previous turn after a round ends", () => {
    const dice = scripted("22255 12346");
    let played = holds.play(holds.start({ target: 200 }, 2, dice), dice, "T");
    for (const move of "STS") played = holds.play(played.state, dice, move);
    expect(fiveDiceBoard.roundSoFar(played.state, format, played.round)).toEqual([
      "`█░░░░░░░░░  25` 👉 Ann *+25* 👑",
      "`░░░░░░░░░░   0` Bo",
      "-# Last turn",
      "1 2 3 4 6 Bo · 0",
    ]);
  });

  test("gives no medal for a total of 0", () => {
    const lines = raceView.standings([{ number: 1, turns: [], tallies: [25, 0, 0] }], { target: 10 }, format);
    expect(lines.slice(2).map((line) => line.split(" ")[0])).toEqual(["🥇", "▫️", "▫️"]);
  });
});

describe("the Mexico board after a round ends", () => {
  function boardAfter(buyIn: number, throws: string, moves = "TSTT", house = -1) {
    const match = new Match(pub, { buyIn, bet: 500 }, 3, scripted(`611 ${throws}`));
    expect(match.replay(moves)).toBe(true);
    return mexicoBoard.roundSoFar(
      match.state,
      { ...format, isHouse: (seat) => seat === house },
      match.rounds.at(-1),
    );
  }

  test("keeps everyone's dice under the loser's name, each once, and marks a double", () => {
    expect(boardAfter(1000, "65 31 44")).toEqual([
      "### 💔 Bo loses round 1",
      "6 5 **65** Ann ❤️❤️",
      "3 1 **31** Bo ❤️",
      "4 4 **44** *double* Cy ❤️❤️",
    ]);
  });

  test("shows a tie-break and a knockout, and shouts a Mexico in it", () => {
    expect(boardAfter(500, "65 31 31 21 41")).toEqual(
      expect.arrayContaining([
        "### 💥 Cy is out!",
        "2 1 **21** Bo",
        "4 1 **41** Cy 💔",
        "### 🌶️ Mexico for Bo!",
      ]),
    );
  });

  test("moves on when a person leads, but not when the house has", () => {
    expect(boardAfter(5000, "65 31 54 52", "TSTTTS")[0]).toBe("5 2 **52** Bo ❤️×9");
    expect(boardAfter(5000, "65 31 54 52", "TSTTTS", 1)).toContain("### 💔 Bo loses round 1");
  });

  test("keeps a Mexico with its round when the house leads the next, and says why two lives went", () => {
    expect(
      boardAfter(2000, "21 31 54 52", "TTSTTS", 1).map((line) => line.replaceAll("\u00a0", " ")),
    ).toEqual([
      "5 2 **52** Bo ❤️❤️",
      "👉 Cy ❤️❤️❤️❤️",
      "▫️ Ann ❤️❤️❤️❤️",
      "### 💔 Bo loses round 1",
      "Ann **21** · Bo **31** · Cy **54**",
      "### 🌶️ Mexico for Ann!",
      "💰 **2 lives lost**: a leader threw 21",
    ]);
  });

  test("has a line for a slow game to recall, with the throw that decided and the raised bet", () => {
    const match = new Match(pub, { buyIn: 2000, bet: 500 }, 3, scripted("611 21 31 31 65 41"));
    expect(match.replay("TTST")).toBe(true);
    expect(pubView.roundLine(at(match.rounds, 0), format)).toBe(
      "Cy lost on 41 · 🔁 Tie-break · 🌶️ Ann · 💰 bet ×2",
    );
  });
});

test("the last round's card shouts a Mexico in its tie-break", () => {
  const stakes = { buyIn: 500, bet: 500 };
  const match = new Match(pub, stakes, 2, scripted("61 31 31 21 41"));
  expect(match.replay("TST")).toBe(true);
  expect(pubView.roundCard(at(match.rounds, 0), stakes, format, "final").lines).toContain(
    "### 🌶️ Mexico for Ann!",
  );
});
