import { RIGHT_TO_LEFT } from "../util/names.ts";
import { type Setup, variantOf, wordsFor } from "./setup.ts";

const SAFE = /[\p{L}\p{N} ._()]/u;

/**
 * Percent-escapes all but letters and digits. Shells disagree about quoting, so the only text that is
 * safe in all of them, and inside a code block, is text with no syntax in it.
 */
export function writePlayers(names: readonly string[]): string {
  const escape = (character: string): string =>
    SAFE.test(character) && !RIGHT_TO_LEFT.test(character)
      ? character
      : Array.from(new TextEncoder().encode(character), (byte) => `%${byte.toString(16)}`).join("");
  return names.map((name) => Array.from(name, escape).join("")).join(",");
}

export function readPlayers(text: string): string[] {
  return text.split(",").map((name) => {
    try {
      return decodeURIComponent(name);
    } catch {
      // Typed by hand, as in `100% Ana`.
      return name;
    }
  });
}

/**
 * The terminal command that plays a game again, throw for throw. It avoids `npm run`, whose flags need a `--`
 * that PowerShell drops.
 */
export function replayCommand(setup: Setup, names: readonly string[], seed: string, moves: string): string {
  const { kind, rules } = variantOf(setup);
  return [
    // The terminal has no days to wait, so a slow game is replayed as a live one.
    `node tools/dicecup.js simulate ${wordsFor({ ...setup, mode: kind })}`,
    `--seed ${seed} --players "${writePlayers(names)}"`,
    // Some shells drop an empty argument.
    "choice" in rules && (moves === "" ? "--moves=" : `--moves ${moves}`),
  ]
    .filter(Boolean)
    .join(" ");
}
