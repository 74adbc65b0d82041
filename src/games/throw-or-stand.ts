import type { Choice, Move } from "../engine/rules.ts";
import type { Catalogue } from "../text/catalogue.ts";
import { refuse } from "../text/refusal.ts";
import type { Control, ControlButton, Pressed } from "./controls.ts";

// The moves and buttons that Mexico and Five Dice share.

export const THROW: Move = "T";
export const STAND: Move = "S";

export function throwButton(text: Catalogue, disabled: boolean): ControlButton {
  return { name: "throw", values: [], label: text.buttons.throw, style: "main", disabled };
}

export function standButton({ moves }: Choice, text: Catalogue): ControlButton {
  const disabled = !moves.includes(STAND);
  return { name: "stand", values: [], label: text.buttons.stand, style: "go", disabled };
}

export function pressStand({ moves }: Choice): Pressed {
  return moves.includes(STAND) ? { move: STAND } : refuse("throwFirst");
}

/** Whether this is a Throw that keeps whichever dice are held. */
export function keepsHolds({ name, values }: Control): boolean {
  return name === "throw" && values.length > 0;
}

/** In a party: those who have yet to choose stand, in this round or in all that are left. */
export const REST_STAND: Move = "N";
export const ALL_STAND_TO_END: Move = "X";
