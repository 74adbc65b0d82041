import type { ButtonStyle } from "../cards.ts";
import type { Choice, Move } from "../engine/rules.ts";
import type { Catalogue } from "../text/languages.ts";
import { type Refusal, refuse } from "../text/refusal.ts";

/** One of a game's own buttons. Its name and numbers go into the button's id, so released ones must not change. */
export interface Control {
  readonly name: string;
  readonly values: readonly number[];
}

export interface ControlButton extends Control {
  readonly label: string;
  readonly style?: ButtonStyle;
  readonly disabled?: boolean;
}

/** A press plays a move, or only changes which dice the player holds for the next one. */
export type Pressed = { readonly move: Move } | { readonly held: number } | Refusal;

/** How a person plays a live turn. */
export interface Controls {
  /** In rows. The table's own buttons are added to the last. */
  buttons(choice: Choice, held: number, text: Catalogue): ControlButton[][];
  /** Buttons that each save several presses. They come and go with the dice, so they get the last row to themselves. */
  shortcuts?(choice: Choice, held: number, text: Catalogue): ControlButton[];
  /** The dice that stay held after this move, if the turn goes on. */
  heldAfter?(move: Move): number;
  /** `held` are the dice that the player means to hold, which the pressed board may not show yet. */
  press(control: Control, choice: Choice, held: number): Pressed;
}

/** The button that throws in secret and opens a modal, and that modal's submit, which carries the chosen value. */
export const LOOK = "look";
export const SUBMIT = "submit";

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
