import { MINUTE, pendingAlarm } from "../util.ts";
import { endOfDay } from "./limits.ts";

/** Long enough for a table that is due at midnight to have deleted itself. */
export const AFTER_MIDNIGHT = 5 * MINUTE;

/** The first sweep after `time`. */
export function sweepAfter(time: number): number {
  return endOfDay(time - AFTER_MIDNIGHT) + AFTER_MIDNIGHT;
}

/** Sets the alarm for `time`, unless it is set for sooner. */
export async function sweepBy(storage: DurableObjectStorage, time: number): Promise<void> {
  const alarm = await pendingAlarm(storage);
  // Unconfirmed, so that no reply waits for this write or fails with it.
  if (alarm === null || alarm > time) await storage.setAlarm(time, { allowUnconfirmed: true });
}
