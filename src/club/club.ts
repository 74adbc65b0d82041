import { DurableObject } from "cloudflare:workers";
import {
  actorOf,
  type Command,
  type Interaction,
  mostBytesFor,
  type Press,
  readerLanguage,
} from "../discord/interaction.ts";
import type { Message } from "../discord/message.ts";
import type { Reply } from "../discord/reply.ts";
import type { Env } from "../env.ts";
import { sendBackup } from "../features/backup/command.ts";
import type { Attachment } from "../features/backup/download.ts";
import { type BackupSummary, type ManagerRequest, RecordsRequests } from "../features/backup/requests.ts";
import { releaseRecap, resumeAttempt } from "../features/daily/attempts.ts";
import { type DailyAnswer, type DailyOpening, DailyRequests } from "../features/daily/requests.ts";
import type { DailyButton } from "../features/daily/view.ts";
import { gamesOf, listGame } from "../features/games/queries.ts";
import { gamesReply } from "../features/games/view.ts";
import { type PanelPress, type Picks, RecentPicks } from "../features/play/picks.ts";
import { erase, hasRecord, limitsUsed, personalData } from "../features/privacy/queries.ts";
import { downloadReply, type Heading } from "../features/privacy/view.ts";
import { record } from "../features/records/queries.ts";
import { recordsReply, type RecordsView } from "../features/records/replies.ts";
import type { Result } from "../features/records/result.ts";
import {
  changeSettings,
  type ServerSettings,
  settingsOf,
  type TypedSettings,
} from "../features/settings/settings.ts";
import type { StorageState } from "../status.ts";
import type { Remark } from "../table/flow/game.ts";
import type { Listing } from "../table/flow/listing.ts";
import { catalogueOf } from "../text/languages.ts";
import { isRefusal, type Refusal, refuse } from "../text/refusal.ts";
import { logError, MINUTE, SECOND } from "../util.ts";
import { type Admission, admit, DmChannel, type Terms, untaggableAmong, UsageStore } from "./admission.ts";
import { sweepAfter, sweepBy } from "./alarm.ts";
import { clubOfDms, endOfDay, secondsLeftInDay, type Start } from "./limits.ts";
import { allowTags } from "./people.ts";
import { dmKeptUntil, formatOf, hasTables, keepDm, openTables } from "./schema.ts";
import { mendAlarm, retryTime, sweep } from "./sweep.ts";
import { readRecords, rowsWrittenBy, writeRecords } from "./transaction.ts";

/** Remembers for a minute that the quota was found spent. It is kept in memory, as nothing can be written then. */
class QuotaNotice {
  #timer?: ReturnType<typeof setTimeout>;

  get isRaised(): boolean {
    return this.#timer !== undefined;
  }

  raise(now: number): void {
    if (this.#timer !== undefined) clearTimeout(this.#timer);
    // The timer also keeps the object in memory, which it would leave after ten idle seconds.
    this.#timer = setTimeout(
      () => (this.#timer = undefined),
      Math.min(MINUTE, secondsLeftInDay(now) * SECOND),
    );
  }
}

/** Each privacy choice writes a row, so a person's are counted by the day. */
const CHOICES_A_DAY = 10;

/**
 * One server: who may start a game, and its records. A person's DMs have one between them, for that person's
 * limits, and each DM has one for the channel's limit and its records.
 *
 * During a deploy, a Worker and a club may be of different releases. So a method gets a new name when its arguments or
 * its answer change: the other release's call then fails, and is never misread.
 */
export class Club extends DurableObject<Env> {
  readonly #usage = new UsageStore(this.ctx.storage);
  readonly #records = new RecordsRequests(this.ctx.storage, this.#usage, this.env);
  readonly #daily = new DailyRequests(this.ctx.storage, this.env);
  readonly #dm = new DmChannel();
  readonly #recentPicks = new RecentPicks();
  readonly #quotaNotice = new QuotaNotice();

  admitStart(wanted: Omit<Start, "at">, terms: Terms): Promise<Refusal | Admission> {
    if (Date.now() > terms.by) return Promise.resolve(refuse("slowToStart"));
    return this.#answer((storage, now) => admit(storage, this.#usage, { ...wanted, at: now }, terms));
  }

  /** Takes back the start and the charge of a game that never opened. */
  withdraw(start: Omit<Start, "at">): Promise<void> {
    return this.#answer((_, now) => this.#usage.uncount({ ...start, at: now }));
  }

  readSettings(): Promise<ServerSettings> {
    return this.#answer(settingsOf);
  }

  saveSettings(typed: TypedSettings, isDm: boolean = false): Promise<ServerSettings | Refusal> {
    return this.#answer(async (storage, now) => {
      const settings = changeSettings(storage, typed, now);
      if (isDm && !isRefusal(settings)) {
        writeRecords(storage, () => keepDm(storage.kv, now));
        await sweepBy(storage, dmKeptUntil(storage.kv) ?? now);
      }
      return settings;
    });
  }

  pickOnPanel(press: PanelPress, change: Partial<Picks>): Partial<Picks> {
    return this.#recentPicks.pick(press, change);
  }

  startFromPanel(press: PanelPress): Partial<Picks> | undefined {
    return this.#recentPicks.start(press);
  }

  countInDm(start: Omit<Start, "at">): Refusal | undefined {
    return this.#dm.count({ ...start, at: Date.now() });
  }

  uncountInDm(table: string): void {
    this.#dm.uncount(table);
  }

  recordResult(result: Result): Promise<Remark | undefined> {
    return this.#answer(async (storage) => {
      const remark = writeRecords(storage, (sql, now) => {
        if (result.isInDm) keepDm(storage.kv, now);
        return record(sql, result, now);
      });
      // A DM that remembers an old deletion may have its alarm set for later than this.
      const forgetAt = dmKeptUntil(storage.kv);
      if (forgetAt !== undefined) await sweepBy(storage, forgetAt);
      return remark;
    });
  }

  showRecords(view: RecordsView, command: Command): Promise<Reply> {
    return this.#answer((storage) =>
      readRecords(storage, (sql) => recordsReply(sql, view, command, settingsOf(storage))),
    );
  }

  listGame(table: string, listing?: Listing): Promise<void> {
    return this.#answer((storage) => listGame(storage, table, listing));
  }

  async showGames(command: Command): Promise<Reply> {
    const asker = { person: actorOf(command).id, guild: command.guild_id };
    const games = await gamesOf(this.ctx.storage.kv, this.env, asker.person);
    const daily = readRecords(this.ctx.storage, (sql, now) => sql && resumeAttempt(sql, asker.person, now));
    return gamesReply(games, daily, asker, Date.now(), catalogueOf(readerLanguage(command)));
  }

  /** An attempt in a DM is charged to the club of that person's DMs. */
  openDaily(interaction: Interaction): Promise<DailyOpening> {
    const person = actorOf(interaction).id;
    const charge = async (day: string): Promise<Refusal | undefined> => {
      const payer = interaction.guild_id ? this : this.env.CLUBS.getByName(clubOfDms(person));
      return payer.chargeDaily(person, `${this.ctx.id.toString()} ${day}`);
    };
    return this.#answer(() => this.#daily.open(interaction, charge));
  }

  chargeDaily(person: string, daily: string): Promise<Refusal | undefined> {
    return this.#answer(async (storage, now) => {
      await sweepBy(storage, sweepAfter(endOfDay(now)));
      return this.#usage.countDaily(person, daily, now);
    });
  }

  pressInDaily(press: Press, button: DailyButton): Promise<DailyAnswer> {
    return this.#answer(() => this.#daily.press(press, button));
  }

  confirmShare(press: Press, day: string): Promise<Message | undefined> {
    return this.#answer(() => this.#daily.confirmShare(press, day));
  }

  cancelShare(press: Press): void {
    this.#daily.cancelShare(press);
  }

  cancelRecap(interaction: Interaction): Promise<void> {
    return this.#answer((storage) => writeRecords(storage, (sql) => releaseRecap(sql, interaction.id)));
  }

  holdsRecordOf(person: string): boolean {
    return readRecords(this.ctx.storage, (sql, now) => sql !== undefined && hasRecord(sql, person, now));
  }

  limitsUsedBy(person: string): object[] {
    return this.#usage.storedOf(person, Date.now()).map(limitsUsed);
  }

  /** In a DM, most of the person's limits are kept by another club. */
  showPersonalData(interaction: Interaction, heading: Heading, limitsElsewhere: object[] = []): Reply {
    const data = readRecords(this.ctx.storage, (sql, now) => sql && personalData(sql, heading.person, now));
    return downloadReply(
      heading,
      { ...data, limitsUsed: [...limitsElsewhere, ...this.limitsUsedBy(heading.person)] },
      Date.now(),
      catalogueOf(readerLanguage(interaction)),
    );
  }

  isTaggable(person: string): Promise<boolean> {
    return this.#answer((storage) => untaggableAmong(storage, [person]).length === 0);
  }

  /** Turning tags off always works. Only turning them on is limited, which is enough to limit both. */
  allowTags(person: string, allowed: boolean): Promise<Refusal | undefined> {
    return this.#answer(async (storage, now) => {
      const wasAllowed = untaggableAmong(storage, [person]).length === 0;
      if (allowed === wasAllowed) return undefined;
      const usage = this.#usage.of(person, now);
      if (allowed && usage.tagsTurnedOn >= CHOICES_A_DAY) {
        return refuse("tagSwitchLimit", CHOICES_A_DAY, secondsLeftInDay(now));
      }
      allowTags(openTables(storage), person, allowed);
      if (allowed) await this.#usage.save(person, { ...usage, tagsTurnedOn: usage.tagsTurnedOn + 1 });
      return undefined;
    });
  }

  /**
   * Always works, whatever is left of the allowance that it is charged to. It is noted even where there is no record,
   * since a backup or a running game may hold one. After many in a day, one deletion covers the rest of the day.
   */
  deleteRecord(person: string, place: "server" | "dm" | "by id"): Promise<void> {
    return this.#answer(async (storage, now) => {
      // Anyone can give any id, which must not make a club.
      if (place === "by id" && !hasTables(storage)) return;
      const usage = this.#usage.of(person, now);
      const isCounted = usage.deletions < CHOICES_A_DAY;
      const rows = writeRecords(storage, (sql) => {
        if (place === "dm" && dmKeptUntil(storage.kv) === undefined) keepDm(storage.kv, now);
        return rowsWrittenBy(sql, () => erase(sql, person, isCounted ? now : usage.until - 1, now));
      });
      if (rows > 0)
        await this.#usage.save(person, { ...usage, rows: usage.rows + rows, deletions: usage.deletions + 1 });
    });
  }

  async sendBackup(press: Press, request: ManagerRequest): Promise<Reply> {
    return sendBackup(
      press,
      this.env,
      await this.#answer(() => this.#records.backUp(request, mostBytesFor(press))),
    );
  }

  offerBackup(request: ManagerRequest, file: Attachment): Promise<BackupSummary | Refusal> {
    return this.#answer(() => this.#records.offerRestore(request, file));
  }

  restoreBackup(request: ManagerRequest, offer: string): Promise<Refusal | undefined> {
    return this.#answer(() => this.#records.restore(request, offer));
  }

  eraseRecords(request: ManagerRequest): Promise<Refusal | undefined> {
    return this.#answer(() => this.#records.eraseAll(request));
  }

  removeRecord(request: ManagerRequest, person: string): Promise<Refusal | undefined> {
    return this.#answer(() => this.#records.remove(request, person));
  }

  /** For the status page. It writes nothing, and throws if storage cannot be read. */
  storageState(sawQuotaSpent: boolean): StorageState {
    if (sawQuotaSpent) this.#quotaNotice.raise(Date.now());
    formatOf(this.ctx.storage);
    return this.#quotaNotice.isRaised ? "quota spent" : "working";
  }

  override async alarm(): Promise<void> {
    try {
      await sweep(this.ctx.storage, this.env, Date.now());
    } catch (error) {
      logError("sweep", error);
      await this.ctx.storage.setAlarm(retryTime(Date.now()));
    }
  }

  /** Does a call's work and then mends the alarm. If that fails the answer stands, and the next call tries again. */
  async #answer<T>(work: (storage: DurableObjectStorage, now: number) => T | Promise<T>): Promise<T> {
    const now = Date.now();
    const answer = await work(this.ctx.storage, now);
    await mendAlarm(this.ctx.storage, now).catch((error: unknown) => logError("mend", error));
    return answer;
  }
}
