import { MINUTE } from "./time.ts";

/** Alarms run up to a minute late. One that is later still has been given up by the platform. */
export async function pendingAlarm(storage: { getAlarm(): Promise<number | null> }): Promise<number | null> {
  const alarm = await storage.getAlarm();
  return alarm !== null && alarm > Date.now() - MINUTE ? alarm : null;
}
