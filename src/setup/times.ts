import type { GameSetup } from "../games/game.ts";
import { type Catalogue, TYPED_WORDS } from "../text/languages.ts";
import { isStake } from "./stakes.ts";
import { normalised } from "./amounts.ts";
import { tokensOf } from "./tokens.ts";

// No game has a start time, but people type one, and its numbers must not be taken for stakes.

function anyOf(kind: keyof Catalogue["words"]["time"]): string {
  return `(?:${TYPED_WORDS.flatMap(({ time }) => time[kind]).join("|")})`;
}

function asWholeWords(...patterns: readonly string[]): RegExp {
  return new RegExp(`(?<![\\p{L}\\d@.])(?:${patterns.join("|")})(?![\\p{L}\\d]|[.,]\\d)`, "giu");
}

const HOUR = "(?:[01]?\\d|2[0-4])";
const MINUTES = "[0-5]\\d";

const PLAIN_TIME = asWholeWords(
  `\\d{1,3}(?:[:.]${MINUTES})? ?${anyOf("afterNumber")}`,
  `${HOUR}[:h]${MINUTES}`,
  anyOf("days"),
  // Discord's own timestamp.
  "<t:\\d+(?::\\w)?>",
);
const BARE_HOUR = asWholeWords(`${anyOf("beforeHour")} +${HOUR}(?:\\.${MINUTES})?`);

/** The text without the start time that it names, if it names one. */
export function withoutStartTime(setup: GameSetup, text: string): string | undefined {
  const whole = normalised(text);
  const withHour = whole.replace(PLAIN_TIME, " ");
  const withoutHour = withHour.replace(BARE_HOUR, " ");
  const stakes = tokensOf(withoutHour).filter((token) => isStake(setup, token));
  // In `10 at 5` and `at 10 5`, the number is the other half of the stakes.
  const rest = stakes.length > 0 && stakes.length < setup.labels.length ? withHour : withoutHour;
  return rest === whole ? undefined : rest;
}
