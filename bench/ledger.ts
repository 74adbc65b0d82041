/** Where the metered Worker takes orders. Every other path goes to the real one. */
export const CONTROL_PATH = "/meter";

export interface Order {
  /** What the clock is set to. It stands still until the next order. */
  readonly now: number;
  /** The most alarms to fire, of those then due. */
  readonly ring: number;
}

/** Totals since the Worker started, over every Durable Object. */
export interface Ledger {
  /** Rows written, by class. */
  readonly rows: Readonly<Record<string, number>>;
  readonly alarms: number;
  /** Calls of `deleteAll`. */
  readonly cleared: number;
  readonly nextAlarm?: number;
}
