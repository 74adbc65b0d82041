import type { Stakes } from "../engine/rules.ts";
import { defaultVariant, type Game, MOST_SEATS, variantWithId } from "../games/game.ts";
import { gameNamed } from "../games/list.ts";
import type { LiveVariant, PartyVariant, Variant } from "../games/variant.ts";
import { RIGHT_TO_LEFT } from "../text/names.ts";
import { at } from "../util.ts";
import { type Mode, MODES } from "./modes.ts";

/** What a table plays. */
export interface Setup {
  readonly game: string;
  readonly mode: Mode;
  /** The id of the variant's rule set. */
  readonly rules: string;
  readonly stakes: Stakes;
  readonly compact: boolean;
}

export function newSetup(game: Game, mode: Mode, variant: Variant, stakes: Stakes): Setup {
  return { game: game.name, mode, rules: variant.rules.id, stakes, compact: false };
}

export function variantOf({ game, rules }: Pick<Setup, "game" | "rules">): Variant {
  return variantWithId(gameNamed(game), rules);
}

/** For code that only a game with turns can reach. */
export function liveVariantOf(setup: Setup): LiveVariant {
  const variant = variantOf(setup);
  if (variant.kind !== "live") throw new RangeError(`${setup.rules} has no turns`);
  return variant;
}

/** For code that only a party can reach. */
export function partyVariantOf(setup: Setup): PartyVariant {
  const variant = variantOf(setup);
  if (variant.kind !== "party") throw new RangeError(`${setup.rules} is no party`);
  return variant;
}

/** The variant that this word asks for, if the game has one of the same kind as `usual`. */
export function preferredVariant({ variants }: Game, usual: Variant, word: string | undefined): Variant {
  return variants.find((variant) => word && variant.word === word && variant.kind === usual.kind) ?? usual;
}

/** The same game at the same stakes, played live, if they are within live's limits. */
export function asLive(setup: Setup): Setup | undefined {
  const game = gameNamed(setup.game);
  const live = defaultVariant(game, "live");
  if (!live || "stakes" in variantOf(setup) || game.setup.check?.(setup.stakes, MOST_SEATS, "live"))
    return undefined;
  return newSetup(game, "live", live, setup.stakes);
}

/** One way to play a game: a mode, and a variant of that mode's kind. */
export interface Way {
  readonly id: string;
  readonly mode: Mode;
  /** Missing where the rules are left to the server. */
  readonly variantWord: string | undefined;
  /** What is typed after the game's command to get it. */
  readonly words: readonly string[];
}

function wayOf(mode: Mode, variantWord: string | undefined): Way {
  const variantWords = variantWord ? [variantWord] : [];
  const isModeImplied = mode === (variantWord ? MODES[mode].kind : "classic");
  return {
    id: [mode, ...variantWords].join(" "),
    mode,
    variantWord,
    words: isModeImplied ? variantWords : [...variantWords, mode],
  };
}

const MOST_PLAYED_FIRST: readonly Mode[] = ["live", "slow", "party", "classic"];

/** Each variant once in each of its modes. */
export function waysToPlay({ variants }: Game): Way[] {
  return MOST_PLAYED_FIRST.flatMap((mode) =>
    variants.filter(({ kind }) => kind === MODES[mode].kind).map(({ word }) => wayOf(mode, word)),
  );
}

/**
 * An id may name no variant, or one of another game. It then stands for its mode under the server's rules, or for the
 * first mode if the game lacks that one.
 */
export function nearestWay(game: Game, id: string): Way {
  const ways = waysToPlay(game);
  const { mode } = ways.find((way) => way.mode === id.split(" ")[0]) ?? at(ways, 0);
  return ways.find((way) => way.id === id) ?? wayOf(mode, undefined);
}

// The commands that start a game again, in Discord and in the terminal.

/** The game, its stakes and its way to play, as they are typed. */
function wordsOf(setup: Setup, { words }: Way): string {
  const game = gameNamed(setup.game);
  const stakes = "stakes" in variantOf(setup) ? "" : game.setup.write(setup.stakes);
  return [game.name, stakes, ...words].filter(Boolean).join(" ");
}

/** The command that starts a game like this one. It names the rules, since a server may prefer others. */
export function commandFor(setup: Setup): string {
  return `/${wordsOf(setup, wayOf(setup.mode, variantOf(setup).word))}`;
}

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
  const variant = variantOf(setup);
  const isDefault = variant === defaultVariant(gameNamed(setup.game), variant.kind);
  // The terminal has no days to wait, so a slow game is replayed as a live one.
  const way = wayOf(variant.kind, isDefault ? undefined : variant.word);
  return [
    `node tools/dicecup.js simulate ${wordsOf(setup, way)}`,
    `--seed ${seed} --players "${writePlayers(names)}"`,
    // Some shells drop an empty argument.
    "choice" in variant.rules && (moves === "" ? "--moves=" : `--moves ${moves}`),
  ]
    .filter(Boolean)
    .join(" ");
}
