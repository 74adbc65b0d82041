import type { ClockAnswer, ClockRequest } from "../clock-protocol.ts";

export interface PendingAlarm {
  readonly binding: "TABLES" | "CLUBS";
  readonly id: string;
  readonly time: number;
}

// Local workerd runs a Worker and all its objects in one isolate, so they share these.
const pending = new Map<string, PendingAlarm>();
let ahead = 0;
/** How many alarms are running. The clock does not move under them. */
let working = 0;

const realNow = Date.now;
Date.now = (): number => realNow() + ahead;

/** One object's alarm. The object sets it by the playground's clock, and workerd rings it by the real one. */
export class Alarm {
  readonly #id: string;
  readonly #storage: DurableObjectStorage;
  readonly #handler: () => Promise<void>;

  constructor(
    { id, storage }: DurableObjectState,
    binding: PendingAlarm["binding"],
    handler: () => Promise<void>,
  ) {
    this.#id = id.toString();
    this.#storage = storage;
    this.#handler = handler;
    const setAlarm = storage.setAlarm.bind(storage);
    const deleteAlarm = storage.deleteAlarm.bind(storage);
    const deleteAll = storage.deleteAll.bind(storage);
    storage.setAlarm = (time, options): Promise<void> => {
      pending.set(this.#id, { binding, id: this.#id, time: Number(time) });
      return setAlarm(Number(time) - ahead, options);
    };
    storage.getAlarm = (): Promise<number | null> => Promise.resolve(pending.get(this.#id)?.time ?? null);
    storage.deleteAlarm = (options): Promise<void> => {
      pending.delete(this.#id);
      return deleteAlarm(options);
    };
    storage.deleteAll = (options): Promise<void> => {
      pending.delete(this.#id);
      return deleteAll(options);
    };
  }

  async ring(): Promise<void> {
    pending.delete(this.#id);
    working++;
    try {
      await this.#handler();
    } finally {
      working--;
    }
  }

  /** After the clock has moved: rings if it is due, and otherwise moves the real alarm to match. */
  async catchUp(): Promise<void> {
    const time = pending.get(this.#id)?.time;
    if (time === undefined) return;
    if (time > Date.now()) return this.#storage.setAlarm(time);
    await this.#storage.deleteAlarm();
    await this.ring();
  }
}

async function workFinished(): Promise<void> {
  while (working > 0) await scheduler.wait(5);
}

export async function setClock(
  request: ClockRequest,
  catchUp: (alarm: PendingAlarm) => Promise<void>,
): Promise<ClockAnswer> {
  const inOrder = (): PendingAlarm[] => [...pending.values()].toSorted((a, b) => a.time - b.time);
  await workFinished();
  ahead = request.ahead;
  for (const alarm of inOrder()) if (request.last || alarm.time <= Date.now()) await catchUp(alarm);
  await workFinished();
  return { nextAlarm: inOrder()[0]?.time };
}
