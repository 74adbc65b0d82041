import { Failure } from "../commands/failure.ts";
import { type Die, FACES } from "../src/engine/dice.ts";
import type { Round, Rules, Stakes } from "../src/engine/rules.ts";
import { playOut, type Printout, type Script, transcript } from "../src/games/transcript.ts";
import type { Variant } from "../src/games/variant.ts";
import { tidy } from "../src/setup/amounts.ts";
import { counted } from "../src/text/en.ts";

const USAGE = "--dice takes numbers from 1 to 6, such as 5,2,3,5.";

class OutOfDice extends Error {}

/** After a list with commas, a number with no comma beside it is a stake. */
function continues(list: string, word: string): boolean {
  if (word.startsWith("--")) return false;
  if (list.endsWith(",")) return true;
  return /^[\d,][\d,.]*$/.test(word) && (word.includes(",") || !list.includes(","));
}

/** Joins the words that the shell made of `--dice 5, 2, 3, 5` or `--dice 5 2 3 5`. */
export function withDiceJoined(args: readonly string[]): string[] {
  const joined: string[] = [];
  for (const word of args) {
    const last = joined.at(-1) ?? "";
    if (last === "--dice" && !word.startsWith("--")) joined.splice(-1, 1, `--dice=${word}`);
    else if (last.startsWith("--dice=") && continues(last, word)) joined.splice(-1, 1, `${last} ${word}`);
    else joined.push(word);
  }
  return joined;
}

export function readDice(list: string): Die[] {
  const words = tidy(list).match(/[^\s,;[\]]+/g);
  if (!words) throw new Failure(USAGE);
  return words.map((word) => {
    const die = FACES.find((face) => String(face) === word);
    if (die === undefined) throw new Failure(`“${word}” is not a die. ${USAGE}`);
    return die;
  });
}

/** Plays as many whole rounds as these dice allow, and says so if they are too few or too many. */
export function traceDice(
  variant: Variant,
  stakes: Stakes,
  script: Omit<Script, "dice">,
  chosen: readonly Die[],
): Printout {
  const left = [...chosen];
  const dice = (): Die => {
    const die = left.shift();
    if (die === undefined) throw new OutOfDice();
    return die;
  };
  // A match that is cut short hands nothing back, so its rounds are noted as they end.
  const rounds: Round[] = [];
  const play: Rules["play"] = (...args) => {
    const played = variant.rules.play(...args);
    if (played.round) rounds.push(played.round);
    return played;
  };
  try {
    const printout = playOut({ ...variant, rules: { ...variant.rules, play } }, stakes, { ...script, dice });
    if (typeof printout !== "string" || left.length === 0) return printout;
    return `${printout}\nDice left over: ${left.join(" ")}\n`;
  } catch (error) {
    if (!(error instanceof OutOfDice)) throw error;
    const ranOut = `The dice ran out in round ${rounds.length + 1}, after ${counted(chosen.length, "number")}. Add more to --dice to play on.`;
    if (rounds.length === 0) return { refused: ranOut };
    return `${transcript(variant, script.names, rounds, [])}\n${ranOut}\n`;
  }
}
