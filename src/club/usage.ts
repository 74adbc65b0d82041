import { PING_AFTER } from "../flow/sequel.ts";
import { DAILY_CHARGE } from "../records/charge.ts";
import { endOfDay, overAllowance, overLimit, type Start, STARTS_MATTER_FOR } from "../records/limits.ts";
import type { Refusal } from "../text/refusal.ts";
import { highest } from "../util/lists.ts";
import { DAY, MINUTE } from "../util/time.ts";
import { expiringKey } from "./expiring.ts";
import { upgrade } from "./schema.ts";

const PERSON = "person:";
/** Where format 2 kept a person's usage. It counts until the sweep removes it. */
export const FORMAT_2_USAGE = "usage:";

interface ChargedStart extends Start {
  /** Format 2 did not keep it. */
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
  /** The clubs whose daily has been charged for. */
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
    const unused = {
      until: endOfDay(now),
      rows: 0,
      tagsTurnedOn: 0,
      deletions: 0,
      starts: [],
      tables: [],
      dailies: [],
    };
    const rows = [
      this.#latest<Usage>(PERSON + person, now),
      this.#storage.kv.get<Usage>(FORMAT_2_USAGE + person),
    ];
    const [stored = unused] = highest(
      rows.filter((row) => row !== undefined),
      ({ until }) => until,
    );
    const starts = stored.starts.filter(({ at }) => at > now - STARTS_MATTER_FOR);
    return { ...unused, ...(now < stored.until && stored), starts };
  }

  /** As it is stored, with whatever no longer counts and has yet to be swept. */
  storedOf(person: string, now: number): Usage[] {
    const keys = [now - DAY, now].map((time) => expiringKey(endOfDay(time), PERSON + person));
    return [FORMAT_2_USAGE + person, ...keys].flatMap((key) => this.#storage.kv.get<Usage>(key) ?? []);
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

  /** Charges for today's attempt in a club once, or says that the allowance is used up. */
  async countDaily(person: string, club: string, now: number): Promise<Refusal | undefined> {
    const usage = this.of(person, now);
    if (usage.dailies.includes(club)) return undefined;
    const refusal = overAllowance(usage.rows, DAILY_CHARGE, now);
    if (refusal) return refusal;
    await this.save(person, { ...usage, rows: usage.rows + DAILY_CHARGE, dailies: [...usage.dailies, club] });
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
    const person = new RegExp(`(?:${PERSON}|${FORMAT_2_USAGE})(.+)`).exec(key)?.[1];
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
