import { log } from "../util.ts";
import { endedAt } from "./flow/game.ts";
import { type TableState, wakeUp } from "./state.ts";

const KEY = "table";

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

  save(state: TableState): void {
    const row = JSON.stringify({ ...state, lastQuestion: undefined });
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
