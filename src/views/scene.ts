import type { Formatter } from "../cards/card.ts";
import type { TableGame } from "../flow/table-game.ts";
import type { GameText } from "../games/game.ts";
import { gameNamed } from "../games/list.ts";
import type { Variant } from "../games/variant.ts";
import { variantOf } from "../setup/setup.ts";
import type { Catalogue } from "../text/catalogue.ts";
import { catalogueOf, type Language } from "../text/languages.ts";
import { type DiceEmoji, formatterFor } from "./formatter.ts";

/** All that drawing a table takes. */
export interface Scene {
  readonly tableId: string;
  readonly game: TableGame;
  readonly variant: Variant;
  /** The game's own words, in the same language as `text`. */
  readonly gameText: GameText;
  readonly format: Formatter;
  readonly text: Catalogue;
  /** The message carries the chart, for the result to show. */
  readonly withChart?: boolean;
  /** A live board has left the game's first message. */
  readonly boardHasMoved?: boolean;
}

export function sceneOf(
  tableId: string,
  game: TableGame,
  emoji: DiceEmoji,
  language: Language = game.language,
): Scene {
  const text = catalogueOf(language);
  const variant = variantOf(game.setup);
  const usual = gameNamed(game.setup.game).view.text(text);
  const gameText = { ...usual, scoring: variant.scoring?.(text) ?? usual.scoring };
  return {
    tableId,
    game,
    variant,
    gameText,
    format: formatterFor(game.seats, emoji, text),
    text,
  };
}
