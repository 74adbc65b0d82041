import { type Die, FACES } from "../../../engine/dice.ts";
import { type Choice, heldDice, isHeld, type Move } from "../../../engine/rules.ts";
import type { Catalogue } from "../../../text/catalogue.ts";
import { refuse } from "../../../text/refusal.ts";
import { range, sum } from "../../../util/lists.ts";
import type { Control, ControlButton, Controls, Pressed } from "../../controls.ts";
import { pressStand, STAND, standButton, throwButton } from "../../throw-or-stand.ts";
import { heldBy, throwHolding } from "../moves.ts";
import { HAND_SIZE } from "../scoring.ts";

/**
 * A button says `hold` or `release` and never toggles, so that a double press does what one press does. Its label
 * stays the same, since a wider one would wrap the row; the board names the held dice in words.
 */
function dieButton({ dice, moves }: Choice, held: number, die: number): ControlButton {
  const button = {
    values: [die, held],
    label: String(dice[die] ?? "–"),
    disabled: !moves.includes(throwHolding(1 << die)),
  };
  return isHeld(held, die) ? { ...button, name: "release", style: "main" } : { ...button, name: "hold" };
}

/** Each repeated face, both pairs and the highest face. They come from the dice alone, so they give no advice away. */
function naturalHolds(dice: readonly Die[]): number[] {
  const holdOf = (face: number): number => sum(dice.map((die, place) => (die === face ? 1 << place : 0)));
  const repeated = FACES.filter((face) => dice.indexOf(face) !== dice.lastIndexOf(face))
    .toReversed()
    .map(holdOf);
  return [...new Set([...repeated, sum(repeated), holdOf(Math.max(...dice))])].filter((held) => held !== 0);
}

function keepButtons({ dice, moves }: Choice, text: Catalogue): ControlButton[] {
  // The row is there before the first throw too, or its arrival would push Throw from under the thumb.
  if (dice.length === 0)
    return [{ name: "keep", values: [], label: text.fiveDice.keep([]).trim(), disabled: true }];
  return naturalHolds(dice)
    .filter((held) => moves.includes(throwHolding(held)))
    .map((held) => ({
      name: "keep",
      values: [held],
      label: text.fiveDice.keep(heldDice({ dice, held }).toSorted((a, b) => b - a)),
    }));
}

export const controls: Controls = {
  buttons: (choice: Choice, held: number, text: Catalogue): ControlButton[][] => [
    range(HAND_SIZE).map((die) => dieButton(choice, held, die)),
    [
      {
        ...throwButton(text, !choice.moves.includes(throwHolding(held))),
        values: choice.dice.length > 0 ? [held] : [],
      },
      standButton(choice, text),
    ],
  ],

  shortcuts: keepButtons,
  heldAfter: (move: Move): number => (move === STAND ? 0 : heldBy(move)),

  // Ids carry the holds that their board showed, which count unless the player has held a die since.
  press({ name, values }: Control, choice: Choice, held: number, justHeld: boolean): Pressed {
    const meant = (shown: number = held): number => (justHeld ? held : shown);
    switch (name) {
      case "hold":
      case "release": {
        const [die = 0, shown] = values;
        if (die >= choice.dice.length) return refuse("noSuchDie");
        return { held: name === "hold" ? meant(shown) | (1 << die) : meant(shown) & ~(1 << die) };
      }
      case "keep":
      case "throw": {
        const move = throwHolding(name === "throw" ? meant(values[0]) : (values[0] ?? 0));
        return choice.moves.includes(move) ? { move } : refuse("everyDieHeld");
      }
      case "stand":
        return pressStand(choice);
      default:
        return refuse("unknownButton");
    }
  },
};
