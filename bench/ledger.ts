/** Where the metered Worker takes orders. Every other path goes to the real one. */
export const CONTROL_PATH = "/meter";

/** Calls of one method of one object, made in a loop inside it. */
export interface Batch {
  readonly binding: string;
  readonly name: string;
  readonly method: string;
  /** The argument of each call. */
  readonly inputs: readonly unknown[];
}

export interface Order {
  /** What the clock is set to. It stands still until the next order. */
  readonly now: number;
  /** The most alarms to fire, of those then due. */
  readonly ring: number;
  readonly batch?: Batch;
}

/** Totals since the Worker started, over every Durable Object. */
export interface Ledger {
  /** Rows written, by class. */
  readonly rows: Readonly<Record<string, number>>;
  readonly rowsRead: number;
  readonly alarms: number;
  /** Calls of `deleteAll`, by class. */
  readonly cleared: Readonly<Record<string, number>>;
  readonly nextAlarm?: number;
}
