import type { Answer, Interaction, StandIn } from "../../tools/standin/standin.ts";
import {
  CONTROL_PATH,
  type MeterRequest,
  type MeterStatus,
  type ObjectMode,
  type Usage,
} from "../meter-protocol.ts";
import { meteredBundle } from "./bundle.ts";
import { type Discord, openDiscord } from "./discord.ts";
import { expectResponse, post } from "./http.ts";
import { startWorkerd, type Workerd } from "./workerd.ts";

/** The clock starts far in the future, so that workerd never fires an alarm by itself. */
const START = Date.UTC(2060, 0, 3);
const MAX_STEPS = 5000;

/** The metered Worker and the stand-in on one clock, which moves only when told to. */
export class MeteredWorker implements AsyncDisposable {
  objects: ObjectMode = "real";
  readonly workerd: Workerd;
  readonly discord: Discord;
  readonly standIn: StandIn;
  readonly #clock: { now: number };
  #sent = 0;

  private constructor(workerd: Workerd, discord: Discord, clock: { now: number }) {
    this.workerd = workerd;
    this.discord = discord;
    this.standIn = discord.standIn;
    this.#clock = clock;
  }

  static async open({ inspect }: { readonly inspect?: boolean } = {}): Promise<MeteredWorker> {
    const bundle = await meteredBundle();
    const clock = { now: START };
    const discord = await openDiscord(() => clock.now);
    try {
      return new MeteredWorker(await startWorkerd(bundle, { vars: discord.vars, inspect }), discord, clock);
    } catch (error) {
      discord[Symbol.dispose]();
      throw error;
    }
  }

  get now(): number {
    return this.#clock.now;
  }

  /** Sends a command or a press. If the Worker sleeps before it answers, the clock moves on by as much. */
  async send(interaction: Interaction): Promise<Answer> {
    const deliver = await this.discord.prepare(interaction);
    const { answered } = await this.status();
    const untilAnswered = async (): Promise<void> => {
      let status = await this.status();
      while (status.answered === answered) status = await this.#fire(status);
    };
    this.#sent = answered + 1;
    const [answer] = await Promise.all([deliver(this.workerd.url), untilAnswered()]);
    return answer;
  }

  /** Moves the clock to the next timer or alarm, and runs it. */
  async step(): Promise<void> {
    await this.#fire(await this.status());
  }

  /** Lets `span` milliseconds pass, running each timer and alarm at its time. */
  async wait(span: number): Promise<void> {
    const end = this.now + span;
    let status = await this.status();
    for (let steps = 0; (status.next ?? Infinity) <= end; steps++) {
      if (steps > MAX_STEPS) throw new Error("Alarms are firing without end");
      status = await this.#fire(status);
    }
    this.#clock.now = Math.max(this.now, end);
  }

  /** Moves the clock on and runs nothing, so that whatever comes due is late. */
  skip(span: number): void {
    this.#clock.now += span;
  }

  async usageOf(work: () => Promise<unknown>): Promise<Usage> {
    const { usage: before } = await this.status();
    await work();
    const { usage: after } = await this.status();
    return {
      written: after.written - before.written,
      read: after.read - before.read,
      requests: after.requests - before.requests,
      tablesDeleted: after.tablesDeleted - before.tablesDeleted,
    };
  }

  async status(orders: Pick<MeterRequest, "fire" | "fill" | "takeCalls"> = {}): Promise<MeterStatus> {
    const request: MeterRequest = { now: this.now, objects: this.objects, sent: this.#sent, ...orders };
    const response = await post(new URL(CONTROL_PATH, this.workerd.url), {
      headers: {},
      body: JSON.stringify(request),
    });
    return JSON.parse(expectResponse(/^\{"usage"/, response).body.toString()) as MeterStatus;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.workerd[Symbol.asyncDispose]();
    this.discord[Symbol.dispose]();
  }

  #fire({ next }: MeterStatus): Promise<MeterStatus> {
    if (next === undefined) throw new Error("No timer or alarm is set");
    this.#clock.now = Math.max(this.now, next);
    return this.status({ fire: true });
  }
}
