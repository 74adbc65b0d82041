// Runs before each file of test/worker in Node, and gives it empty namespaces.
import { setImmediate as nextTurn } from "node:timers/promises";
import { afterAll, beforeEach, vi } from "vitest";
import { loadCatalogue } from "../../src/text/languages.ts";
import { LANGUAGE_CODES } from "../../src/text/languages.ts";
import { Club, Table } from "../../src/worker.ts";
import { Namespace } from "./objects.ts";
import { env } from "./workers.ts";

const namespaces = { TABLES: new Namespace(Table, env), CLUBS: new Namespace(Club, env) };
Object.assign(env, namespaces);
afterAll(() => Object.values(namespaces).forEach((namespace) => namespace.close()));

// Only loading a language and signing take real time. With the one done and the other watched, no test has to sleep.
await Promise.all(LANGUAGE_CODES.map(loadCatalogue));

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
