import type { Die } from "../engine/dice.ts";
import type { Catalogue } from "../text/catalogue.ts";

export type Tone = "plain" | "quiet" | "opening" | "lucky" | "out" | "won" | "turn";

export type ButtonStyle = "main" | "plain" | "go" | "danger";

/** A titled block of Markdown lines. */
export interface Card {
  readonly title?: string;
  readonly lines: readonly string[];
  readonly tone: Tone;
  readonly footer?: string;
  /** An uploaded picture to show under the lines, and what a screen reader says for it. */
  readonly image?: { readonly name: string; readonly description: string };
}

/** How words, seats and dice are written on a card. Names come out safe to set in Markdown. */
export interface Formatter {
  readonly text: Catalogue;
  readonly name: (seat: number) => string;
  /** The name, marked if the house plays the seat. */
  readonly label: (seat: number) => string;
  /** On a live board, this includes the seats of those who left or are on autopilot. */
  readonly isHouse: (seat: number) => boolean;
  readonly dice: (dice: readonly Die[]) => string;
}
