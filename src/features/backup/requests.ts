import type { UsageStore } from "../../club/admission.ts";
import { sweepAfter, sweepBy } from "../../club/alarm.ts";
import { DAILY_ALLOWANCE, endOfDay, secondsLeftInDay } from "../../club/limits.ts";
import { eraseRecords, expiringKey, hasTables, upgrade } from "../../club/schema.ts";
import { readRecords, rowsWrittenBy, writeRecords } from "../../club/transaction.ts";
import type { Settings } from "../../config.ts";
import { timeOfId } from "../../discord/interaction.ts";
import type { Upload } from "../../discord/reply.ts";
import { isRefusal, type Refusal, refuse } from "../../text/refusal.ts";
import { HOUR } from "../../util.ts";
import { dayOf } from "../daily/calendar.ts";
import { erase, rivalsOf } from "../privacy/queries.ts";
import { replaceSettings, settingsOf } from "../settings/settings.ts";
import { type Attachment, download } from "./download.ts";
import { type Backup, MOST_FILE_BYTES, readBackup, writeBackup } from "./file.ts";
import { hasRoomForTags, restore, rowsToRestore } from "./restore.ts";

const BACKUPS_A_DAY = 10;
/** Files checked, restores and erasures. Each can read every record, even if it is then refused. */
const TRIES_A_DAY = 40;
/** The request's own keys, and the tables if they have to be made. */
const ROWS_FOR_ANY_CHANGE = 30;
const TIME_TO_CONFIRM = HOUR;

/** A manager's command or press in `/dice records`. */
export interface ManagerRequest {
  readonly application: string;
  readonly server: string;
  readonly manager: string;
  /** The interaction's. A request that is repeated is counted once. */
  readonly id: string;
}

/** What is shown of a file before it is restored. */
export interface BackupSummary {
  readonly made: number;
  readonly players: number;
  readonly bytes: number;
  readonly isOfOtherServer: boolean;
}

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

  async backUp({ server, id }: ManagerRequest, mostBytes: number): Promise<Upload | Refusal> {
    if (!(await this.#count("backups", id, BACKUPS_A_DAY)))
      return refuse("backupLimit", BACKUPS_A_DAY, secondsLeftInDay(Date.now()));
    const settings = settingsOf(this.#storage);
    const bytes = readRecords(this.#storage, (sql, now) => writeBackup(sql, server, settings, now));
    if (isRefusal(bytes)) return bytes;
    if (bytes.length > mostBytes) return refuse("backupOverUploadLimit");
    return { name: `dicecup-${server}-${dayOf(Date.now())}.json`, type: "application/json", bytes };
  }

  /** Only the file's address is kept, as storing the file itself would cost the host for every file that is sent. */
  async offerRestore(request: ManagerRequest, file: Attachment): Promise<BackupSummary | Refusal> {
    const backup = await this.#read(request, file);
    if (isRefusal(backup)) return backup;
    this.#storage.kv.put<Offered>(offerKey(request.id), { file });
    const { made, people, server } = backup;
    return { made, players: people.length, bytes: file.size, isOfOtherServer: server !== request.server };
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
    if (!readRecords(this.#storage, (sql) => !sql || hasRoomForTags(sql, backup)))
      return refuse("fileTooLarge");
    return this.#change(
      request,
      (sql) => rowsToRestore(sql, backup),
      (sql, now) => {
        restore(sql, backup, now);
        replaceSettings(this.#storage, backup.settings, now);
        kv.put<Offered>(offerKey(offer), { isRestored: true });
      },
    );
  }

  async eraseAll(request: ManagerRequest): Promise<Refusal | undefined> {
    if (!hasTables(this.#storage)) return undefined;
    return (await this.#countTry(request)) ?? this.#change(request, () => 0, eraseRecords);
  }

  /** It is noted even where there is no record, since a backup may hold one. */
  remove(request: ManagerRequest, person: string): Promise<Refusal | undefined> {
    return this.#change(
      request,
      (sql) => rivalsOf(sql, person).size,
      (sql, now) => erase(sql, person, now, now),
    );
  }

  async #read(request: ManagerRequest, file: Attachment): Promise<Backup | Refusal> {
    if (file.size > MOST_FILE_BYTES) return refuse("fileTooLarge");
    const refusal = await this.#countTry(request);
    if (refusal) return refusal;
    const bytes = await download(file, request.application, this.#settings);
    return bytes ? readBackup(bytes, Date.now()) : refuse("fileNotFetched");
  }

  /** Makes a change if the manager's allowance has about that many rows left, and charges those or what it wrote. */
  async #change(
    { manager }: ManagerRequest,
    rowsNeeded: (sql: SqlStorage) => number,
    write: (sql: SqlStorage, now: number) => void,
  ): Promise<Refusal | undefined> {
    const usage = this.#usage.of(manager, Date.now());
    const left = DAILY_ALLOWANCE - usage.rows - ROWS_FOR_ANY_CHANGE;
    const rows = writeRecords(this.#storage, (sql, now) => {
      const needed = rowsNeeded(sql);
      if (needed > left) return undefined;
      return Math.max(
        needed,
        rowsWrittenBy(sql, () => write(sql, now)),
      );
    });
    if (rows === undefined) return refuse("changeOverAllowance", secondsLeftInDay(Date.now()));
    await this.#usage.save(manager, { ...usage, rows: usage.rows + rows + ROWS_FOR_ANY_CHANGE });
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
