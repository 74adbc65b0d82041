/** The item at an index that the caller knows is there. */
export function at<T>(list: readonly T[], index: number): T {
  const item = list.at(index);
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return item;
}

export function range(length: number): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < length; index++) indexes.push(index);
  return indexes;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Every item that shares the highest value, in the order given. */
export function highest<T>(items: readonly T[], value: (item: T) => number): T[] {
  let top = -Infinity;
  for (const item of items) top = Math.max(top, value(item));
  return items.filter((item) => value(item) === top);
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** In UTC, as `2027-01`. */
export function monthOf(time: number): string {
  return new Date(time).toISOString().slice(0, 7);
}

/** The soonest of the times that are set. */
export function earliest(...times: readonly (number | undefined)[]): number | undefined {
  const set = times.filter((time) => time !== undefined);
  return set.length > 0 ? Math.min(...set) : undefined;
}

/** Just after the next 00:00 UTC, when the free plan's quota is new and a write is surest to work. */
export function afterMidnight(time: number): number {
  return (Math.floor(time / DAY) + 1) * DAY + 10 * SECOND;
}

export function sleep(span: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, span));
}

/** The work's result, or nothing if it is not done by then. The work carries on. */
export async function until<T>(time: number, work: Promise<T>): Promise<T | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), Math.max(0, time - Date.now()));
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    if (timer !== undefined) clearTimeout(timer);
  }
}

/** Alarms run up to a minute late. One that is later still has been given up by the platform. */
export async function pendingAlarm(storage: { getAlarm(): Promise<number | null> }): Promise<number | null> {
  const alarm = await storage.getAlarm();
  return alarm !== null && alarm > Date.now() - MINUTE ? alarm : null;
}

/** One line of JSON. Callers pass ids and codes: never a token, a name or anything typed. */
export function log(event: "game" | "failure", facts: Readonly<Record<string, unknown>>): void {
  console.log(JSON.stringify({ event, ...facts }));
}

export function logError(during: string, error: unknown, table?: string): void {
  // A webhook's address holds its token, and a failed fetch can quote the address.
  const cause = String(error).replace(/\/webhooks\/\S+/g, "/webhooks/…");
  log("failure", { during, table, cause });
}
