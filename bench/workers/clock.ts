interface Timer {
  readonly time: number;
  readonly fire: () => void;
  readonly keepAlive: ReturnType<typeof realSetTimeout>;
}

const HOUR = 3_600_000;
const realSetTimeout = setTimeout.bind(globalThis);
const realClearTimeout = clearTimeout.bind(globalThis);

export const clock = { now: 0, timers: new Map<number, Timer>() };
let lastId = 0;

function clearTimer(id: number): void {
  const timer = clock.timers.get(id);
  if (timer) realClearTimeout(timer.keepAlive);
  clock.timers.delete(id);
}

function setTimer(callback: () => void, delay: number = 0): number {
  const id = ++lastId;
  // workerd cancels a request that waits for nothing real.
  const keepAlive = realSetTimeout(() => undefined, HOUR);
  // Another request fires the timer. A promise takes the callback back to the request that set it.
  const time = clock.now + Math.max(0, delay);
  void new Promise<void>((fire) => clock.timers.set(id, { time, fire, keepAlive })).then(() => {
    clearTimer(id);
    callback();
  });
  return id;
}

/** Makes `Date` and `setTimeout` in this isolate follow `clock`. */
export function replaceClock(): void {
  Date.now = (): number => clock.now;
  globalThis.Date = new Proxy(Date, {
    construct: (real, args: unknown[]): object =>
      Reflect.construct(real, args.length > 0 ? args : [clock.now]),
  });
  Object.assign(globalThis, { setTimeout: setTimer, clearTimeout: clearTimer });
}
