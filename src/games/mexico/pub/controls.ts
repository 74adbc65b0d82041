import type { Choice } from "../../../engine/rules.ts";
import type { Catalogue } from "../../../text/catalogue.ts";
import { refuse } from "../../../text/refusal.ts";
import type { Control, ControlButton, Controls, Pressed } from "../../controls.ts";
import { pressStand, standButton, THROW, throwButton } from "../../throw-or-stand.ts";

export const controls: Controls = {
  buttons: (choice: Choice, _held: number, text: Catalogue): ControlButton[][] => [
    [throwButton(text, false), standButton(choice, text)],
  ],

  press({ name }: Control, choice: Choice): Pressed {
    if (name === "throw") return { move: THROW };
    return name === "stand" ? pressStand(choice) : refuse("unknownButton");
  },
};
