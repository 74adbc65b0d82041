import { DurableObject } from "cloudflare:workers";
import type { Reply } from "../discord/response.ts";
import { send, type SendResult } from "../discord/webhook.ts";
import { SEED_BYTES, toHex } from "../engine/dice.ts";
import type { Env } from "../env.ts";
import type { Action } from "../flow/advance.ts";
import type { Sequel } from "../flow/sequel.ts";
import { endedAt, type Plan, type Stage } from "../flow/table-game.ts";
import type { Result } from "../records/result.ts";
import { type Language, loadCatalogue } from "../text/languages.ts";
import { log, logError } from "../util/log.ts";
import { DAY, SECOND } from "../util/time.ts";
import { until } from "../util/until.ts";
import type { Question } from "../views/buttons.ts";
import { drawChart } from "../views/chart.ts";
import { work } from "./alarm.ts";
import { claim, isVoid, offer, type Offer, type SequelRequest } from "./claims.ts";
import type {
  Answered,
  Opening,
  Outcome,
  Receipt,
  SendCall,
  Surroundings,
  TableEvent,
  TablePress,
} from "./events.ts";
import { ask } from "./questions.ts";
import { open, press } from "./requests.ts";
import { alarmTime, mustMoveAlarm, wakeAt } from "./schedule.ts";
import { sceneFor, type TableState } from "./state.ts";
import { TableStore } from "./store.ts";

const KEY = "table";
const REPORT_TIMEOUT = 5 * SECOND;

function logEnding(before: TableState | undefined, after: TableState | undefined): void {
  if (!before || endedAt(before.game) !== undefined) return;
  if (!after) return log("game", { table: before.table, end: "dropped" });
  const { setup, seats, roundsShown: rounds, stage } = after.game;
  if (endedAt(after.game) === undefined) return;
  const end = "why" in stage ? stage.why : stage.name;
  log("game", { table: after.table, game: setup.game, mode: setup.mode, seats: seats.length, rounds, end });
}

/** One game. This shell gives the state machine its clock, storage, alarm and network, and decides nothing itself. */
export class Table extends DurableObject<Env> {
  readonly #store = new TableStore({
    read: (): string | undefined => this.ctx.storage.kv.get<string>(KEY),
    write: (json: string): void => this.ctx.storage.kv.put(KEY, json),
  });
  #working = false;
  #armedFor = 0;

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
    return offer(this.#load(), request, Date.now());
  }

  async claim(sequel: Sequel, pressed: TablePress): Promise<Offer> {
    const request = await this.#sequelRequest(sequel, pressed);
    return (await this.#run((state, world) => claim(state, request, world))).answer;
  }

  stage(): Stage["name"] | undefined {
    return this.#load()?.game.stage.name;
  }

  /** Sets the alarm again, in case a spent quota lost it. Gives the time to check next, or nothing if the table is gone. */
  async wake(): Promise<number | undefined> {
    const state = this.#load();
    if (!state) return undefined;
    const time = alarmTime(state, Date.now());
    if ((await this.ctx.storage.getAlarm()) !== time) await this.#arm(time);
    return time;
  }

  override async alarm(): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    let before: TableState | undefined;
    try {
      before = this.#load();
      await loadCatalogue(before?.game.language ?? "en");
      for (let event: TableEvent | undefined = { kind: "alarm" }; event;) event = await this.#work(event);
      const after = this.#load();
      if (after) await this.#arm(alarmTime(after, Date.now()));
    } catch (error) {
      logError("alarm", error, before?.table);
      this.#store.forget();
      // The platform gives up after six failures, so the table sets its own alarm again.
      // Back off exponentially: the longer the work is overdue, the longer we wait.
      const overdue = before ? Date.now() - wakeAt(before) : DAY;
      await this.#arm(Date.now() + Math.min(DAY, Math.max(SECOND, overdue)));
    } finally {
      this.#working = false;
    }
  }

  #load(): TableState | undefined {
    return this.#store.load(Date.now());
  }

  async #sequelRequest(sequel: Sequel, pressed: TablePress): Promise<SequelRequest> {
    const earlier = this.#load()?.claims[sequel];
    if (!earlier || earlier.table === pressed.id) return { sequel, pressed };
    const stage = await this.env.TABLES.getByName(earlier.table).stage();
    return { sequel, pressed, voidClaim: isVoid(earlier, stage, Date.now()) ? earlier.table : undefined };
  }

  /** Runs the machine on the loaded state. This is the one place that saves. */
  async #run<T extends Outcome>(step: (state: TableState | undefined, world: Surroundings) => T): Promise<T> {
    const before = this.#load();
    const outcome = step(before, { now: Date.now(), settings: this.env, random: Math.random });
    this.#store.keep(outcome);
    logEnding(before, outcome.state);
    if (before && !outcome.state) await this.ctx.storage.deleteAll();
    return outcome;
  }

  async #answer(
    language: Language,
    step: (state: TableState | undefined, world: Surroundings) => Answered<Reply>,
  ): Promise<Reply> {
    await Promise.all([loadCatalogue(language), loadCatalogue(this.#load()?.game.language ?? language)]);
    const { state, save, answer } = await this.#run(step);
    // A running alarm sets the next one itself when it is done.
    if (state && save && !this.#working && mustMoveAlarm(this.#armedFor, state, Date.now())) {
      await this.#arm(alarmTime(state, Date.now()));
    }
    return answer;
  }

  /** Gives the machine an event and makes the call that it asks for, whose result is the next event. */
  async #work(event: TableEvent): Promise<TableEvent | undefined> {
    const { state, call } = await this.#run((loaded, world) => work(loaded, event, world));
    if (!state || !call) return undefined;
    switch (call.kind) {
      case "send": {
        const result = await (call.request.purpose === "chart"
          ? this.#sendChart(call, state)
          : send(call.webhook, call.request));
        if (result.trouble) log("failure", { during: call.request.purpose, table: state.table, ...result });
        return { kind: "sent", call, result };
      }
      case "report":
        return { kind: "reported", receipt: await this.#report(call.guild, call.result) };
    }
  }

  /** The picture is drawn only now, so that the machine stays cheap to run. One that cannot be drawn is left out. */
  async #sendChart({ webhook, request }: SendCall, state: TableState): Promise<SendResult> {
    try {
      return await send(webhook, { ...request, file: drawChart(sceneFor(state, this.env)) });
    } catch (error) {
      logError("chart", error, state.table);
      return { trouble: "rejected", wait: 0 };
    }
  }

  /** The club ignores a repeat, so its answer may be lost. */
  async #report(guild: string, result: Result): Promise<Receipt | undefined> {
    const record = async (): Promise<Receipt> => ({
      remark: await this.env.CLUBS.getByName(guild).record(result),
    });
    try {
      const receipt = await until(Date.now() + REPORT_TIMEOUT, record());
      if (!receipt) throw new Error("The club was slow");
      return receipt;
    } catch (error) {
      logError("report", error, result.table);
      return undefined;
    }
  }

  #arm(time: number): Promise<void> {
    this.#armedFor = time;
    return this.ctx.storage.setAlarm(this.#armedFor);
  }
}
