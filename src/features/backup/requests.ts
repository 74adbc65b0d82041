import { UsageStore } from "../../club/admission.ts";
import { DAILY_ALLOWANCE, endOfDay, secondsLeftInDay } from "../../club/limits.ts";
import { existingTables, expiringKey, openTables, upgrade } from "../../club/schema.ts";
import { sweepAfter, sweepBy } from "../../club/alarm.ts";
import type { Settings } from "../../config.ts";
import { timeOfId } from "../../discord/interaction.ts";
import type { Upload } from "../../discord/reply.ts";
import { isRefusal, type Refusal, refuse } from "../../text/refusal.ts";
import { HOUR, sum } from "../../util.ts";
import { sweepDaily } from "../daily/attempts.ts";
import { RANKED_MODES } from "../records/figures.ts";
import { Leaderboards } from "../records/leaderboards.ts";
import { replaceSettings } from "../settings/settings.ts";
import { type Backup, type BackupSummary, type ManagerRequest, MOST_FILE_BYTES } from "./format.ts";
import { type Attachment, download, readBackup } from "./read.ts";
import { restoringWrites } from "./restore.ts";
import { eraseAll, rowsToErase, storedRows } from "./tables.ts";
import { writeBackup } from "./write.ts";

const BACKUPS_A_DAY = 10;
/** Files checked, restores and erasures. Each can read every record, even if it is then refused. */
const TRIES_A_DAY = 40;
/** Making the tables, the leaderboards, the settings and the request's own keys. */
const ROWS_FOR_ANY_CHANGE = 100;
const TIME_TO_CONFIRM = HOUR;

/** A checked file that waits for its restore to be confirmed, or the mark that it has been restored. */
type Offered = { readonly file: Attachment } | { readonly isRestored: true };

function offerKey(id: string): string {
  return expiringKey(endOfDay(timeOfId(id) + TIME_TO_CONFIRM), `restore:${id}`);
}

/** What a manager can ask of a club in `/dice records`, with the limits on each. All are safe to repeat. */
export class RecordsRequests {
  readonly #storage: DurableObjectStorage;
  readonly #usage: UsageStore;
  readonly #settings: Settings;

  constructor(storage: DurableObjectStorage, usage: UsageStore, settings: Settings) {
    this.#storage = storage;
    this.#usage = usage;
    this.#settings = settings;
  }

  async backUp({ server, id }: ManagerRequest): Promise<Upload | Refusal> {
    if (!(await this.#count("backups", id, BACKUPS_A_DAY)))
      return refuse("backupLimit", BACKUPS_A_DAY, secondsLeftInDay(Date.now()));
    return writeBackup(this.#storage, server, Date.now());
  }

  /** Only the file's address is kept, as storing the file itself would cost the host for every file that is sent. */
  async offerRestore(request: ManagerRequest, file: Attachment): Promise<BackupSummary | Refusal> {
    const backup = await this.#read(request, file);
    if (isRefusal(backup)) return backup;
    this.#storage.kv.put<Offered>(offerKey(request.id), { file });
    return { made: Date.parse(backup.made), players: backup.players.length, bytes: file.size };
  }

  /** `offer` is the id of the command that sent the file. */
  async restore(request: ManagerRequest, offer: string): Promise<Refusal | undefined> {
    const { kv } = this.#storage;
    const offered = kv.get<Offered>(offerKey(offer));
    if (!offered || Date.now() > timeOfId(offer) + TIME_TO_CONFIRM) return refuse("restoreExpired");
    if ("isRestored" in offered) return undefined;
    const backup = await this.#read(request, offered.file);
    // The other half of a double tap may have restored it meanwhile.
    if ("isRestored" in (kv.get<Offered>(offerKey(offer)) ?? {})) return undefined;
    if (isRefusal(backup)) return backup;

    const now = Date.now();
    const sql = openTables(this.#storage);
    if (storedRows(sql) > 2 * DAILY_ALLOWANCE) return refuse("restoreTooDifferent");
    this.#storage.transactionSync(() => sweepDaily(sql, now));
    const writes = restoringWrites(sql, backup, now);
    const rows = sum(writes.map((write) => write.rows)) + ROWS_FOR_ANY_CHANGE;
    if (rows > DAILY_ALLOWANCE) return refuse("restoreTooDifferent");
    return this.#change(request, rows, now, () => {
      for (const { query, values } of writes) sql.exec(query, ...values);
      for (const mode of RANKED_MODES) Leaderboards.rebuild(sql, mode, Date.parse(backup.made), now);
      replaceSettings(this.#storage, backup.settings);
      kv.put<Offered>(offerKey(offer), { isRestored: true });
    });
  }

  async eraseAll(request: ManagerRequest): Promise<Refusal | undefined> {
    const sql = existingTables(this.#storage);
    if (!sql) return undefined;
    const refusal = await this.#countTry(request);
    if (refusal) return refusal;
    const now = Date.now();
    this.#storage.transactionSync(() => sweepDaily(sql, now));
    const rows = rowsToErase(sql);
    if (rows === 0) return undefined;
    // A server of any size can be erased, for a whole day's allowance.
    return this.#change(request, Math.min(DAILY_ALLOWANCE, rows + ROWS_FOR_ANY_CHANGE), now, () =>
      eraseAll(sql),
    );
  }

  async #read(request: ManagerRequest, file: Attachment): Promise<Backup | Refusal> {
    if (file.size > MOST_FILE_BYTES) return refuse("fileTooLarge");
    const refusal = await this.#countTry(request);
    if (refusal) return refusal;
    const bytes = await download(file, this.#settings);
    if (!bytes) return refuse("fileNotFetched");
    return readBackup(bytes, request.server, Date.now());
  }

  /** Makes a change in one transaction, if the manager's allowance has that many rows left. */
  async #change(
    { manager }: ManagerRequest,
    rows: number,
    now: number,
    write: () => void,
  ): Promise<Refusal | undefined> {
    const usage = this.#usage.of(manager, now);
    if (usage.rows + rows > DAILY_ALLOWANCE) return refuse("changeOverAllowance", secondsLeftInDay(now));
    this.#storage.transactionSync(write);
    await this.#usage.save(manager, { ...usage, rows: usage.rows + rows });
    return undefined;
  }

  async #countTry({ id }: ManagerRequest): Promise<Refusal | undefined> {
    return (await this.#count("tries", id, TRIES_A_DAY))
      ? undefined
      : refuse("restoreLimit", secondsLeftInDay(Date.now()));
  }

  /** Counts a request among the server's of the day, once, and says whether it is within the limit. */
  async #count(kind: "backups" | "tries", id: string, most: number): Promise<boolean> {
    const now = Date.now();
    await sweepBy(this.#storage, sweepAfter(endOfDay(now)));
    const key = expiringKey(endOfDay(now), kind);
    const { ids } = this.#storage.kv.get<{ ids: string[] }>(key) ?? { ids: new Array<string>() };
    if (ids.includes(id)) return true;
    if (ids.length >= most) return false;
    upgrade(this.#storage);
    this.#storage.kv.put(key, { ids: [...ids, id] });
    return true;
  }
}
