import type { Env } from "../../env.ts";
import type { JobName } from "../delivery/retry.ts";
import type { TableState } from "../state.ts";
import { TableStore } from "../store.ts";

/** One kind of call that a table makes on its own. */
export interface Job {
  /** Its retries are stored under this name. */
  readonly name: JobName;
  /** The board's tokens are kept for as long as such a job has work. */
  readonly needsToken: boolean;
  /** When it next has work, failures aside. Nothing if it has none. */
  due(state: TableState): number | undefined;
  /** Makes one attempt, and leaves the job done or with a time to try again. */
  run(store: TableStore, env: Env): Promise<void>;
}

export function dueAt(job: Job, state: TableState): number | undefined {
  const { retries, notBefore } = state.delivery;
  const time = job.due(state);
  return time === undefined ? undefined : Math.max(time, retries[job.name]?.at ?? 0, notBefore);
}
