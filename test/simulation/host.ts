import type { Reply } from "../../src/discord/response.ts";
import { work } from "../../src/table/alarm.ts";
import type { Answered, Surroundings } from "../../src/table/calls.ts";
import { alarmTime } from "../../src/table/schedule.ts";
import type { TableState } from "../../src/table/state.ts";
import { TableStore } from "../../src/table/store.ts";
import type { Settings } from "../../src/util/settings.ts";
import { SECOND } from "../../src/util/time.ts";
import { AFTER_REPLY, type FaultRates, type ModelDiscord } from "./discord.ts";
import type { World } from "./world.ts";

const MEMORY_LASTS = 10 * SECOND;

/** Cloudflare's part: it runs the real state machine and store as the Durable Object does, and fails on purpose. */
export class ModelHost {
  /** The state as the machine last left it. */
  state: TableState | undefined;
  row: string | undefined;
  rowsWritten = 0;
  readonly reports: string[] = [];
  readonly #world: World;
  readonly #discord: ModelDiscord;
  readonly #rates: FaultRates;
  readonly #settings: Settings;
  readonly #store = new TableStore({
    read: () => this.row,
    write: (json) => {
      this.row = json;
      this.rowsWritten++;
    },
  });
  /** Each goes up to make the events of an earlier life or alarm void. */
  #life = 0;
  #alarms = 0;
  #armedFor = 0;
  #working = false;
  #lastUsed = 0;

  constructor(world: World, discord: ModelDiscord, rates: FaultRates, settings: Settings) {
    this.#world = world;
    this.#discord = discord;
    this.#rates = rates;
    this.#settings = settings;
  }

  #run<T extends Outcome>(step: (state: TableState | undefined, surroundings: Surroundings) => T) {
    const { now, random } = this.#world;
    if (!this.#working && now > this.#lastUsed + MEMORY_LASTS) this.#forget();
    this.#lastUsed = now;
    const outcome = step(this.#store.load(now), { now, settings: this.#settings, random: random.next });
    this.#store.keep(outcome);
    this.state = outcome.state;
    if (!outcome.state) this.row = undefined;
    return outcome;
  }

  #forget() {
    this.#store.forget();
    this.#armedFor = 0;
  }

  #maybeCrash() {
    const world = this.#world;
    if (!world.random.chance(this.#rates.machine)) return;
    world.after(world.between(0, 400), () => {
      world.fault("the table crashes", 2 * SECOND + AFTER_REPLY);
      this.#life++;
      this.#forget();
      // The platform runs an alarm again if it did not finish.
      if (this.#working) this.#ringAfter(2 * SECOND);
      this.#working = false;
    });
  }

  #ringAfter(delay: number) {
    const alarm = ++this.#alarms;
    this.#world.after(delay, () => alarm === this.#alarms && this.#ring());
  }

  #arm(time: number) {
    const world = this.#world;
    world.check(time > world.now, "An alarm was set to a time that has come");
    this.rowsWritten++;
    this.#armedFor = time;
    const delay = time - world.now;
    if (!world.random.chance(this.#rates.machine)) return this.#ringAfter(delay);
    const lateness = world.between(100, 20_000);
    this.#ringAfter(delay + lateness);
    const alarm = this.#alarms;
    world.after(
      delay,
      () => alarm === this.#alarms && world.fault(`the alarm is ${lateness} ms late`, lateness + AFTER_REPLY),
    );
    world.after(delay + lateness + world.between(0, 3000), () => this.#ring());
  }

  #ring() {
    if (this.#working) return;
    this.#work({ kind: "alarm" });
  }

  #work(event: TableEvent) {
    const world = this.#world;
    const { state, call } = this.#run((loaded, surroundings) => work(loaded, event, surroundings));
    this.#working = call !== undefined;
    this.#maybeCrash();
    if (!call) return state && this.#arm(alarmTime(state, world.now));
    const life = this.#life;
    const alive = () => life === this.#life;
    if (call.kind === "send") {
      return this.#discord.call(
        call.webhook.token,
        call.request,
        alive,
        (result) => alive() && this.#work({ kind: "sent", call, result }),
      );
    }
    const fate = world.random.chance(this.#rates.calls)
      ? world.random.pick(["lost", "unanswered"])
      : "answered";
    if (fate !== "lost") this.reports.push(JSON.stringify(call.result));
    if (fate !== "answered") world.fault(`a report is ${fate}`, 0);
    const receipt =
      fate === "answered"
        ? { remark: world.random.chance(0.3) ? { seat: 0, streak: 3 } : undefined }
        : undefined;
    world.after(50, () => alive() && this.#work({ kind: "reported", receipt }));
  }

  /** A call from the Worker. If its answer is lost after the commit, the Worker makes it again. */
  answer(step: (state: TableState | undefined, surroundings: Surroundings) => Answered<Reply>): Reply {
    const world = this.#world;
    const { state, save, answer } = this.#run(step);
    if (state && save && !this.#working && mustMoveAlarm(this.#armedFor, state, world.now))
      this.#arm(alarmTime(state, world.now));
    this.#maybeCrash();
    if (!world.random.chance(this.#rates.machine)) return answer;
    world.fault("the table's answer is lost after the commit", 0);
    return this.answer(step);
  }
}
