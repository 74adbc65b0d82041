import type { ButtonStyle } from "../cards/card.ts";
import type { Choice, Move } from "../engine/rules.ts";
import type { Catalogue } from "../text/catalogue.ts";
import type { Refusal } from "../text/refusal.ts";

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
  shortcuts?(choice: Choice, text: Catalogue): ControlButton[];
  /** The dice that stay held after this move, if the turn goes on. */
  heldAfter?(move: Move): number;
  /** `justHeld` says that `held` changed a moment ago, so the pressed board may not show it yet. */
  press(control: Control, choice: Choice, held: number, justHeld: boolean): Pressed;
}
