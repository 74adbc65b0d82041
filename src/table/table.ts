import { DurableObject } from "cloudflare:workers";
import type { Reply } from "../discord/response.ts";
import { SEED_BYTES, toHex } from "../engine/dice.ts";
import type { Env } from "../env.ts";
import type { Action } from "../flow/advance.ts";
import type { Sequel } from "../flow/sequel.ts";
import type { Plan, Stage } from "../flow/table-game.ts";
import { type Language, loadCatalogue } from "../text/languages.ts";
import { pendingAlarm } from "../util/alarm.ts";
import { logError } from "../util/log.ts";
import type { Question } from "../views/buttons.ts";
import { work } from "./alarm.ts";
import type { Answered, Opening, Surroundings, TablePress } from "./calls.ts";
import { claim, isVoid, offer, type Offer, type SequelRequest, showAgain } from "./claims.ts";
import { ask } from "./questions.ts";
import { open, press } from "./requests.ts";
import { alarmTime, retryTime } from "./schedule.ts";
import type { TableState } from "./state.ts";
import { TableStore } from "./store.ts";

/** One game. This shell connects its code to storage and the alarm, and decides nothing itself. */
export class Table extends DurableObject<Env> {
  readonly #store = new TableStore(this.ctx.storage);
  #working = false;
  /** The time of the alarm, or Infinity if none is set. Unknown until it has been read or set. */
  #armedFor: number | undefined;

  open(opening: Opening, plan: Plan): Promise<Reply> {
    const seed = toHex(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));
    return this.#answer(plan.language ?? "en", (state, world) => open(state, opening, plan, seed, world));
  }

  press(action: Action, pressed: TablePress): Promise<Reply> {
    return this.#answer(pressed.language, (state, world) => press(state, action, pressed, world));
  }

  ask(question: Question, pressed: TablePress, mostBytes: number): Promise<Reply> {
    return this.#answer(pressed.language, (state, world) => ask(state, question, pressed, mostBytes, world));
  }

  async offer(sequel: Sequel, pressed: TablePress): Promise<Offer> {
    const request = await this.#sequelRequest(sequel, pressed);
    return this.#answer(pressed.language, (state, { now }) => ({
      state,
      answer: offer(state, request, now),
    }));
  }

  async claim(sequel: Sequel, pressed: TablePress): Promise<Offer> {
    const request = await this.#sequelRequest(sequel, pressed);
    return this.#answer(pressed.language, (state, world) => claim(state, request, world));
  }

  /** Someone has pressed the button that opened this table, perhaps because they cannot find its board. */
  showAgain(pressed: TablePress): Promise<Stage["name"] | undefined> {
    return this.#answer(pressed.language, (state, world) => showAgain(state, pressed, world));
  }

  exists(): boolean {
    return this.#store.load() !== undefined;
  }

  /** Sets the alarm again, in case a spent quota lost it. Gives its time, or nothing if the table is gone. */
  async wake(): Promise<number | undefined> {
    const state = this.#store.load();
    if (!state) return undefined;
    await this.#armInTime(state);
    return alarmTime(state, Date.now());
  }

  override async alarm(): Promise<void> {
    this.#armedFor = Infinity;
    if (this.#working) return;
    this.#working = true;
    let before: TableState | undefined;
    try {
      before = this.#store.load();
      if (!before) return;
      await loadCatalogue(before.game.language);
      await work(this.#store, this.env);
      const after = this.#store.load();
      if (after) await this.#arm(alarmTime(after, Date.now()));
    } catch (error) {
      logError("alarm", error, before?.table);
      this.#store.forget();
      // The platform gives up after six failures, so the table sets its own alarm again.
      await this.#arm(retryTime(before, Date.now()));
    } finally {
      this.#working = false;
    }
  }

  async #sequelRequest(sequel: Sequel, pressed: TablePress): Promise<SequelRequest> {
    const earlier = this.#store.load()?.claims[sequel];
    if (!earlier || earlier.table === pressed.id) return { sequel, pressed };
    const stage = await this.env.TABLES.getByName(earlier.table).showAgain(pressed);
    return { sequel, pressed, voidClaim: isVoid(earlier, stage, Date.now()) ? earlier.table : undefined };
  }

  async #answer<T>(
    language: Language,
    step: (state: TableState | undefined, world: Surroundings) => Answered<T>,
  ): Promise<T> {
    await Promise.all([
      loadCatalogue(language),
      loadCatalogue(this.#store.load()?.game.language ?? language),
    ]);
    const { state, save, answer } = step(this.#store.load(), { now: Date.now(), settings: this.env });
    if (!state) return answer;
    if (save) this.#store.save(state);
    else this.#store.keep(state);
    // An answer that needed no write must not fail because the alarm cannot be mended yet.
    await this.#armInTime(state).catch((error: unknown) => {
      if (save) throw error;
    });
    return answer;
  }

  /** Moving an alarm costs a row, and one that rings early only sets itself again. So it is only ever brought forward. */
  async #armInTime(state: TableState): Promise<void> {
    // A running alarm sets the next one itself when it is done.
    if (this.#working) return;
    const now = Date.now();
    if (this.#armedFor === undefined || this.#armedFor <= now)
      this.#armedFor = (await pendingAlarm(this.ctx.storage)) ?? Infinity;
    if (alarmTime(state, now) < this.#armedFor) await this.#arm(alarmTime(state, now));
  }

  async #arm(time: number): Promise<void> {
    this.#armedFor = undefined;
    await this.ctx.storage.setAlarm(time);
    this.#armedFor = time;
  }
}
