import type { DurableObject } from "cloudflare:workers";
import { type Batch, CONTROL_PATH, type MeterRequest, type MeterTotals } from "../meter-protocol.ts";
import { replaceClock, useSequentialSeeds } from "./clock-and-seeds.ts";
import { spyOnStorage } from "./storage-spy.ts";

interface MeteredObject extends DurableObject<unknown> {
  fireAlarm(): Promise<void>;
  callEach(batch: Batch): Promise<void>;
}
type Env = Readonly<Record<string, DurableObjectNamespace<MeteredObject>>>;
type ObjectClass<T> = new (context: DurableObjectState, env: Env) => T;

interface Handler {
  fetch(request: Request, env: Env, context: ExecutionContext): Promise<Response>;
}

// Local workerd runs a Worker and all its objects in one isolate, so they share these.
const rows: Record<string, number> = {};
const cleared: Record<string, number> = {};
const totals = { rowsRead: 0, alarms: 0 };
const alarms = new Map<string, { binding: string; name?: string; time: number }>();
let now = 0;
let unfinished = 0;

replaceClock(() => now);
useSequentialSeeds();

function countUnfinished(context: ExecutionContext | DurableObjectState): void {
  const waitUntil = context.waitUntil.bind(context);
  context.waitUntil = (work: Promise<unknown>): void => {
    unfinished++;
    waitUntil(work.finally(() => unfinished--));
  };
}

export function metered(
  Real: ObjectClass<DurableObject<unknown>>,
  className: string,
  binding: string,
): ObjectClass<MeteredObject> {
  return class extends Real {
    readonly #dropAlarm: () => Promise<void>;

    constructor(context: DurableObjectState, env: Env) {
      const { storage, id } = context;
      const dropAlarm = storage.deleteAlarm.bind(storage);
      countUnfinished(context);
      spyOnStorage(storage, {
        wrote(count: number): void {
          rows[className] = (rows[className] ?? 0) + count;
        },
        read(count: number): void {
          totals.rowsRead += count;
        },
        alarmSet(time: number | undefined): void {
          if (time === undefined) alarms.delete(id.toString());
          else alarms.set(id.toString(), { binding, name: id.name, time });
        },
        cleared(): void {
          cleared[className] = (cleared[className] ?? 0) + 1;
        },
      });
      super(context, env);
      this.#dropAlarm = dropAlarm;
    }

    /** Clears the alarm and then runs it, as the runtime does. Clearing it is not counted as a write. */
    async fireAlarm(): Promise<void> {
      totals.alarms++;
      alarms.delete(this.ctx.id.toString());
      await this.#dropAlarm();
      await this.alarm?.();
    }

    async callEach({ method, inputs, isCold }: Batch): Promise<void> {
      const object = isCold ? new Real(this.ctx, this.env as Env) : this;
      const real: unknown = Reflect.get(object, method);
      if (typeof real !== "function") throw new TypeError(`${className} has no method ${method}`);
      for (const input of inputs) await Reflect.apply(real, object, input);
    }
  };
}

async function handleMeterRequest(control: MeterRequest, env: Env): Promise<MeterTotals> {
  now = control.now;
  const { batch } = control;
  if (batch) await env[batch.binding]?.getByName(batch.name).callEach(batch);
  const due = [...alarms].filter(([, { time }]) => time <= now).slice(0, control.maxAlarms);
  await Promise.all(
    due.map(async ([id, { binding, name }]) => {
      const objects = env[binding];
      await objects
        ?.get(name === undefined ? objects.idFromString(id) : objects.idFromName(name))
        .fireAlarm();
    }),
  );
  while (unfinished > 0) await scheduler.wait(5);
  const times = Array.from(alarms.values(), ({ time }) => time);
  return { rows, cleared, ...totals, nextAlarm: times.length > 0 ? Math.min(...times) : undefined };
}

export function withMeterRoute(real: Handler): Handler {
  return {
    async fetch(request: Request, env: Env, context: ExecutionContext): Promise<Response> {
      if (new URL(request.url).pathname === CONTROL_PATH)
        return Response.json(await handleMeterRequest(await request.json<MeterRequest>(), env));
      countUnfinished(context);
      return real.fetch(request, env, context);
    },
  };
}
