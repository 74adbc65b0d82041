import { setImmediate as nextTurn } from "node:timers/promises";
import { DAY } from "../../src/util.ts";
import { seededRandom } from "../worker/random.ts";

/** How often each kind of fault strikes in one run. */
export interface FaultRates {
  readonly replies: number;
  readonly calls: number;
  readonly outages: number;
  readonly deadTokens: number;
  readonly machine: number;
  readonly club: number;
  readonly slowStarts: number;
  readonly quota: number;
  readonly privatePosts: number;
  readonly refusedPosts: number;
  readonly deletedBoards: number;
  readonly turnOutages: number;
}

/** What stands for a table's name in the daily's acts and messages. */
export const DAILY = "daily";

/** A command or a press. */
export interface Act {
  readonly id: string;
  readonly token: string;
  readonly by: string;
  readonly at: number;
  /** The table that it is for, or would open. */
  readonly table: string;
  readonly opensTable: boolean;
  /** For a Throw, the dice that the player means to keep, unless that is open to doubt. */
  readonly keeps?: () => { held: number; justHeld: boolean } | undefined;
}

/** Whose code is running, and for what. Code whose object has restarted is never resumed. */
export interface Context {
  readonly table?: string;
  readonly act?: Act;
  readonly isAlive?: () => boolean;
}

interface Event {
  readonly at: number;
  readonly run: () => void;
  readonly context: Context;
}

/** The clock, the luck and the trace of one run. */
export class World {
  now: number;
  readonly start: number;
  readonly random: ReturnType<typeof seededRandom>;
  context: Context = {};
  readonly trace: string[] = [];
  /** Each broken rule, with its first occasion and how long the trace then was. */
  readonly broken = new Map<string, { details: string; line: number }>();
  readonly reached = new Map<string, number>();
  /** Until then the channel may be wrong, because of a fault that the rule gives time for. */
  excusedUntil = 0;
  /** The faults so far after which the channel may stay wrong. */
  readonly beyondRepair = new Set<"dead token" | "long outage" | "deleted board" | "spent quota">();
  faults = 0;
  readonly #queue: Event[] = [];

  constructor(seed: number) {
    this.random = seededRandom(seed);
    this.start = this.now = Date.UTC(2030, 0, 1) + this.between(0, DAY);
  }

  between = (least: number, most: number) => Math.round(least + this.random.next() * (most - least));

  after(delay: number, run: () => void, context: Context = {}) {
    const event = { at: this.now + delay, run, context };
    this.#queue.splice(this.#queue.findLastIndex(({ at }) => at > event.at) + 1, 0, event);
    return event;
  }

  cancel(event: unknown) {
    const index = this.#queue.lastIndexOf(event as Event);
    if (index >= 0) this.#queue.splice(index, 1);
  }

  /** Moves the clock to the next event, and says whether there is one. */
  advance() {
    this.now = this.#queue.at(-1)?.at ?? this.now;
    return this.#queue.length > 0;
  }

  /** Runs that event, and all the code that it lets go on. */
  async runEvent() {
    const { run, context } = this.#queue.pop() as Event;
    this.context = context;
    if (context.isAlive?.() === false) return;
    run();
    await nextTurn();
  }

  note(line: string) {
    this.trace.push(`${this.clock().padStart(14)} ${line}`);
  }

  /** Seconds into the run, with whole days apart. */
  clock(time = this.now) {
    const span = time - this.start;
    return `${span >= DAY ? `${Math.floor(span / DAY)}d ` : ""}${((span % DAY) / 1000).toFixed(3)}`;
  }

  reach(branch: string) {
    this.reached.set(branch, (this.reached.get(branch) ?? 0) + 1);
  }

  excuse(span: number) {
    this.excusedUntil = Math.max(this.excusedUntil, this.now + span);
  }

  fault(kind: string, details: string, excuse = 0) {
    this.faults++;
    this.reach(`fault: ${kind}`);
    this.note(`FAULT ${kind}: ${details}`);
    this.excuse(excuse);
  }

  /** It does not throw, because the Worker would catch that. */
  check(holds: boolean, rule: string, details = "") {
    if (holds || this.broken.has(rule)) return;
    this.note(`BROKEN ${rule}: ${details}`);
    this.broken.set(rule, { details, line: this.trace.length });
  }
}
