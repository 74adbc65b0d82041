import { defaultVariant, type Game } from "../games/game.ts";
import { at } from "../util/lists.ts";
import { type Mode, MODES } from "./modes.ts";

/** One way to play a game: a mode, and a variant of that mode's kind. */
export interface Way {
  readonly id: string;
  readonly mode: Mode;
  /** Missing where the rules are left to the server. */
  readonly variantWord: string | undefined;
  /** What is typed after the game's command to get it. */
  readonly words: readonly string[];
}

function isMode(name: string): name is Mode {
  return Object.hasOwn(MODES, name);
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

export function waysToPlay(game: Game): Way[] {
  const modes = Object.keys(MODES).filter(isMode);
  return game.variants.flatMap((variant) => {
    const own = modes.filter((mode) => MODES[mode].kind === variant.kind);
    const unnamed = variant === defaultVariant(game, variant.kind) ? own : [];
    const named = variant.word ? own : [];
    return [
      ...unnamed.map((mode) => wayOf(mode, undefined)),
      ...named.map((mode) => wayOf(mode, variant.word)),
    ];
  });
}

/** The way may have been chosen for another game. It then keeps its mode if it can. */
export function nearestWay(game: Game, id: string): Way {
  const ways = waysToPlay(game);
  const [mode] = id.split(" ");
  return ways.find((way) => way.id === id) ?? ways.find((way) => way.id === mode) ?? at(ways, 0);
}
