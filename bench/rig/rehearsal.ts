import type { Interaction, StandIn } from "../../tools/standin/standin.ts";
import { type Batch, CONTROL_PATH, type Ledger, type Order } from "../ledger.ts";
import { type Discord, openDiscord, type TimedAnswer } from "./discord.ts";
import { meteredBundle } from "./metered.ts";
import { expecting, post } from "./wire.ts";
import { type Launch, startWorkerd, type Workerd } from "./workerd.ts";

/** So far ahead that workerd fires no alarm by itself. */
const START = Date.UTC(2060, 0, 3);
const MOST_STEPS = 5000;
/** Enough to overlap their waits, and few enough that none meets the Worker's real timeouts. */
const ALARMS_AT_ONCE = 20;

/** The metered Worker and the stand-in on one clock, which moves only when told to. */
export class Rehearsal implements AsyncDisposable {
  readonly workerd: Workerd;
  readonly standIn: StandIn;
  readonly #discord: Discord;
  readonly #clock: { now: number };

  private constructor(workerd: Workerd, discord: Discord, clock: { now: number }) {
    this.workerd = workerd;
    this.standIn = discord.standIn;
    this.#discord = discord;
    this.#clock = clock;
  }

  static async open({ vars, inspect }: Partial<Launch> = {}): Promise<Rehearsal> {
    const bundle = await meteredBundle();
    const clock = { now: START };
    const discord = await openDiscord(() => clock.now);
    try {
      const workerd = await startWorkerd(bundle, { vars: { ...vars, ...discord.vars }, inspect });
      return new Rehearsal(workerd, discord, clock);
    } catch (error) {
      discord[Symbol.dispose]();
      throw error;
    }
  }

  get now(): number {
    return this.#clock.now;
  }

  /** Sends a command or a press, and waits for whatever it leaves running. */
  async send(interaction: Interaction): Promise<TimedAnswer> {
    await this.ledger();
    const answer = await (await this.#discord.prepare(interaction))(this.workerd.url);
    await this.ledger();
    return answer;
  }

  ledger(): Promise<Ledger> {
    return this.#order(0);
  }

  async call(batch: Batch): Promise<void> {
    await this.#order(0, batch);
  }

  /** Moves the clock to the next alarm and fires that one alone. */
  async step(): Promise<void> {
    const { nextAlarm } = await this.ledger();
    if (nextAlarm === undefined) throw new Error("No alarm is set");
    this.#clock.now = Math.max(this.#clock.now, nextAlarm);
    await this.#order(1);
  }

  /** Lets `span` milliseconds pass, firing each alarm at its time. */
  async wait(span: number): Promise<void> {
    const end = this.#clock.now + span;
    let { nextAlarm } = await this.ledger();
    for (let steps = 0; ; steps++) {
      if (steps > MOST_STEPS) throw new Error("Alarms are firing without end");
      this.#clock.now = Math.max(this.#clock.now, Math.min(end, nextAlarm ?? end));
      if (nextAlarm === undefined || nextAlarm > end) return;
      ({ nextAlarm } = await this.#order(ALARMS_AT_ONCE));
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.workerd[Symbol.asyncDispose]();
    this.#discord[Symbol.dispose]();
  }

  async #order(ring: number, batch?: Batch): Promise<Ledger> {
    const order: Order = { now: this.#clock.now, ring, batch };
    const receipt = await post(new URL(CONTROL_PATH, this.workerd.url), {
      headers: {},
      body: JSON.stringify(order),
    });
    return JSON.parse(expecting(/^\{"rows"/, receipt).body.toString()) as Ledger;
  }
}
