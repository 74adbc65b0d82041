import { defaultVariant, type Game } from "../games/game.ts";
import type { Variant } from "../games/variant.ts";
import { at } from "../util/lists.ts";
import { type Mode, MODES } from "./modes.ts";

/** One way to play a game: a mode, and a variant of that mode's kind. */
export interface Way {
  readonly id: string;
  readonly mode: Mode;
  /** Missing for the first variant of its kind. */
  readonly variantWord: string | undefined;
  /** What is typed after the game's command to get it. */
  readonly words: readonly string[];
}

function isMode(name: string): name is Mode {
  return Object.hasOwn(MODES, name);
}

function wayOf(game: Game, mode: Mode, variant: Variant): Way {
  const variantWord = variant === defaultVariant(game, variant.kind) ? undefined : variant.word;
  const variantWords = variantWord ? [variantWord] : [];
  const isModeImplied = mode === (variantWord ? variant.kind : "classic");
  return {
    id: [mode, ...variantWords].join(" "),
    mode,
    variantWord,
    words: isModeImplied ? variantWords : [...variantWords, mode],
  };
}

export function waysToPlay(game: Game): Way[] {
  const modes = Object.keys(MODES).filter(isMode);
  return game.variants.flatMap((variant) =>
    modes.filter((mode) => MODES[mode].kind === variant.kind).map((mode) => wayOf(game, mode, variant)),
  );
}

/** The way may have been chosen for another game. It then keeps its mode if it can. */
export function nearestWay(game: Game, id: string): Way {
  const ways = waysToPlay(game);
  const [mode] = id.split(" ");
  return ways.find((way) => way.id === id) ?? ways.find((way) => way.id === mode) ?? at(ways, 0);
}
