// Runs before each file of test/worker in Node, and gives it empty namespaces.
import { setImmediate as nextTurn } from "node:timers/promises";
import { afterAll, beforeEach, vi } from "vitest";
import { Club, Table } from "../../src/worker.ts";
import { Namespace } from "./objects.ts";
import { env } from "./workers.ts";

const namespaces = { TABLES: new Namespace(Table, env), CLUBS: new Namespace(Club, env) };
Object.assign(env, namespaces);
afterAll(() => Object.values(namespaces).forEach((namespace) => namespace.close()));

// Only signing takes real time. With that watched, no test has to sleep.

const signing = new Set<Promise<unknown>>();
beforeEach(() => {
  for (const method of ["importKey", "sign", "verify"] as const) {
    const real = Reflect.get(Object.getPrototypeOf(crypto.subtle), method);
    vi.spyOn(crypto.subtle, method).mockImplementation((...args: unknown[]) => {
      const work: Promise<never> = Reflect.apply(real, crypto.subtle, args);
      signing.add(work);
      return work.finally(() => signing.delete(work));
    });
  }
});

/** Takes a turn of the event loop for each millisecond. */
async function wait(turns: number) {
  for (let turn = 0; turn < turns; turn++) {
    await Promise.allSettled(signing);
    await nextTurn();
  }
}
Object.assign(globalThis, { scheduler: { wait } });
