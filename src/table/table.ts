import { DurableObject } from "cloudflare:workers";
import { answer } from "../discord/answers.ts";
import type { Question } from "../discord/buttons.ts";
import { openPage } from "../discord/pages.ts";
import { refusing, type Reply } from "../discord/reply.ts";
import { paceOf } from "../discord/settings.ts";
import { SEED_BYTES, toHex } from "../engine/dice.ts";
import type { Env } from "../env.ts";
import { isRefusal, type Refusal } from "../games/refusal.ts";
import { logError } from "../log.ts";
import { act, type Action, sitDown } from "../sitting/apply.ts";
import { ALREADY_STARTED, GONE, planSequel, type Sequel } from "../sitting/series.ts";
import type { Actor, Plan, Stage } from "../sitting/sitting.ts";
import { DAY, SECOND } from "../sitting/time.ts";
import { doChores } from "./chores.ts";
import { sceneFor } from "./courier.ts";
import {
  fallBehind,
  isBoard,
  isStranded,
  repliedWithBoard,
  startDelivery,
  tokenOf,
  withFreshToken,
} from "./delivery.ts";
import { Shelf } from "./shelf.ts";
import { FORMAT, type Stored, wakeAt } from "./stored.ts";

/** A table that was claimed this long ago has either opened or failed. */
const CLAIM_SETTLES = 30 * SECOND;
const PRESSES_REMEMBERED = 10;

/** The interaction that opens a table. */
export interface Opening {
  readonly table: string;
  readonly application: string;
  readonly token: string;
}

export interface Pressing {
  readonly id: string;
  readonly by: Actor;
  readonly message: string;
  readonly token: string;
}

/** One game: load, apply, save, set the alarm. */
export class Table extends DurableObject<Env> {
  readonly #shelf = new Shelf(this.ctx.storage);
  #working = false;
  #armedFor = 0;

  /** A repeated request finds its game already here. */
  async open({ table, application, token }: Opening, plan: Plan): Promise<Reply> {
    let stored = this.#shelf.load();
    if (!stored) {
      const now = Date.now();
      const seed = toHex(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));
      const sitting = sitDown(plan, seed, paceOf(this.env), now);
      const started = startDelivery(application, tokenOf(token, now));
      // A classic game's first round will show whether this reply arrived. A lobby has nothing else to send.
      const delivery =
        plan.setup.mode === "live" ? repliedWithBoard(started, sitting.pace.step, now) : started;
      stored = { format: FORMAT, table, sitting, delivery, next: {}, presses: [] };
      await this.#commit(stored);
    }
    return { kind: "public", message: openPage(sceneFor(stored, this.env), 0) };
  }

  async press(action: Action, { id, by, message, token }: Pressing): Promise<Reply> {
    const stored = this.#shelf.load();
    if (!stored) return refusing(GONE);
    const now = Date.now();
    const acted = stored.presses.includes(id) ? stored.sitting : act(stored.sitting, action, by, now);
    // On a stranded board the press is the only way left to show how a live game ended.
    const stranded = isStranded(stored.delivery) && stored.sitting.setup.mode === "live";
    if (isRefusal(acted) && !stranded) return refusing(acted);
    const sitting = isRefusal(acted) ? stored.sitting : acted;

    const pressed = { ...stored, sitting, presses: [id, ...stored.presses].slice(0, PRESSES_REMEMBERED) };
    if (!isBoard(stored.delivery, message)) {
      await this.#commit({ ...pressed, delivery: fallBehind(stored.delivery, now) });
      return { kind: "noted" };
    }
    const replied = { ...repliedWithBoard(stored.delivery, sitting.pace.step, now), shown: true };
    // A classic game keeps its first token, which alone can reach all of its messages.
    const delivery = sitting.setup.mode === "live" ? withFreshToken(replied, tokenOf(token, now)) : replied;
    const board = openPage(sceneFor(pressed, this.env), delivery.board.from);
    await this.#commit({ ...pressed, delivery });
    return { kind: "board", message: board };
  }

  ask(question: Question, asker: string, mostBytes: number): Reply {
    const stored = this.#shelf.load();
    return stored ? answer(stored.sitting, question, asker, mostBytes) : refusing(GONE);
  }

  /** Gives the next table to the first press only, unless that press came to nothing. */
  async claim(sequel: Sequel, { id, by }: Pressing): Promise<Plan | Refusal> {
    const earlier = this.#shelf.load()?.next[sequel];
    if (earlier && earlier.table !== id) {
      const stage = await this.env.TABLES.getByName(earlier.table).stage();
      const neverOpened = stage === undefined && Date.now() > earlier.at + CLAIM_SETTLES;
      if (stage === "cancelled" || neverOpened) this.release(sequel, earlier.table);
    }

    const stored = this.#shelf.load();
    if (!stored) return GONE;
    const plan = planSequel(stored.sitting, sequel, by, Date.now());
    const claim = stored.next[sequel];
    if (isRefusal(plan) || claim?.table === id) return plan;
    if (claim) return ALREADY_STARTED;
    this.#shelf.save({ ...stored, next: { ...stored.next, [sequel]: { table: id, at: Date.now() } } });
    return plan;
  }

  release(sequel: Sequel, table: string): void {
    const stored = this.#shelf.load();
    if (stored?.next[sequel]?.table === table) {
      this.#shelf.save({ ...stored, next: { ...stored.next, [sequel]: undefined } });
    }
  }

  stage(): Stage["name"] | undefined {
    return this.#shelf.load()?.sitting.stage.name;
  }

  override async alarm(): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    let before: Stored | undefined;
    try {
      before = this.#shelf.load();
      await doChores(this.#shelf, this.env);
      const after = this.#shelf.load();
      if (after) await this.#arm(wakeAt(after));
    } catch (error) {
      // The platform gives up after six failures, so the table re-arms itself. Waiting as long again as the
      // work is overdue backs off with no count to store.
      logError("alarm", error, before?.table);
      const overdue = before ? Date.now() - wakeAt(before) : DAY;
      await this.#arm(Date.now() + Math.min(DAY, Math.max(SECOND, overdue)));
    } finally {
      this.#working = false;
    }
  }

  async #commit(stored: Stored): Promise<void> {
    this.#shelf.save(stored);
    const wake = wakeAt(stored);
    // Moving an alarm costs more than the rest of a press, and one that rings early only re-arms itself.
    if (this.#armedFor <= Date.now() || wake < this.#armedFor) await this.#arm(wake);
  }

  #arm(time: number): Promise<void> {
    this.#armedFor = Math.max(time, Date.now());
    return this.ctx.storage.setAlarm(this.#armedFor);
  }
}
