import type { Env } from "../env.ts";
import { dailySweepDue } from "../features/daily/attempts.ts";
import { sweepListings } from "../features/games/queries.ts";
import { hasSettings } from "../features/settings/settings.ts";
import { KEPT_FOR } from "../table/flow/game.ts";
import { DAY, earliest, HOUR, logError, MINUTE, pendingAlarm, SECOND, until } from "../util.ts";
import { UsageStore } from "./admission.ts";
import { AFTER_MIDNIGHT, sweepAfter, sweepBy } from "./alarm.ts";
import { endOfDay } from "./limits.ts";
import { MIGRATIONS } from "./migrations.ts";
import { hasDeletions, sweepDeletions } from "./people.ts";
import {
  dmKeptUntil,
  eraseRecords,
  expired,
  expiringKey,
  firstExpiry,
  formatOf,
  hasTables,
  upgrade,
} from "./schema.ts";
import { readRecords } from "./transaction.ts";

// An alarm that rings while the day's quota is spent cannot be set again, and is lost. So a club sweeps just after
// 00:00 UTC, when the quota is new, and wakes its tables in case they have lost theirs.

/** Each is a subrequest, and the free plan allows an alarm 50. */
const WAKES_AT_ONCE = 40;
const KEYS_AT_ONCE = 500;
const TIME_TO_WAKE = 10 * SECOND;
/** No running game's alarm is this far off, so one that is can only be a deletion. */
const LONGEST_RUNNING_WAIT = KEPT_FOR / 2;
const RETRY_AFTER = 10 * MINUTE;
/** Earlier releases kept a day's limits under these. Nothing reads them, but they hold people's ids. */
const EARLIER_PREFIXES = ["start:", "usage:"];

/** Any expiring value may name tables. They are woken before it goes. */
interface Watched {
  readonly tables?: readonly string[];
}

/** A failed sweep is tried again while the day's quota is still new. */
export function retryTime(now: number): number {
  return now % DAY < HOUR ? now + RETRY_AFTER : sweepAfter(now);
}

function eraseEarlierLimits(kv: SyncKvStorage): void {
  const found = EARLIER_PREFIXES.flatMap((prefix) => Array.from(kv.list({ prefix })));
  for (const [key] of found) kv.delete(key);
}

function isWorthKeeping(storage: DurableObjectStorage): boolean {
  return hasTables(storage) || hasSettings(storage);
}

function isIdleDm(storage: DurableObjectStorage, now: number): boolean {
  return (dmKeptUntil(storage.kv) ?? Infinity) <= now && hasTables(storage);
}

/** When a daily closes, or an idle DM is to be forgotten. */
function recordsDue(storage: DurableObjectStorage, now: number): number | undefined {
  if (formatOf(storage) !== MIGRATIONS.length || !hasTables(storage)) return undefined;
  return earliest(dailySweepDue(storage.sql), isIdleDm(storage, now) ? undefined : dmKeptUntil(storage.kv));
}

function nextBatch(kv: SyncKvStorage, now: number): { keys: string[]; tables: string[] } {
  const keys: string[] = [];
  const tables: string[] = [];
  for (const [key, value] of expired<Watched>(kv, now, KEYS_AT_ONCE)) {
    keys.push(key);
    tables.push(...(value.tables ?? []));
    if (tables.length >= WAKES_AT_ONCE) break;
  }
  return { keys, tables };
}

/** Gives the midnight at which to wake the table again, or nothing if it is gone. */
async function wake({ TABLES }: Env, table: string, now: number): Promise<number | undefined> {
  const ask = async (): Promise<{ alarm?: number }> => ({ alarm: await TABLES.getByName(table).wake() });
  try {
    const answer = await until(now + TIME_TO_WAKE, ask());
    if (!answer) throw new Error("The table was slow");
    if (answer.alarm === undefined) return undefined;
    if (answer.alarm > now + LONGEST_RUNNING_WAIT) return sweepAfter(answer.alarm) - AFTER_MIDNIGHT;
  } catch (error) {
    logError("wake", error, table);
  }
  // A press can move a running game's alarm on any day, so it is woken every night.
  return endOfDay(now);
}

/** Deletes a batch of what has expired, and sets the alarm for the next. A club with nothing left costs no storage. */
export async function sweep(storage: DurableObjectStorage, env: Env, now: number): Promise<void> {
  const { kv } = storage;
  if (formatOf(storage) > 0) upgrade(storage);
  const listingsDue = sweepListings(kv, now);
  if (isIdleDm(storage, now)) {
    // A deletion or a slow game can outlast an idle DM's records.
    if ((sweepDeletions(storage.sql, now) ?? listingsDue) === undefined) return storage.deleteAll();
    eraseRecords(storage.sql);
  }
  eraseEarlierLimits(kv);
  const { keys, tables } = nextBatch(kv, now);
  const woken = await Promise.all(tables.slice(0, WAKES_AT_ONCE).map((table) => wake(env, table, now)));
  const midnights = tables.map((_, index) => (index < woken.length ? woken[index] : endOfDay(now - DAY)));

  const usage = new UsageStore(storage);
  storage.transactionSync(() => {
    for (const key of keys) {
      usage.carryOver(key, now);
      kv.delete(key);
    }
    // Tables that are due together share a row.
    for (const midnight of new Set(midnights.filter((one) => one !== undefined))) {
      kv.put<Watched>(expiringKey(midnight, `tables:${crypto.randomUUID()}`), {
        tables: tables.filter((_, index) => midnights[index] === midnight),
      });
    }
  });

  const expiry = firstExpiry(kv);
  if (expiry !== undefined) upgrade(storage);
  if ((expiry ?? Infinity) <= now) return storage.setAlarm(Date.now() + 1);
  const deletionsDue = readRecords(storage, (sql) => sql && sweepDeletions(sql, now));
  const nightly = earliest(expiry, deletionsDue, listingsDue);
  const next = earliest(nightly && sweepAfter(nightly), recordsDue(storage, now));
  if (next !== undefined) return storage.setAlarm(next);
  if (!isWorthKeeping(storage)) await storage.deleteAll();
}

/** Sees to it that whatever is stored will be swept. It writes nothing when that is so already. */
export async function mendAlarm(storage: DurableObjectStorage, now: number): Promise<void> {
  const { kv, sql } = storage;
  const alarm = await pendingAlarm(storage);
  const tonight = sweepAfter(now);
  if (alarm !== null && alarm <= tonight) return;
  const expiry = firstExpiry(kv);
  const mustLookTonight =
    alarm === null &&
    (isIdleDm(storage, now) ||
      (hasTables(storage) && hasDeletions(sql)) ||
      (formatOf(storage) > 0 && !isWorthKeeping(storage)));
  const due = earliest(
    expiry && sweepAfter(expiry),
    mustLookTonight ? tonight : undefined,
    alarm === null ? recordsDue(storage, now) : undefined,
  );
  // What is overdue need not wait for midnight: if this write works, the quota is not spent.
  if (due !== undefined) await sweepBy(storage, Math.max(due, now + 1));
}
