import { DurableObject } from "cloudflare:workers";
import type { Reply } from "../discord/reply.ts";
import { SEED_BYTES, toHex } from "../engine/dice.ts";
import type { Env } from "../env.ts";
import { logError } from "../util.ts";
import { sparingKeptToken } from "./board-replies.ts";
import type { Answered, Opening, Surroundings, TablePress, TableReply } from "./calls.ts";
import { claim, isVoid, offer, type Offer, type SequelRequest, showAgain } from "./claims.ts";
import type { Action } from "./flow/advance.ts";
import type { Plan, Stage } from "./flow/game.ts";
import type { Sequel } from "./flow/sequel.ts";
import { ask } from "./questions.ts";
import { open, press } from "./requests.ts";
import { alarmTime, callBackWait, retryTime } from "./schedule.ts";
import type { TableState } from "./state.ts";
import { TableStore } from "./store.ts";
import { FALLBACK_WITHIN, Timer } from "./timer.ts";
import type { Question } from "./views/buttons.ts";
import { saveForAlarm, work } from "./work.ts";

type Step<T> = (state: TableState | undefined, world: Surroundings) => Answered<T>;

/** A Worker that is standing in for the alarm. */
interface Caller {
  readonly id: string;
  readonly leavesAt: number;
}

/** One game. This shell connects its code to storage and the timer, and decides nothing itself. */
export class Table extends DurableObject<Env> {
  readonly #store = new TableStore(this.ctx.storage);
  readonly #timer = new Timer(this.ctx.storage);
  #working = false;
  #lastCaller: string | undefined;

  open(opening: Opening, plan: Plan): Promise<TableReply> {
    const seed = toHex(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));
    return this.#reply(opening.table, (state, world) => open(state, opening, plan, seed, world));
  }

  press(action: Action, pressed: TablePress): Promise<TableReply> {
    return this.#reply(pressed.id, (state, world) =>
      sparingKeptToken(press(state, action, pressed, world), pressed),
    );
  }

  ask(question: Question, pressed: TablePress, mostBytes: number): Promise<TableReply> {
    return this.#reply(pressed.id, (state, world) =>
      sparingKeptToken(ask(state, question, pressed, mostBytes, world), pressed),
    );
  }

  /** The Worker that answered the interaction `caller` can wait `timeLeft` more. Gives its next wait, if it has one. */
  async callBack(caller: string, timeLeft: number): Promise<number | undefined> {
    if (this.#working || this.#timer.isReplaced(caller)) return undefined;
    return this.#work({ id: caller, leavesAt: Date.now() + timeLeft });
  }

  override async alarm(): Promise<void> {
    this.#timer.alarmIsGone();
    // Work that is under way could yet be cut off, so it needs another fallback.
    if (this.#working) await this.#timer.setAlarm(Date.now() + FALLBACK_WITHIN);
    else await this.#work();
  }

  async offer(sequel: Sequel, pressed: TablePress): Promise<Offer> {
    const request = await this.#sequelRequest(sequel, pressed);
    return this.#answer((state, { now }) => ({
      state,
      answer: offer(state, request, now),
    }));
  }

  async claim(sequel: Sequel, pressed: TablePress): Promise<Offer> {
    const request = await this.#sequelRequest(sequel, pressed);
    return this.#answer((state, world) => claim(state, request, world));
  }

  /** Someone has pressed the button that opened this table, perhaps because they cannot find its board. */
  showAgain(pressed: TablePress): Promise<Stage["name"] | undefined> {
    return this.#answer((state, world) => showAgain(state, pressed, world));
  }

  exists(): boolean {
    return this.#store.load() !== undefined;
  }

  /** Sets the alarm again, in case a spent quota lost it. Gives its time, or nothing if the table is gone. */
  async wake(): Promise<number | undefined> {
    const state = this.#store.load();
    if (!state) return undefined;
    await this.#wakeInTime(state, true);
    return alarmTime(state, Date.now());
  }

  async #sequelRequest(sequel: Sequel, pressed: TablePress): Promise<SequelRequest> {
    const earlier = this.#store.load()?.claims[sequel];
    if (!earlier || earlier.table === pressed.id) return { sequel, pressed };
    const stage = await this.env.TABLES.getByName(earlier.table).showAgain(pressed);
    return { sequel, pressed, voidClaim: isVoid(earlier, stage, Date.now()) ? earlier.table : undefined };
  }

  /** Runs one request against the state, and stores what comes of it. */
  #apply<T>(step: Step<T>): Answered<T> {
    const answered = step(this.#store.load(), { now: Date.now(), settings: this.env });
    if (answered.state && answered.save) this.#store.save(answered.state);
    else if (answered.state) this.#store.keep(answered.state);
    return answered;
  }

  /** The Worker of the latest saved change is the one that calls back. */
  async #reply(caller: string, step: Step<Reply>): Promise<TableReply> {
    const { answer: reply, state, save } = this.#apply(step);
    // A Worker that asks again has lost an answer and may lose this one too, so the table relies on its alarm.
    const asksAgain = caller === this.#lastCaller;
    if (asksAgain) this.#timer.expectNoCall();
    if (save) this.#lastCaller = caller;
    const callsBack = save && !asksAgain && !this.#working;
    const callBackIn = state && callsBack ? callBackWait(state, Date.now()) : undefined;
    if (callBackIn === undefined) await this.#wakeInTime(state, save);
    else await this.#timer.expectCall(caller, callBackIn);
    return { reply, callBackIn };
  }

  async #answer<T>(step: Step<T>): Promise<T> {
    const { answer, state, save } = this.#apply(step);
    await this.#wakeInTime(state, save);
    return answer;
  }

  async #wakeInTime(state: TableState | undefined, isNeeded: boolean | undefined): Promise<void> {
    // Work that is under way sets the timer itself when it is done.
    if (!state || this.#working) return;
    await this.#timer.wakeBy(alarmTime(state, Date.now())).catch((error: unknown) => {
      // An answer that needed no write must not fail because the alarm cannot be mended yet.
      if (isNeeded) throw error;
    });
  }

  /** Does what is due. Gives the caller's next wait, or else leaves the table to its alarm. */
  async #work(caller?: Caller): Promise<number | undefined> {
    this.#working = true;
    let before: TableState | undefined;
    try {
      before = this.#store.load();
      if (!before) return undefined;
      await work(this.#store, this.env);
      const after = this.#store.load();
      if (!after) {
        this.#timer.alarmIsGone();
        return undefined;
      }
      const now = Date.now();
      const wait = callBackWait(after, now);
      if (caller && wait !== undefined && now + wait <= caller.leavesAt) {
        await this.#timer.expectCall(caller.id, wait);
        return wait;
      }
      saveForAlarm(this.#store);
      await this.#timer.setAlarm(alarmTime(after, now));
    } catch (error) {
      logError("alarm", error, before?.table);
      this.#store.forget();
      // The platform gives up after six failures, so the table sets its own alarm again.
      await this.#timer.setAlarm(retryTime(before, Date.now()));
    } finally {
      this.#working = false;
    }
    return undefined;
  }
}
