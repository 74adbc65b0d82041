import type { Die } from "../../../engine/dice.ts";
import type { Choice, Move } from "../../../engine/rules.ts";
import type { Catalogue } from "../../../text/catalogue.ts";
import { refuse } from "../../../text/refusal.ts";
import type { Control, ControlButton, Controls, Pressed } from "../../controls.ts";
import { pressStand, standButton, THROW, throwButton } from "../../throw-or-stand.ts";
import { faceKept, KEEPABLE_FACES } from "./throws.ts";

function moveKeeping(face: Die, { moves, dice }: Choice): Move | undefined {
  return moves.find((move) => faceKept(move, dice) === face);
}

export const controls: Controls = {
  buttons: (choice: Choice, _held: number, text: Catalogue): ControlButton[][] => [
    KEEPABLE_FACES.map((face) => ({
      name: "keepface",
      values: [face],
      label: text.fiveDice.keep([face]),
      style: "main",
      disabled: !moveKeeping(face, choice),
    })),
    [throwButton(text, false), standButton(choice, text)],
  ],

  press({ name, values: [face = 0] }: Control, choice: Choice): Pressed {
    if (name === "throw") return { move: THROW };
    if (name === "stand") return pressStand(choice);
    const move = name === "keepface" && moveKeeping(face, choice);
    return move ? { move } : refuse("unknownButton");
  },
};
