import { log } from "../log.ts";
import { endedAt } from "../sitting/sitting.ts";
import { openStored, type Stored } from "./stored.ts";

const KEY = "table";

/** A table's row and its copy in memory. Reads and writes are synchronous, so no call can come between them. */
export class Shelf {
  readonly #storage: DurableObjectStorage;
  #stored: Stored | undefined;
  #unsaved = false;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  load(): Stored | undefined {
    if (!this.#stored) {
      const json = this.#storage.kv.get<string>(KEY);
      this.#stored = json === undefined ? undefined : openStored(json);
    }
    return this.#stored;
  }

  save(stored: Stored): void {
    this.#storage.kv.put(KEY, JSON.stringify(stored));
    const { table, sitting } = stored;
    if (endedAt(sitting) !== undefined && this.#stored && endedAt(this.#stored.sitting) === undefined) {
      const { setup, seats, shown, stage } = sitting;
      log("game", {
        table,
        game: setup.game,
        mode: setup.mode,
        seats: seats.length,
        rounds: shown,
        end: "why" in stage ? stage.why : stage.name,
      });
    }
    this.#stored = stored;
    this.#unsaved = false;
  }

  /** For what may be forgotten in a restart at no cost but a repeated edit. The next save carries it. */
  note(stored: Stored): void {
    this.#stored = stored;
    this.#unsaved = true;
  }

  flush(): void {
    if (this.#stored && this.#unsaved) this.save(this.#stored);
  }

  async clear(): Promise<void> {
    await this.#storage.deleteAll();
    this.#stored = undefined;
  }
}
