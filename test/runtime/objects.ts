import { setImmediate as nextTurn } from "node:timers/promises";
import { copy, Disk, Storage, type Access } from "./storage.ts";

export interface Instance {
  alarm?(): unknown;
}

export interface State {
  readonly id: { readonly name: string };
  readonly storage: Storage;
  waitUntil(work: Promise<unknown>): void;
}

/** Where faults come in. */
export interface Platform {
  /** Carries a call to an object, and its answer back. */
  carry(call: () => Promise<unknown>, to: StoredObject, method: string, args: unknown[]): Promise<unknown>;
  /** Comes before each use of storage, and may throw. */
  access(access: Access, by: StoredObject): void;
}

// A call arrives in a turn of its own, so never while its object awaits storage, as on the platform.
const FAULTLESS: Platform = { carry: (call) => nextTurn().then(call), access() {} };

const passingError = (message: string) => Object.assign(new Error(message), { retryable: true });

const objectsOfStubs = new WeakMap<object, StoredObject>();
export const objectBehind = (stub: object) => objectsOfStubs.get(stub) as StoredObject;

const idOf = (name: string) => ({ name, toString: () => name });

/** One Durable Object: its disk, and its instance while it has one. */
export class StoredObject {
  readonly name: string;
  readonly disk = new Disk();
  readonly #namespace: Namespace;
  #running?: { instance: Instance; state: State };
  #restarts = 0;
  readonly #unanswered = new Set<(error: Error) => void>();

  constructor(name: string, namespace: Namespace) {
    this.name = name;
    this.#namespace = namespace;
  }

  get isBusy() {
    return this.#unanswered.size > 0;
  }

  run<T>(work: (instance: Instance, state: State) => T): Promise<Awaited<T>> {
    return new Promise((resolve, reject) => {
      const begin = async () => {
        const { instance, state } = (this.#running ??= this.#start());
        return work(instance, state);
      };
      this.#unanswered.add(reject);
      const settle =
        <V>(report: (outcome: V) => void) =>
        (outcome: V) => {
          this.#unanswered.delete(reject);
          report(outcome);
        };
      (begin() as Promise<Awaited<T>>).then(settle(resolve), settle(reject));
    });
  }

  /** Loses the object's memory. Calls in progress fail, and the old instance can no longer reach the disk. */
  restart() {
    this.#running = undefined;
    this.#restarts++;
    for (const reject of this.#unanswered) reject(passingError("Durable Object reset."));
    this.#unanswered.clear();
  }

  #start() {
    const restarts = this.#restarts;
    const storage = new Storage((access) => {
      if (restarts !== this.#restarts) throw passingError("Durable Object reset.");
      this.#namespace.platform.access(access, this);
      return this.disk;
    });
    const state = { id: idOf(this.name), storage, waitUntil() {}, abort: () => this.restart() };
    return { instance: this.#namespace.create(state), state };
  }
}

export class Namespace {
  readonly objects = new Map<string, StoredObject>();
  readonly create: (state: State) => Instance;
  readonly platform: Platform;

  constructor(Class: new (state: never, env: never) => Instance, env: object, platform = FAULTLESS) {
    this.create = (state) => new Class(state as never, env as never);
    this.platform = platform;
  }

  idFromName(name: string) {
    return idOf(name);
  }

  get({ name }: { name: string }) {
    return this.#stub(name);
  }

  getByName(name: string) {
    return this.#stub(name);
  }

  /** Frees the databases, which the garbage collector cannot. */
  close() {
    for (const { disk } of this.objects.values()) disk.tables.clear();
  }

  #stub(name: string): object {
    const object = this.objects.get(name) ?? new StoredObject(name, this);
    this.objects.set(name, object);
    const call = (method: string, args: unknown[]) => {
      const sent = args.map(copy);
      const invoke = (instance: Instance) => Reflect.apply(Reflect.get(instance, method), instance, sent);
      return this.platform.carry(() => object.run(invoke).then(copy), object, method, sent);
    };
    const stub = new Proxy(
      {},
      {
        get: (_, key) =>
          typeof key === "symbol" || key === "then" ? undefined : (...args: unknown[]) => call(key, args),
      },
    );
    objectsOfStubs.set(stub, object);
    return stub;
  }
}
