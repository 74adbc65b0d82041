import type { Settings } from "../config.ts";
import type { Language } from "../text/languages.ts";
import { log, MINUTE } from "../util.ts";
import {
  type Delivery,
  editDue,
  inDoubt,
  lastExpiry,
  outdated,
  pruned,
  REPLY_LANDS_WITHIN,
  withBoard,
  withEveryMessage,
  withUnansweredEdit,
} from "./delivery/messages.ts";
import { advance } from "./flow/advance.ts";
import { showDueRounds } from "./flow/classic.ts";
import { endedAt, outlivesTokens, type TableGame } from "./flow/game.ts";
import type { Sequel } from "./flow/sequel.ts";
import { migrated } from "./migrations.ts";
import { readDiceEmoji, type Scene, sceneOf } from "./views/scene.ts";

const KEY = "table";

/** The press that opens the next table, which is named after it. */
export interface Claim {
  readonly table: string;
  readonly at: number;
}

/** A table's one row. */
export interface TableState {
  readonly format: number;
  /** The id of the interaction that made it. */
  readonly table: string;
  /** Unknown in a game from before format 9, until someone presses its board. */
  readonly channel?: string;
  readonly game: TableGame;
  readonly delivery: Delivery;
  readonly claims: Readonly<Partial<Record<Sequel, Claim>>>;
  /** The latest presses that were saved, newest first, so that a request that is sent again changes nothing. */
  readonly presses: readonly { readonly id: string; readonly by: string; readonly at: number }[];
  /** The club has confirmed the result. */
  readonly reported?: boolean;
  /** The listing that the club has confirmed, as JSON. */
  readonly listed?: string;
}

/** The game has changed, and no reply shows that, so the board needs an edit. */
export function withGame(state: TableState, game: TableGame, now: number): TableState {
  // Holds are not saved, so the reply to one may be on its way whenever someone was choosing.
  const doubtUntil = state.game.stage.name === "choosing" ? now + REPLY_LANDS_WITHIN : 0;
  const delivery = withBoard(state.delivery, (board) => outdated(inDoubt(board, doubtUntil)));
  return { ...state, game, delivery };
}

/** When a running game has to be played to its end, while its result can still be shown. */
export function finishBy({ game, delivery }: TableState): number | undefined {
  if (endedAt(game) !== undefined || outlivesTokens(game)) return undefined;
  return lastExpiry(delivery.board) - 2 * MINUTE;
}

/** Ends a game whose board cannot be shown. */
export function giveUp(state: TableState, now: number): TableState {
  const waiting = { ...state, delivery: { ...state.delivery, awaitsPressUntil: undefined } };
  return endedAt(state.game) === undefined
    ? withGame(waiting, advance(state.game, "lost", now), now)
    : waiting;
}

/** The state of a row that has just been read, after a restart or an idle spell. */
export function wakeUp(json: string, now: number): TableState {
  const row = migrated(json) as TableState;
  // The steps of a classic game are not saved, since they follow from the time.
  const game = showDueRounds(row.game, now);
  // Nor is an edit saved before it is sent, so any that was due may still be on its way.
  const delivery = withEveryMessage(pruned(row.delivery, now), (posted) =>
    game !== row.game || now >= (editDue(posted) ?? Infinity) ? withUnansweredEdit(posted, now) : posted,
  );
  return game === row.game ? { ...row, delivery } : withGame({ ...row, delivery }, game, now);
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
    isReplacement: board.isReplacement,
    withChart: delivery.chart === "shown",
  };
}

function logEnding({ table, game }: TableState): void {
  const { setup, seats, roundsShown: rounds, stage } = game;
  const end = "why" in stage ? stage.why : stage.name;
  log("game", { table, game: setup.game, mode: setup.mode, seats: seats.length, rounds, end });
}

/** A table's state in memory, over its one row. Reads and writes are synchronous, so no call can come between them. */
export class TableStore {
  readonly #storage: DurableObjectStorage;
  #state: TableState | undefined;
  #row: string | undefined;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  /** Nothing where the table never opened, or has been deleted. */
  load(): TableState | undefined {
    if (!this.#state) {
      this.#row = this.#storage.kv.get<string>(KEY);
      this.#state = this.#row === undefined ? undefined : wakeUp(this.#row, Date.now());
    }
    return this.#state;
  }

  /** Read it again after every await, because presses are handled in the meantime. */
  get state(): TableState {
    const state = this.load();
    if (!state) throw new RangeError("The table does not exist");
    return state;
  }

  /** Keeps a change in memory alone, which costs no row. */
  keep(state: TableState): void {
    const wasRunning = this.#state !== undefined && endedAt(this.#state.game) === undefined;
    if (wasRunning && endedAt(state.game) !== undefined) logEnding(state);
    this.#state = state;
  }

  keepDelivery(change: (delivery: Delivery) => Delivery): void {
    this.keep({ ...this.state, delivery: change(this.state.delivery) });
  }

  save(state: TableState): void {
    const row = JSON.stringify(state);
    if (row !== this.#row) this.#storage.kv.put(KEY, row);
    this.#row = row;
    this.keep(state);
  }

  /** After a failure the state in memory may be half-way through a job, so the row is read again. */
  forget(): void {
    this.#state = undefined;
  }

  async erase(): Promise<void> {
    const { table, game } = this.state;
    await this.#storage.deleteAll();
    this.forget();
    if (endedAt(game) === undefined) log("game", { table, end: "dropped" });
  }
}
