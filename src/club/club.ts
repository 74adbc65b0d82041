import { DurableObject } from "cloudflare:workers";
import { MODES, type RankedMode } from "../engine/rules.ts";
import type { Env } from "../env.ts";
import type { Remark } from "../flow/table-game.ts";
import type { Champions, Period, Rank, Stats } from "../records/figures.ts";
import { endOfDay, overAllowance, overLimit, secondsLeftInDay, type Start } from "../records/limits.ts";
import type { Result } from "../records/result.ts";
import type { ServerSettings, SettingsChange } from "../records/server-settings.ts";
import { type Refusal, refuse } from "../text/refusal.ts";
import { logError } from "../util/log.ts";
import type { StorageState } from "../util/status.ts";
import { DAY, earliest } from "../util/time.ts";
import { careersOf } from "./careers.ts";
import { DmChannel } from "./dm-channel.ts";
import { Leaderboards } from "./leaderboards.ts";
import { monthLeaders } from "./month-leaders.ts";
import { QuotaNotice } from "./quota-notice.ts";
import { erase, record, sweepDeletions } from "./results.ts";
import { headToHead } from "./rivals.ts";
import { formatOf, migrate } from "./schema.ts";
import { changeSettings, hasSettings, settingsOf } from "./settings.ts";
import { allowTags, isTaggable } from "./tags.ts";
import { latestParties, mostTitles } from "./titles.ts";
import { UsageStore } from "./usage.ts";

/** Each privacy choice writes a row, so a person's are counted by the day. */
const CHOICES_A_DAY = 10;

export interface Terms {
  readonly tagged: readonly string[];
  /** In rows. */
  readonly charge: number;
  /** Whether the game is refused when none of those tagged may be. */
  readonly needsFriend: boolean;
  /** When the Worker stops waiting, and so can no longer open the game. */
  readonly by: number;
}

export interface Admission {
  /** Those of the tagged people who may not be tagged. */
  readonly untaggable: readonly string[];
  readonly settings: ServerSettings;
}

/**
 * One server: who may start a game, and its records. A person's DMs have one between them, for that person's
 * limits, and each DM has one for the channel's limit.
 */
export class Club extends DurableObject<Env> {
  readonly #usage = new UsageStore(this.ctx.storage);
  readonly #dm = new DmChannel();
  readonly #quotaNotice = new QuotaNotice();

  /** Counts a start and its charge, once however often it is asked. A refusal writes nothing. */
  async admit(
    wanted: Omit<Start, "at">,
    { tagged, charge, needsFriend, by }: Terms,
  ): Promise<Refusal | Admission> {
    const start = { ...wanted, at: Date.now() };
    if (start.at > by) return refuse("slowToStart");
    const untaggable = tagged.filter((person) => !this.isTaggable(person));
    if (needsFriend && untaggable.length === tagged.length) return refuse("rematchWithNobody");
    const settings = this.settings();
    const usage = this.#usage.of(start.person, start.at);
    if (!usage.starts.some(({ table }) => table === start.table)) {
      const refusal =
        overAllowance(usage.rows, charge, start.at) ??
        overLimit(this.#usage.startsLike(start), start, settings.starts);
      if (refusal) return refusal;
      await this.#usage.save(start.person, {
        ...usage,
        rows: usage.rows + charge,
        starts: [...usage.starts, { ...start, charge }],
      });
    }
    return { untaggable, settings };
  }

  /** Takes back the start and the charge of a game that never opened. */
  async withdraw({ table, person }: Omit<Start, "at">): Promise<void> {
    const usage = this.#usage.of(person, Date.now());
    const start = usage.starts.find((one) => one.table === table);
    if (!start) return;
    const refund = endOfDay(start.at) === usage.until ? (start.charge ?? 0) : 0;
    await this.#usage.save(person, {
      ...usage,
      rows: usage.rows - refund,
      starts: usage.starts.filter((one) => one !== start),
    });
  }

  settings(): ServerSettings {
    return settingsOf(this.ctx.storage);
  }

  changeSettings(change: SettingsChange): ServerSettings | Refusal {
    return changeSettings(this.ctx.storage, change, Date.now());
  }

  countInDm(start: Omit<Start, "at">): Refusal | undefined {
    return this.#dm.count({ ...start, at: Date.now() });
  }

  uncountInDm(table: string): void {
    this.#dm.uncount(table);
  }

  record(result: Result): Remark | undefined {
    const sql = this.#sql();
    return this.ctx.storage.transactionSync(() => record(sql, result, Date.now()));
  }

  stats(person: string, asker: string): Stats {
    const sql = this.#sql();
    return { careers: careersOf(sql, person), againstAsker: headToHead(sql, person, asker) };
  }

  leaderboard(game: string | undefined, period: Period): Record<RankedMode, Rank[]> {
    const sql = this.#sql();
    const top = (mode: RankedMode): Rank[] =>
      Leaderboards.use(sql, mode, Date.now(), (boards) => boards.topTen(game, period));
    return this.ctx.storage.transactionSync(() => ({ classic: top("classic"), live: top("live") }));
  }

  champions(): Champions {
    const sql = this.#sql();
    return this.ctx.storage.transactionSync(() => {
      for (const mode of MODES) Leaderboards.closeMonth(sql, mode, Date.now());
      return { parties: latestParties(sql), holders: mostTitles(sql), months: monthLeaders(sql) };
    });
  }

  isTaggable(person: string): boolean {
    return formatOf(this.ctx.storage) === 0 || isTaggable(this.#sql(), person);
  }

  /** Turning tags off always works. Only turning them on is limited, which is enough to limit both. */
  async allowTags(person: string, allowed: boolean): Promise<Refusal | undefined> {
    if (allowed === this.isTaggable(person)) return undefined;
    const now = Date.now();
    const usage = this.#usage.of(person, now);
    if (allowed && usage.tagsTurnedOn >= CHOICES_A_DAY) {
      return refuse("tagSwitchLimit", CHOICES_A_DAY, secondsLeftInDay(now));
    }
    allowTags(this.#sql(), person, allowed);
    if (allowed) await this.#usage.save(person, { ...usage, tagsTurnedOn: usage.tagsTurnedOn + 1 });
    return undefined;
  }

  /** Always works. After many in a day, one deletion covers the rest of the day, so the next writes nothing. */
  async erase(person: string): Promise<void> {
    const sql = this.#sql();
    const now = Date.now();
    const usage = this.#usage.of(person, now);
    const isCounted = usage.deletions < CHOICES_A_DAY;
    this.ctx.storage.transactionSync(() => erase(sql, person, isCounted ? now : usage.until - 1, now));
    // This also sees to it that a sweep is due.
    if (isCounted) await this.#usage.save(person, { ...usage, deletions: usage.deletions + 1 });
  }

  /** For the status page. It writes nothing, and throws if storage cannot be read. */
  storageState(sawQuotaSpent: boolean): StorageState {
    if (sawQuotaSpent) this.#quotaNotice.raise(Date.now());
    formatOf(this.ctx.storage);
    return this.#quotaNotice.isRaised ? "quota spent" : "working";
  }

  override async alarm(): Promise<void> {
    try {
      await this.#sweep();
    } catch (error) {
      logError("sweep", error);
      await this.ctx.storage.setAlarm(Date.now() + DAY);
    }
  }

  /** Removes what is kept only for a while. A club with nothing left costs no storage. */
  #sweep(): Promise<void> {
    const { storage } = this.ctx;
    const now = Date.now();
    const hasRecords = formatOf(storage) > 0;
    const deletions = hasRecords ? sweepDeletions(this.#sql(), now) : undefined;
    const next = earliest(this.#usage.sweep(now), deletions);
    if (next !== undefined) return storage.setAlarm(next);
    return hasRecords || hasSettings(storage) ? Promise.resolve() : storage.deleteAll();
  }

  /** Tables are made on first use, so a server that only ever plays the house has none. */
  #sql(): SqlStorage {
    migrate(this.ctx.storage);
    return this.ctx.storage.sql;
  }
}
