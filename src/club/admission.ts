import { type ServerSettings, settingsOf } from "../features/settings/settings.ts";
import { PING_AFTER } from "../table/flow/sequel.ts";
import { type Refusal, refuse } from "../text/refusal.ts";
import { DAY, MINUTE } from "../util.ts";
import { sweepAfter, sweepBy } from "./alarm.ts";
import { DAILY_CHARGE, endOfDay, overAllowance, overLimit, type Start, STARTS_MATTER_FOR } from "./limits.ts";
import { hasDeletedSince, isTaggable } from "./people.ts";
import { existingTables, expiringKey, upgrade } from "./schema.ts";

const PERSON = "person:";

/** Both fields are missing from starts that were stored before 2.0. */
interface ChargedStart extends Start {
  readonly charge?: number;
  /** Whom it pinged, where it was a classic game. */
  readonly pinged?: readonly string[];
}

/** What one person has used of their limits in a day. */
export interface Usage {
  /** The end of that day. */
  readonly until: number;
  /** The charges for the games started. */
  readonly rows: number;
  readonly tagsTurnedOn: number;
  readonly deletions: number;
  /** Those of the hour before this was written, whatever their day. */
  readonly starts: readonly ChargedStart[];
  /** Every table admitted in the day, for the sweep to wake. */
  readonly tables: readonly string[];
  /** The dailies that have been charged for, each as its club and day. */
  readonly dailies: readonly string[];
}

interface ChannelUsage {
  readonly starts: readonly Start[];
}

/** The usage of each person and channel in one club. A start reads and writes only its own two. */
export class UsageStore {
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  of(person: string, now: number): Usage {
    const unused: Usage = {
      until: endOfDay(now),
      rows: 0,
      tagsTurnedOn: 0,
      deletions: 0,
      starts: [],
      tables: [],
      dailies: [],
    };
    const stored = this.#latest<Usage>(PERSON + person, now) ?? unused;
    const starts = stored.starts.filter(({ at }) => at > now - STARTS_MATTER_FOR);
    return { ...(now < stored.until ? stored : unused), starts };
  }

  /** As it is stored, with whatever no longer counts and has yet to be swept. */
  storedOf(person: string, now: number): Usage[] {
    const keys = [now - DAY, now].map((time) => expiringKey(endOfDay(time), PERSON + person));
    return keys.flatMap((key) => this.#storage.kv.get<Usage>(key) ?? []);
  }

  async save(person: string, usage: Usage): Promise<void> {
    await this.#put(usage.until, PERSON + person, usage);
  }

  /** Those whom this person's other classic games have pinged lately. */
  justPinged({ person, table, at }: Start): string[] {
    return this.of(person, at)
      .starts.filter((earlier) => earlier.table !== table && at - earlier.at < PING_AFTER)
      .flatMap(({ pinged = [] }) => pinged);
  }

  /** Counts a start once, or says which limit it is over. */
  async count(
    start: Start,
    { charge, pinged }: Required<Omit<ChargedStart, keyof Start>>,
    startsAMinute: number | undefined,
  ): Promise<Refusal | undefined> {
    const { table, channel, person, at } = start;
    const usage = this.of(person, at);
    if (usage.starts.some((one) => one.table === table)) return undefined;
    const inChannel = this.#startsIn(channel, at);
    const earlier = [...usage.starts, ...inChannel.filter((one) => one.person !== person)];
    const refusal =
      overAllowance(usage.rows, charge, at) ??
      overLimit(
        earlier.toSorted((a, b) => a.at - b.at),
        start,
        startsAMinute,
      );
    if (refusal) return refusal;
    await Promise.all([
      this.save(person, {
        ...usage,
        rows: usage.rows + charge,
        starts: [...usage.starts, { ...start, charge, pinged }],
        tables: [...usage.tables, table],
      }),
      this.#saveChannel(channel, [...inChannel, start], at),
    ]);
    return undefined;
  }

  /** Charges for an attempt once, or says that the allowance is used up. */
  async countDaily(person: string, daily: string, now: number): Promise<Refusal | undefined> {
    const usage = this.of(person, now);
    if (usage.dailies.includes(daily)) return undefined;
    const refusal = overAllowance(usage.rows, DAILY_CHARGE, now);
    if (refusal) return refusal;
    await this.save(person, {
      ...usage,
      rows: usage.rows + DAILY_CHARGE,
      dailies: [...usage.dailies, daily],
    });
    return undefined;
  }

  /** The table is still woken, since an opening that seemed to fail may have been saved. */
  async uncount({ table, channel, person, at }: Start): Promise<void> {
    const usage = this.of(person, at);
    const start = usage.starts.find((one) => one.table === table);
    if (!start) return;
    const refund = endOfDay(start.at) === usage.until ? (start.charge ?? 0) : 0;
    const isOther = (one: Start): boolean => one.table !== table;
    await Promise.all([
      this.save(person, { ...usage, rows: usage.rows - refund, starts: usage.starts.filter(isOther) }),
      this.#saveChannel(channel, this.#startsIn(channel, at).filter(isOther), at),
    ]);
  }

  /** Before the sweep deletes a key, moves whatever in it still counts to today's. */
  carryOver(key: string, now: number): void {
    const person = key.split(PERSON)[1];
    if (person === undefined) return;
    const usage = this.of(person, now);
    const isUsed = usage.starts.length + usage.rows + usage.tagsTurnedOn + usage.deletions > 0;
    if (isUsed) this.#storage.kv.put(expiringKey(usage.until, PERSON + person), usage);
  }

  #startsIn(channel: string, now: number): Start[] {
    const starts = this.#latest<ChannelUsage>(`channel:${channel}`, now)?.starts ?? [];
    return starts.filter(({ at }) => at > now - MINUTE);
  }

  #saveChannel(channel: string, starts: readonly Start[], now: number): Promise<void> {
    return this.#put(endOfDay(now), `channel:${channel}`, { starts });
  }

  /** Today's, or else yesterday's, whose last starts count for a while after midnight. */
  #latest<T>(name: string, now: number): T | undefined {
    const { kv } = this.#storage;
    return kv.get<T>(expiringKey(endOfDay(now), name)) ?? kv.get<T>(expiringKey(endOfDay(now - DAY), name));
  }

  async #put(midnight: number, name: string, usage: Usage | ChannelUsage): Promise<void> {
    upgrade(this.#storage);
    // Losing one of these in a crash lets one more game in, so no player waits for the disk.
    return this.#storage.put(expiringKey(midnight, name), usage, { allowUnconfirmed: true });
  }
}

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

export function untaggableAmong(storage: DurableObjectStorage, people: readonly string[]): string[] {
  const sql = existingTables(storage);
  return sql ? people.filter((person) => !isTaggable(sql, person)) : [];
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

/**
 * The last minute's starts in one DM, by everyone in it. They are kept in memory alone, which costs no rows:
 * an object loses its memory only when it is idle or restarted, and each person's own limits are stored.
 */
export class DmChannel {
  #starts: Start[] = [];

  count(start: Start): Refusal | undefined {
    this.#starts = this.#starts.filter(({ at }) => at > start.at - MINUTE);
    if (this.#starts.some(({ table }) => table === start.table)) return undefined;
    const refusal = overLimit(this.#starts, start);
    if (!refusal) this.#starts.push(start);
    return refusal;
  }

  uncount(table: string): void {
    this.#starts = this.#starts.filter((start) => start.table !== table);
  }
}
