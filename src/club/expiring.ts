import { endOfDay } from "../records/limits.ts";

// What is kept only for a while is stored under the midnight at which it expires, so the sweep reads nothing else.

const PREFIX = "until:";
const DATE_LENGTH = "2027-01-31".length;

export function expiringKey(midnight: number, name: string): string {
  return `${PREFIX}${new Date(midnight).toISOString().slice(0, DATE_LENGTH)}:${name}`;
}

export function expired<T>(kv: SyncKvStorage, now: number, limit: number): [string, T][] {
  return Array.from(kv.list<T>({ start: PREFIX, end: expiringKey(endOfDay(now), ""), limit }));
}

export function firstExpiry(kv: SyncKvStorage): number | undefined {
  // A list that is not read to its end keeps the database locked against a migration that drops a table.
  const first = Array.from(kv.list({ prefix: PREFIX, limit: 1 })).at(0);
  return first && Date.parse(first[0].slice(PREFIX.length, PREFIX.length + DATE_LENGTH));
}
