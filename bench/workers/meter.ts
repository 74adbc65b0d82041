import { DurableObject } from "cloudflare:workers";
import {
  type Call,
  CONTROL_PATH,
  type Filling,
  type MeterRequest,
  type MeterStatus,
  type ObjectMode,
  type Usage,
  withoutBytes,
} from "../meter-protocol.ts";
import { clock, replaceClock } from "./clock.ts";
import { fillClub, fillDaily } from "./fill-club.ts";
import { spyOnStorage } from "./storage-spy.ts";

interface MeteredObject extends DurableObject<Env> {
  run(method: string, args: unknown[]): Promise<object>;
  fill(people: number, of: Filling): void;
}

type Env = Readonly<Record<string, DurableObjectNamespace<MeteredObject>>>;
type ObjectClass<T> = new (context: DurableObjectState, env: Env) => T;

interface Handler {
  fetch(request: Request, env: Env, context: ExecutionContext): Promise<Response>;
}

const MEMORY_LASTS = 10_000;
const SEED_BYTES = 32;

// Local workerd runs a Worker and all its objects in one isolate, so they share these.
const usage: Usage = { written: 0, read: 0, requests: 0, tablesDeleted: 0 };
const counts = { arrived: 0, answered: 0, busy: 0, seeds: 0, charge: 0 };
const alarms = new Map<string, { binding: string; name: string; time: number }>();
const recorded: Call[] = [];
let objects: ObjectMode = "real";

/** The clock stands still during such work, so none of the Worker's timeouts ever runs out. */
async function whileBusy<T>(work: () => Promise<T>): Promise<T> {
  counts.busy++;
  try {
    return await work();
  } finally {
    counts.busy--;
  }
}

replaceClock();

const realFetch = fetch.bind(globalThis);
globalThis.fetch = (input, init): Promise<Response> =>
  whileBusy(async () => {
    const response = await realFetch(input, init);
    return new Response(response.body && (await response.arrayBuffer()), response);
  });

// Games get the seeds 1, 2, 3 and so on, so that every run throws the same dice.
const random = crypto.getRandomValues.bind(crypto);
Object.defineProperty(crypto, "getRandomValues", {
  value(bytes: Uint8Array): Uint8Array {
    if (bytes.byteLength !== SEED_BYTES) return random(bytes);
    new DataView(bytes.buffer, bytes.byteOffset).setUint32(SEED_BYTES - 4, ++counts.seeds);
    return bytes;
  },
});

async function callObject(
  stub: DurableObjectStub<MeteredObject> | undefined,
  method: string,
  args: unknown[],
): Promise<unknown> {
  if (method === "admitStart") counts.charge = (args[1] as { charge: number }).charge;
  usage.requests++;
  return whileBusy(async () => stub?.run(method, args));
}

/** The same bindings, with every call to an object sent through `callObject`. */
function meteredEnv(env: Env, onAnswer?: (call: Call) => void): Env {
  const methodOf =
    (stub: DurableObjectStub<MeteredObject>, method: string) =>
    async (...args: unknown[]): Promise<unknown> => {
      const answer = await callObject(stub, method, args);
      onAnswer?.({ method, answer });
      return answer;
    };
  const namespace = (real: Env[string]): object => ({
    getByName: (name: string): object =>
      new Proxy({}, { get: (_, method: string) => methodOf(real.getByName(name), method) }),
  });
  return Object.fromEntries(
    Object.entries(env).map(([name, value]) => [name, typeof value === "string" ? value : namespace(value)]),
  ) as Env;
}

/** Holds an instance of the real class, and replaces it when Cloudflare would have. */
export function metered(Real: ObjectClass<object>, binding: string): ObjectClass<MeteredObject> {
  return class extends DurableObject<Env> {
    readonly #dropAlarm = this.ctx.storage.deleteAlarm.bind(this.ctx.storage);
    #real: object | undefined;
    #usedAt = 0;

    constructor(context: DurableObjectState, env: Env) {
      super(context, env);
      const { id, storage } = context;
      spyOnStorage(storage, {
        wrote: (rows) => void (usage.written += rows),
        read: (rows) => void (usage.read += rows),
        cleared: () => void (usage.tablesDeleted += Number(binding === "TABLES")),
        alarmSet(time: number | undefined): void {
          if (time === undefined) alarms.delete(String(id));
          else alarms.set(String(id), { binding, name: id.name ?? "", time });
        },
      });
    }

    async run(method: string, args: unknown[]): Promise<object> {
      if (!this.#real || objects === "forgetful" || clock.now - this.#usedAt >= MEMORY_LASTS)
        this.#real = new Real(this.ctx, meteredEnv(this.env));
      this.#usedAt = clock.now;
      const real = this.#real;
      if (method === "alarm") {
        // The runtime clears an alarm before it runs it, and that is not billed.
        alarms.delete(String(this.ctx.id));
        await this.#dropAlarm();
      }
      return Reflect.apply(Reflect.get(real, method) as () => object, real, args) as object;
    }

    fill(people: number, of: Filling): void {
      ({ games: fillClub, daily: fillDaily })[of](this.ctx.storage, people);
    }

    /** `setAlarm` needs a handler. The meter's clock is so far ahead that workerd never calls it. */
    override alarm(): void {}
  };
}

async function control(request: MeterRequest, env: Env): Promise<MeterStatus> {
  const { now, fire, fill, sent, takeCalls } = request;
  clock.now = now;
  objects = request.objects;
  if (fill) await env.CLUBS?.getByName(fill.club).fill(fill.people, fill.of);
  if (fire) {
    for (const timer of clock.timers.values()) if (timer.time <= now) timer.fire();
    const due = [...alarms.values()].filter(({ time }) => time <= now);
    await Promise.all(due.map(({ binding, name }) => callObject(env[binding]?.getByName(name), "alarm", [])));
  }
  do await scheduler.wait(1);
  while (counts.busy > 0 || counts.arrived < sent);

  const times = [...alarms.values(), ...clock.timers.values()].map(({ time }) => time);
  const { answered, charge } = counts;
  const calls = takeCalls ? recorded.splice(0) : undefined;
  return { usage, answered, charge, calls, next: times.length > 0 ? Math.min(...times) : undefined };
}

export function withMeter(real: Handler): Handler {
  return {
    async fetch(request: Request, env: Env, context: ExecutionContext): Promise<Response> {
      if (new URL(request.url).pathname === CONTROL_PATH)
        return new Response(
          JSON.stringify(await control(await request.json<MeterRequest>(), env), withoutBytes),
        );
      const record = (call: Call): void => {
        if (objects === "recorded") recorded.push(call);
      };
      if (request.method === "GET") return real.fetch(request, meteredEnv(env, record), context);
      const whole = new Request(request, { method: "POST", body: await request.arrayBuffer() });
      counts.arrived++;
      return real.fetch(whole, meteredEnv(env, record), context).finally(() => counts.answered++);
    },
  };
}
