import { Buffer } from "node:buffer";

/** The path on which the benchmark controls the meter. Every other path goes to the real Worker. */
export const CONTROL_PATH = "/meter";

/** These give the loader a Worker's code, and make it start a new isolate. */
export const [LOAD_PATH, START_PATH] = ["/load", "/start"];

/** An object may also lose its memory before every call, or have its answers to the front Worker recorded. */
export type ObjectMode = "real" | "forgetful" | "recorded";

export type Filling = "games" | "daily";

export interface MeterRequest {
  /** The clock stays at this time until the next request. */
  readonly now: number;
  readonly objects: ObjectMode;
  /** How many interactions have been sent. The meter waits for them to arrive. */
  readonly sent: number;
  /** Whether to run the timers and alarms that are due. */
  readonly fire?: boolean;
  /** Whether to hand over the calls that have been recorded. */
  readonly takeCalls?: boolean;
  readonly fill?: { readonly club: string; readonly people: number; readonly of: Filling };
}

export interface Call {
  readonly method: string;
  readonly answer: unknown;
}

/** What a request met with when it was real. */
export interface Recording {
  readonly now: number;
  readonly calls: readonly Call[];
  readonly vars: object;
}

export interface Usage {
  written: number;
  read: number;
  /** Calls to Durable Objects, and their alarms. */
  requests: number;
  tablesDeleted: number;
}

/** Sent once the Worker has nothing left to do but wait for its timers and alarms. */
export interface MeterStatus {
  /** Since the Worker started. */
  readonly usage: Usage;
  readonly answered: number;
  /** The time of the next timer or alarm. */
  readonly next?: number;
  /** What the latest start asked of its starter's allowance. */
  readonly charge: number;
  readonly calls?: readonly Call[];
}

// JSON has no bytes, so files go through it as base64.

export function withoutBytes(_: string, value: unknown): unknown {
  return value instanceof Uint8Array ? { base64: Buffer.from(value).toString("base64") } : value;
}

export function withBytes(_: string, value: unknown): unknown {
  if (!(value instanceof Object && "base64" in value)) return value;
  return new Uint8Array(Buffer.from(String(value.base64), "base64"));
}
