// What `cloudflare:test` is in Node.
import { objectBehind, type Instance, type State } from "./objects.ts";

export function runInDurableObject<T>(stub: object, work: (instance: Instance, state: State) => T) {
  return objectBehind(stub).run(work);
}

export function runDurableObjectAlarm(stub: object) {
  return runInDurableObject(stub, async (instance, { storage }) => {
    if ((await storage.getAlarm()) === null) return false;
    await storage.deleteAlarm();
    await instance.alarm?.();
    return true;
  });
}

export function createExecutionContext() {
  return { waitUntil: (work: Promise<unknown>) => void work };
}
