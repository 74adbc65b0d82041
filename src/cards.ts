import type { Die } from "./engine/dice.ts";
import type { Catalogue } from "./text/languages.ts";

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

/** The parts that are there, with a dot between each two. */
export function dotted(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** Many names in a paragraph. No-break spaces keep each name whole, with its dot after it. */
export function nameList(names: readonly string[]): string {
  return names.map((name) => name.replaceAll(" ", "\u00a0")).join("\u00a0· ");
}

export function bar(share: number, width: number = 10): string {
  // Rounded down, so that a full bar always means the goal is reached. Sums of fifths fall just short.
  const filled = Math.min(width, Math.floor(share * width + 1e-9));
  return "█".repeat(filled) + "░".repeat(width - filled);
}

export const NO_MEDAL = "▫️";

/** The mark before a place, counted from 0. */
export function medal(place: number): string {
  return ["🥇", "🥈", "🥉"][place] ?? NO_MEDAL;
}

/** Seats from best to worst, each with its place. Equal values share a place. */
export function placed(values: readonly number[]): { seat: number; place: number }[] {
  return values
    .map((value, seat) => ({ seat, place: values.filter((other) => other > value).length }))
    .toSorted((a, b) => a.place - b.place);
}
