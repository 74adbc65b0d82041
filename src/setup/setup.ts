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

/** The words that ask for this game, its stakes, its variant and its mode. */
export function wordsFor(setup: Setup): string {
  const { stakes, mode } = setup;
  const game = gameNamed(setup.game);
  const variant = variantOf(setup);
  const variantWord = variant !== defaultVariant(game, variant.kind) && variant.word;
  const isModeImplied = mode === (variantWord ? variant.kind : "classic");
  return [game.name, !("stakes" in variant) && game.setup.write(stakes), variantWord, !isModeImplied && mode]
    .filter(Boolean)
    .join(" ");
}

/** The command that starts a game like this one. */
export function commandFor(setup: Setup): string {
  return `/${wordsFor(setup)}`;
}

/** The same game at the same stakes, played live, if they are within live's limits. */
export function asLive(setup: Setup): Setup | undefined {
  const game = gameNamed(setup.game);
  const live = defaultVariant(game, "live");
  if (!live || "stakes" in variantOf(setup) || game.setup.check?.(setup.stakes, MOST_SEATS, "live"))
    return undefined;
  return newSetup(game, "live", live, setup.stakes);
}
