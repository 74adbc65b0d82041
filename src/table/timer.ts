import { pendingAlarm, SECOND } from "../util.ts";

// What makes a table work on time. Setting an alarm costs a row, so after a press the Worker calls back instead.

/** If the Worker never calls, the alarm rings within this time. */
export const FALLBACK_WITHIN = 30 * SECOND;
/** A call that is later than this is no longer counted on. */
const CALL_ARRIVES_WITHIN = 2 * SECOND;

export class Timer {
  readonly #storage: DurableObjectStorage;
  /** The time of the alarm, or Infinity if none is set. Unknown until it has been read or set. */
  #armedFor: number | undefined;
  /** The interaction whose Worker is to call back, if any, and when. Unknown after a restart. */
  #call: { readonly caller?: string; readonly at: number } | undefined;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  /** Relies on the Worker's call. The alarm is moved only if it would ring before that call, or too long after. */
  async expectCall(caller: string, wait: number): Promise<void> {
    const now = Date.now();
    const alarm = await this.#alarmTime();
    const isFallback = alarm > now + wait + CALL_ARRIVES_WITHIN && alarm <= now + FALLBACK_WITHIN;
    if (!isFallback) await this.#arm(now + FALLBACK_WITHIN);
    this.#call = { caller, at: now + wait };
  }

  expectNoCall(): void {
    this.#call = { at: Infinity };
  }

  /** Whether a later press or the alarm has taken over from this caller. */
  isReplaced(caller: string): boolean {
    return this.#call !== undefined && this.#call.caller !== caller;
  }

  /** Relies on the alarm alone. */
  async setAlarm(time: number): Promise<void> {
    this.expectNoCall();
    if (time !== this.#armedFor) await this.#arm(time);
  }

  /** Brings the alarm forward, unless it or a call comes in time. One that rings early only sets itself again. */
  async wakeBy(time: number): Promise<void> {
    const callAt = this.#call?.at ?? Infinity;
    if (callAt <= time && Date.now() < callAt + CALL_ARRIVES_WITHIN) return;
    if (time < (await this.#alarmTime())) await this.#arm(time);
  }

  /** It has rung, or was erased with the table. */
  alarmIsGone(): void {
    this.#armedFor = Infinity;
  }

  async #alarmTime(): Promise<number> {
    if (this.#armedFor === undefined || this.#armedFor <= Date.now())
      this.#armedFor = (await pendingAlarm(this.#storage)) ?? Infinity;
    return this.#armedFor;
  }

  async #arm(time: number): Promise<void> {
    this.#armedFor = undefined;
    await this.#storage.setAlarm(time);
    this.#armedFor = time;
  }
}
