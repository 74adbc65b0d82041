import { vi } from "vitest";

/**
 * What the Worker goes on doing after its responses. Its sleeps between calls to a table stand in for an alarm, so they
 * are kept apart from other timers, and end as alarms do: when the test moves the clock past them.
 */
export class Background {
  readonly sleeps = new Set<{ at: number; end: () => void }>();
  readonly #unfinished = new Set<Promise<unknown>>();
  readonly #failures: unknown[] = [];

  /** The timers must be fake already. */
  constructor() {
    const fake = setTimeout;
    vi.spyOn(globalThis, "setTimeout").mockImplementation(((end: () => void, span = 0) => {
      if (!/\bsleep .*\n.*handlers\/call-back\.ts/.test(new Error().stack ?? "")) return fake(end, span);
      return void this.sleeps.add({ at: Date.now() + span, end });
    }) as never);
  }

  readonly context = {
    waitUntil: (work: Promise<unknown>) => {
      this.#unfinished.add(work);
      void work.catch((error) => this.#failures.push(error)).then(() => this.#unfinished.delete(work));
    },
  } as ExecutionContext;

  /** Whether anything is left but those sleeps. */
  get isBusy() {
    if (this.#failures.length > 0) throw this.#failures[0];
    return this.#unfinished.size > this.sleeps.size;
  }
}
