import { dotted, type Formatter } from "../../cards.ts";
import { escapeName } from "../../discord/markdown.ts";
import type { Die } from "../../engine/dice.ts";
import type { GameText } from "../../games/game.ts";
import { gameNamed } from "../../games/list.ts";
import type { Variant } from "../../games/variant.ts";
import type { Mode } from "../../setup/modes.ts";
import { variantOf } from "../../setup/setup.ts";
import { type Catalogue, catalogueOf, type Language } from "../../text/languages.ts";
import { at } from "../../util.ts";
import { isPerson, namesOf, type Seat, type TableGame } from "../flow/game.ts";
import type { TableButton } from "./buttons.ts";

/** The six dice as application emoji, from one to six, or none. */
export type DiceEmoji = readonly string[];

/** Anything but six emoji is ignored, so a mistyped setting costs only the pictures. */
export function readDiceEmoji(setting: string = ""): DiceEmoji {
  const emoji = setting.match(/<:\w{2,8}:\d{1,20}>/g) ?? [];
  return emoji.length === 6 ? emoji : [];
}

export function showDice(dice: readonly Die[], emoji: DiceEmoji): string {
  return dice.map((die) => emoji[die - 1] ?? `\`${die}\``).join(emoji.length > 0 ? "" : " ");
}

export function formatterFor(seats: readonly Seat[], emoji: DiceEmoji, text: Catalogue): Formatter {
  const names = namesOf(seats, text).map(escapeName);
  const isHouse = (seat: number): boolean => !isPerson(at(seats, seat));
  return {
    text,
    isHouse,
    name: (seat: number): string => at(names, seat),
    label: (seat: number): string => at(names, seat) + (isHouse(seat) ? " 🤖" : ""),
    dice: (dice: readonly Die[]): string => showDice(dice, emoji),
  };
}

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
  /** An earlier board still has its buttons. */
  readonly isReplacement?: boolean;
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
  const gameText = {
    ...usual,
    title: variant.title ?? usual.title,
    scoring: variant.scoring?.(text) ?? usual.scoring,
  };
  return {
    tableId,
    game,
    variant,
    gameText,
    format: formatterFor(game.seats, emoji, text),
    text,
  };
}

/** What a table's messages show differently in each mode. */
interface ModeView {
  /** Follows the game's name in the title. */
  readonly label: (text: Catalogue) => string | undefined;
  /** What is played, and by whom. */
  readonly tableLines: (scene: Scene) => string[];
  /** These join the usual buttons of the result, and of More. */
  readonly ownButtons: readonly TableButton[];
}

function stakesAndSeats({ game: { setup, seats }, format, text }: Scene): string[] {
  const names = dotted(...seats.map((_, seat) => format.label(seat)));
  return [gameNamed(setup.game).view.stakesLine(setup.stakes, text), ...(names ? [`🪑 ${names}`] : [])];
}

/** A party's lobby lists who is in. After that, a hundred names would crowd out the game. */
function partySummary({ game: { stage, seats }, text }: Scene): string[] {
  const hasBegun = stage.name !== "lobby" && stage.name !== "cancelled";
  return [text.party.summary, ...(hasBegun ? [text.party.players(seats.length)] : [])];
}

export const MODE_VIEWS: Readonly<Record<Mode, ModeView>> = {
  classic: { label: () => undefined, tableLines: stakesAndSeats, ownButtons: [] },
  live: { label: (text) => text.table.live, tableLines: stakesAndSeats, ownButtons: [] },
  slow: { label: (text) => text.table.slow, tableLines: stakesAndSeats, ownButtons: [] },
  party: { label: (text) => text.party.mode, tableLines: partySummary, ownButtons: ["mine"] },
};
