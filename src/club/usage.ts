import { endOfDay, type Start, STARTS_MATTER_FOR } from "../records/limits.ts";

const PREFIX = "usage:";
/** Earlier releases kept a key for each start. */
const OLD_PREFIX = "start:";

/** What one person has used of their limits. It is one key, so that a start writes one row. */
export interface Usage {
  /** The end of the day that the counts are for. */
  readonly until: number;
  /** The charges for the games started. */
  readonly rows: number;
  readonly tagsTurnedOn: number;
  readonly deletions: number;
  /** Those of the hour before this was written, whatever their day. */
  readonly starts: readonly (Start & { readonly charge?: number })[];
}

function unused(now: number): Usage {
  return { until: endOfDay(now), rows: 0, tagsTurnedOn: 0, deletions: 0, starts: [] };
}

/** Everyone's usage in one club. */
export class UsageStore {
  readonly #storage: DurableObjectStorage;
  #loaded?: Map<string, Usage>;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  of(person: string, now: number): Usage {
    const stored = this.#stored(person) ?? unused(now);
    const starts = stored.starts.filter(({ at }) => at > now - STARTS_MATTER_FOR);
    return { ...(now < stored.until ? stored : unused(now)), starts };
  }

  /** From oldest to newest. */
  startsLike({ person, channel }: Start): Start[] {
    return [...this.#all().values()]
      .flatMap(({ starts }) => starts)
      .filter((start) => start.person === person || start.channel === channel)
      .toSorted((a, b) => a.at - b.at);
  }

  async save(person: string, usage: Usage): Promise<void> {
    // Losing one of these in a crash lets one more game in, so no player waits for the disk.
    const unconfirmed = { allowUnconfirmed: true };
    const sweepAt = usage.until + STARTS_MATTER_FOR;
    const sweep = this.#isEmpty() ? this.#storage.setAlarm(sweepAt, unconfirmed) : undefined;
    this.#loaded?.set(person, usage);
    await Promise.all([sweep, this.#storage.put(PREFIX + person, usage, unconfirmed)]);
  }

  /** Forgets what no limit needs any more, and gives the time to look again. */
  sweep(now: number): number | undefined {
    const all = this.#all();
    let next: number | undefined;
    for (const [person, { until }] of all) {
      const expires = until + STARTS_MATTER_FOR;
      if (expires > now) {
        next = Math.min(expires, next ?? expires);
      } else {
        all.delete(person);
        this.#storage.kv.delete(PREFIX + person);
      }
    }
    return next;
  }

  /** Only a start needs everyone's usage. Anything else reads one key, however many people have played today. */
  #stored(person: string): Usage | undefined {
    if (this.#loaded) return this.#loaded.get(person);
    migrateStarts(this.#storage.kv);
    return this.#storage.kv.get<Usage>(PREFIX + person);
  }

  #isEmpty(): boolean {
    if (this.#loaded) return this.#loaded.size === 0;
    return [...this.#storage.kv.list({ prefix: PREFIX, limit: 1 })].length === 0;
  }

  #all(): Map<string, Usage> {
    this.#loaded ??= this.#load();
    return this.#loaded;
  }

  #load(): Map<string, Usage> {
    const { kv } = this.#storage;
    migrateStarts(kv);
    const entries = [...kv.list<Usage>({ prefix: PREFIX })];
    return new Map(entries.map(([key, usage]) => [key.slice(PREFIX.length), usage]));
  }
}

/** The old starts still count towards the start limits, and are charged nothing. Their sweep is already set. */
function migrateStarts(kv: SyncKvStorage): void {
  for (const [key, start] of Array.from(kv.list<Start>({ prefix: OLD_PREFIX }))) {
    const earlier = kv.get<Usage>(PREFIX + start.person)?.starts ?? [];
    kv.put<Usage>(PREFIX + start.person, { ...unused(start.at), starts: [...earlier, start] });
    kv.delete(key);
  }
}
