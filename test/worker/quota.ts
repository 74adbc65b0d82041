import { runInDurableObject } from "cloudflare:test";
import { vi } from "vitest";
import { ALARM_RETRIES, isWrite, QUOTA_SPENT } from "../runtime/quota.ts";

type Method = (...args: unknown[]) => unknown;

/** The day's allowance of rows written, and alarms that meet it. */
export class Quota {
  #spentUntil = 0;
  #isWatching = false;
  #isPlatformWriting = false;
  readonly #failures = new Map<string, number>();

  /** Every object's storage has the same prototypes, so any object serves to reach them. */
  async spend(until: number, anyObject: DurableObjectStub) {
    this.#spentUntil = until;
    if (this.#isWatching) return;
    this.#isWatching = true;
    await runInDurableObject(anyObject, (_, { storage }) => {
      for (const method of ["put", "delete", "deleteAll", "setAlarm", "deleteAlarm"]) {
        this.#guard(storage, method, () => Promise.reject(new Error(QUOTA_SPENT)));
      }
      const refuse = () => {
        throw new Error(QUOTA_SPENT);
      };
      for (const method of ["put", "delete"]) this.#guard(storage.kv, method, refuse);
      this.#guard(storage.sql, "exec", refuse, (query) => isWrite(String(query)));
    });
  }

  /** An alarm that throws for any other reason fails the test. */
  fireAlarm(stub: DurableObjectStub) {
    return runInDurableObject(stub, async (instance: { alarm?(): unknown }, { id, storage }) => {
      const failures = this.#failures.get(id.toString()) ?? 0;
      this.#failures.delete(id.toString());
      await this.#asPlatform(() => storage.deleteAlarm());
      try {
        await instance.alarm?.();
      } catch (error) {
        if (!String(error).includes(QUOTA_SPENT)) throw error;
        const wait = ALARM_RETRIES[failures];
        if (wait === undefined) return;
        this.#failures.set(id.toString(), failures + 1);
        await this.#asPlatform(() => storage.setAlarm(Date.now() + wait));
      }
    });
  }

  #asPlatform(write: () => Promise<void>) {
    this.#isPlatformWriting = true;
    const written = write();
    this.#isPlatformWriting = false;
    return written;
  }

  #guard(api: object, method: string, refuse: Method, writes = (_first: unknown) => true) {
    const prototype: Record<string, Method> = Object.getPrototypeOf(api);
    const real = prototype[method] as Method;
    const isSpent = () => Date.now() < this.#spentUntil && !this.#isPlatformWriting;
    vi.spyOn(prototype, method).mockImplementation(function (this: unknown, ...args) {
      return isSpent() && writes(args[0]) ? refuse() : real.apply(this, args);
    });
  }
}
