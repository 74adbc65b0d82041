import { endOfDay, type Start } from "../records/limits.ts";
import type { ServerSettings } from "../records/server-settings.ts";
import { type Refusal, refuse } from "../text/refusal.ts";
import { hasDeletedSince } from "./results.ts";
import { existingTables } from "./schema.ts";
import { settingsOf } from "./settings.ts";
import { sweepAfter, sweepBy } from "./sweep.ts";
import { untaggableAmong } from "./tags.ts";
import { UsageStore } from "./usage.ts";

export interface Terms {
  readonly tagged: readonly string[];
  /** Whom a classic game would ping. A lobby waits for its guests, so its pings are never held back. */
  readonly classicPings?: readonly string[];
  /** In rows. */
  readonly charge: number;
  /** Whether the game is refused when none of those tagged may be. */
  readonly needsFriend: boolean;
  /** The players of the series that the game would continue, and when they were last known to have their records. */
  readonly series?: { readonly people: readonly string[]; readonly since: number };
  /** When the Worker stops waiting, and so can no longer open the game. */
  readonly by: number;
}

export interface Admission {
  /** Those of the tagged people who may not be tagged. */
  readonly untaggable: readonly string[];
  readonly justPinged: readonly string[];
  /** A series belongs to all its players, so it does not go on without one of them, or their record. */
  readonly endsSeries: boolean;
  readonly settings: ServerSettings;
}

function anyHasDeleted(
  storage: DurableObjectStorage,
  { people, since }: NonNullable<Terms["series"]>,
): boolean {
  const sql = existingTables(storage);

  return sql !== undefined && people.some((person) => hasDeletedSince(sql, person, since));
}

/** Counts a start and its charge, once however often it is asked. A refusal costs nothing. */
export async function admit(
  storage: DurableObjectStorage,
  usage: UsageStore,
  start: Start,
  terms: Terms,
): Promise<Refusal | Admission> {
  const { tagged, classicPings = [], charge, needsFriend, series } = terms;
  const untaggable = untaggableAmong(storage, tagged);
  if (needsFriend && untaggable.length === tagged.length) return refuse("rematchWithNobody");
  // The alarm comes first, so that no start is ever stored without one.
  await sweepBy(storage, sweepAfter(endOfDay(start.at)));
  const settings = settingsOf(storage);
  const justPinged = usage.justPinged(start).filter((id) => classicPings.includes(id));
  const pinged = classicPings.filter((id) => !justPinged.includes(id) && !untaggable.includes(id));
  const endsSeries = untaggable.length > 0 || (series !== undefined && anyHasDeleted(storage, series));
  const refusal = await usage.count(start, { charge, pinged }, settings.starts);
  return refusal ?? { untaggable, justPinged, endsSeries, settings };
}
