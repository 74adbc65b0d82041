import type { Stakes } from "../engine/rules.ts";
import { defaultVariant, type Game, MOST_SEATS, variantWithId } from "../games/game.ts";
import { gameNamed } from "../games/list.ts";
import type { LiveVariant, PartyVariant, Variant } from "../games/variant.ts";
import type { Mode } from "./modes.ts";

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

export function variantOf({ game, rules }: Setup): Variant {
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

function wordsWith(setup: Setup, variantWord: string | undefined): string {
  const { stakes, mode } = setup;
  const game = gameNamed(setup.game);
  const variant = variantOf(setup);
  const isModeImplied = mode === (variantWord ? variant.kind : "classic");
  return [game.name, !("stakes" in variant) && game.setup.write(stakes), variantWord, !isModeImplied && mode]
    .filter(Boolean)
    .join(" ");
}

/** The words that ask the terminal, which has no settings, for this game, its stakes, its variant and its mode. */
export function wordsFor(setup: Setup): string {
  const variant = variantOf(setup);
  return wordsWith(
    setup,
    variant === defaultVariant(gameNamed(setup.game), variant.kind) ? undefined : variant.word,
  );
}

/** The command that starts a game like this one. It names the rules, since a server may prefer others. */
export function commandFor(setup: Setup): string {
  return `/${wordsWith(setup, variantOf(setup).word)}`;
}

/** The same game at the same stakes, played live, if they are within live's limits. */
export function asLive(setup: Setup): Setup | undefined {
  const game = gameNamed(setup.game);
  const live = defaultVariant(game, "live");
  if (!live || "stakes" in variantOf(setup) || game.setup.check?.(setup.stakes, MOST_SEATS, "live"))
    return undefined;
  return newSetup(game, "live", live, setup.stakes);
}
