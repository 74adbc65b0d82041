import type { Settings } from "../config.ts";
import type { Language } from "../text/languages.ts";
import { outdate, withUnansweredEdit } from "./delivery/posted.ts";
import { afterRestart, type Delivery, withBoard } from "./delivery/state.ts";
import { advance, type GameEvent } from "./flow/advance.ts";
import { showDueRounds } from "./flow/classic.ts";
import type { TableGame } from "./flow/game.ts";
import type { Sequel } from "./flow/sequel.ts";
import { migrated } from "./migrations.ts";
import type { Question } from "./views/buttons.ts";
import { readDiceEmoji, type Scene, sceneOf } from "./views/scene.ts";

/** The press that opens the next table, which is named after it. */
export interface Claim {
  readonly table: string;
  readonly at: number;
}

export interface AcceptedPress {
  readonly id: string;
  readonly by: string;
  /** By Discord's clock. */
  readonly at: number;
  /** The die that it held or released. */
  readonly die?: number;
}

/** A table's one row. */
export interface TableState {
  readonly format: number;
  /** The id of the interaction that made it. */
  readonly table: string;
  readonly game: TableGame;
  readonly delivery: Delivery;
  readonly claims: Readonly<Partial<Record<Sequel, Claim>>>;
  /** The latest presses that changed the game, newest first, so that a repeat or a double tap changes nothing. */
  readonly presses: readonly AcceptedPress[];
  /** Kept in memory only, since onlookers ask questions too and their ids are not stored. */
  readonly lastQuestion?: AcceptedPress & { readonly question: Question };
  /** The club has confirmed the result. */
  readonly reported?: boolean;
}

export function advanced(state: TableState, event: GameEvent, now: number): TableState {
  const game = advance(state.game, event, now);
  return game === state.game ? state : { ...state, game, delivery: withBoard(state.delivery, outdate) };
}

/** Ends a game whose board cannot be shown. */
export function giveUp(state: TableState, now: number): TableState {
  return advanced({ ...state, delivery: { ...state.delivery, awaitsPressUntil: undefined } }, "lost", now);
}

/** The state of a row that has just been read, after a restart or an idle spell. */
export function wakeUp(json: string, now: number): TableState {
  const row = migrated(json) as TableState;
  // A failed edit is always saved, and one that worked is not. So a round with no failure on record was shown.
  const reachedChannel = row.delivery.reachedChannel ?? (row.game.roundsShown > 0 || undefined);
  const state = { ...row, delivery: { ...row.delivery, reachedChannel } };
  // The steps of a classic game are not saved. Any since the first may have been shown, or be on its way.
  const game = state.game.roundsShown > 0 ? showDueRounds(state.game, now) : state.game;
  if (game === state.game) return { ...state, delivery: afterRestart(state.delivery, now) };
  const delivery = withBoard(state.delivery, (board) => outdate(withUnansweredEdit(board, now)));
  return { ...state, game, delivery: afterRestart(delivery, now) };
}

/** In the game's language, or for a private message in its reader's. */
export function sceneFor(
  { table, game, delivery }: TableState,
  settings: Settings,
  reader?: Language,
): Scene {
  const { board, firstId = board.id } = delivery;
  return {
    ...sceneOf(table, game, readDiceEmoji(settings.DICE_EMOJI), reader),
    boardHasMoved: board.id !== firstId,
    withChart: delivery.chart === "shown",
  };
}
