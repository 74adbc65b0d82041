/** The path on which the benchmark controls the meter. Every other path goes to the real Worker. */
export const CONTROL_PATH = "/meter";

/** Many calls to one method of a Durable Object. They run inside the object, which saves a request for each. */
export interface Batch {
  readonly binding: string;
  readonly name: string;
  readonly method: string;
  /** The arguments of each call. */
  readonly inputs: readonly (readonly unknown[])[];
  /** Whether the calls go to a new instance, as they do after the object has lost its memory. */
  readonly isCold?: boolean;
}

export interface MeterRequest {
  /** The time to set the clock to. The clock stays there until the next request. */
  readonly now: number;
  /** Fire at most this many of the alarms that are due. */
  readonly maxAlarms: number;
  readonly batch?: Batch;
}

/** Totals since the Worker started, over every Durable Object. */
export interface MeterTotals {
  /** Rows written, by class. */
  readonly rows: Readonly<Record<string, number>>;
  readonly rowsRead: number;
  readonly alarms: number;
  /** Calls of `deleteAll`, by class. */
  readonly cleared: Readonly<Record<string, number>>;
  readonly nextAlarm?: number;
}
