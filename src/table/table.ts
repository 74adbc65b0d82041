import { DurableObject } from "cloudflare:workers";
import { transcriptReply, verifyReply } from "../discord/answers.ts";
import type { Question, Sequel } from "../discord/buttons.ts";
import { openPage } from "../discord/pages.ts";
import { type Reply, refusing } from "../discord/reply.ts";
import { paceOf } from "../discord/settings.ts";
import { SEED_BYTES, toHex } from "../engine/dice.ts";
import type { Env } from "../env.ts";
import { isRefusal, type Refusal } from "../games/refusal.ts";
import { log, logError } from "../log.ts";
import { act, type Action, apply, type Happening, sitDown } from "../sitting/apply.ts";
import { ALREADY_STARTED, GONE, planRematch } from "../sitting/series.ts";
import { type Actor, endedAt, type Plan } from "../sitting/sitting.ts";
import { DAY, SECOND } from "../sitting/time.ts";
import { deliverOnce, sceneFor } from "./courier.ts";
import {
  fallBehind,
  isBehind,
  isBoard,
  lastOrders,
  repliedWithBoard,
  startDelivery,
  tokenOf,
  withoutExpired,
} from "./delivery.ts";
import { Shelf } from "./shelf.ts";
import { deleteAt, FORMAT, type Stored, wakeAt } from "./stored.ts";

/** A table that was claimed this long ago has either opened or failed. */
const CLAIM_SETTLES = 30 * SECOND;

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

  /** A repeated request finds its game already here. */
  async open({ table, application, token }: Opening, plan: Plan): Promise<Reply> {
    let stored = this.#shelf.load();
    if (!stored) {
      const now = Date.now();
      const seed = toHex(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));
      const sitting = sitDown(plan, seed, paceOf(this.env), now);
      const delivery = startDelivery(application, tokenOf(token, now));
      stored = { format: FORMAT, table, sitting, delivery, next: {} };
      await this.#commit(stored);
    }
    return { kind: "public", message: openPage(sceneFor(stored, this.env), 0) };
  }

  async press(action: Action, { by, message }: Pressing): Promise<Reply> {
    const stored = this.#shelf.load();
    if (!stored) return refusing(GONE);
    const now = Date.now();
    const sitting = act(stored.sitting, action, by, now);
    if (isRefusal(sitting)) return refusing(sitting);

    if (!isBoard(stored.delivery, message)) {
      await this.#commit({ ...stored, sitting, delivery: fallBehind(stored.delivery, now) });
      return { kind: "noted" };
    }
    const pressed = {
      ...stored,
      sitting,
      delivery: repliedWithBoard(stored.delivery, sitting.pace.step, now),
    };
    await this.#commit(pressed);
    return { kind: "update", message: openPage(sceneFor(pressed, this.env), pressed.delivery.board.from) };
  }

  ask({ kind }: Question, mostBytes: number): Reply {
    const stored = this.#shelf.load();
    if (!stored) return refusing(GONE);
    return kind === "verify" ? verifyReply(stored.sitting) : transcriptReply(stored.sitting, mostBytes);
  }

  /** Gives the next table to the first press only, unless that press came to nothing. */
  async claim({ kind }: Sequel, { id, by }: Pressing): Promise<Plan | Refusal> {
    const earlier = this.#shelf.load()?.next[kind];
    const settled = earlier && Date.now() > earlier.at + CLAIM_SETTLES;
    if (settled && !(await this.env.TABLES.getByName(earlier.table).stands()))
      this.release(kind, earlier.table);

    const stored = this.#shelf.load();
    if (!stored) return GONE;
    const plan = planRematch(stored.sitting, by, Date.now());
    const claim = stored.next[kind];
    if (isRefusal(plan) || claim?.table === id) return plan;
    if (claim) return ALREADY_STARTED;
    this.#shelf.save({ ...stored, next: { ...stored.next, [kind]: { table: id, at: Date.now() } } });
    return plan;
  }

  release(kind: Sequel["kind"], table: string): void {
    const stored = this.#shelf.load();
    if (stored?.next[kind]?.table === table) {
      this.#shelf.save({ ...stored, next: { ...stored.next, [kind]: undefined } });
    }
  }

  stands(): boolean {
    return this.#shelf.load() !== undefined;
  }

  override async alarm(): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    let wanted: Stored | undefined;
    try {
      wanted = this.#shelf.load();
      await this.#work();
      const stored = this.#shelf.load();
      if (stored) await this.#arm(wakeAt(stored));
    } catch (error) {
      logError("alarm", error, wanted?.table);
      // Waiting as long again as the work is overdue backs off with no count to store.
      const overdue = wanted ? Date.now() - wakeAt(wanted) : DAY;
      await this.#arm(Date.now() + Math.min(DAY, Math.max(SECOND, overdue)));
    } finally {
      this.#working = false;
    }
  }

  async #work(): Promise<void> {
    const stored = this.#shelf.load();
    if (!stored) return;
    if (Date.now() >= deleteAt(stored)) return this.#shelf.clear();
    const delivery = withoutExpired(stored.delivery, Date.now());
    if (delivery !== stored.delivery) this.#shelf.save({ ...stored, delivery });

    this.#happen(Date.now() >= lastOrders(delivery) && delivery.tokens.length > 0 ? "hurry" : "tick");
    for (let trip = await this.#deliver(); trip !== "idle"; trip = await this.#deliver()) {
      const latest = this.#shelf.load()?.delivery;
      if (trip === "token unknown" && latest?.tokens.length === 0 && !latest.shown) {
        log("game", { table: stored.table, name: "dropped" });
        return this.#shelf.clear();
      }
    }
    this.#tidy();
  }

  #deliver(): ReturnType<typeof deliverOnce> {
    const delivery = this.#shelf.load()?.delivery;
    if (delivery?.plain || delivery?.tokens.length === 0) this.#happen("lost");
    return deliverOnce(this.#shelf, this.env);
  }

  #happen(happening: Happening): void {
    const stored = this.#shelf.load();
    if (!stored) return;
    const now = Date.now();
    const sitting = apply(stored.sitting, happening, now);
    if (sitting !== stored.sitting)
      this.#shelf.save({ ...stored, sitting, delivery: fallBehind(stored.delivery, now) });
  }

  /** A game that is over and delivered needs its tokens no longer. */
  #tidy(): void {
    const stored = this.#shelf.load();
    if (!stored || endedAt(stored.sitting) === undefined) return;
    const { delivery } = stored;
    if (!isBehind(delivery) && delivery.tokens.length > 0)
      this.#shelf.note({ ...stored, delivery: { ...delivery, tokens: [] } });
    this.#shelf.flush();
  }

  async #commit(stored: Stored): Promise<void> {
    this.#shelf.save(stored);
    await this.#arm(wakeAt(stored));
  }

  #arm(time: number): Promise<void> {
    return this.ctx.storage.setAlarm(Math.max(time, Date.now()));
  }
}
