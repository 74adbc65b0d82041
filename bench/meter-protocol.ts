/** The path on which the benchmark controls the meter. Every other path goes to the real Worker. */
export const CONTROL_PATH = "/meter";

/** An object may also lose its memory before every call, or be replaced by its last answer to each method. */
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
  readonly fill?: { readonly club: string; readonly people: number; readonly of: Filling };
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
}
