import type { SqlValue } from "sql.js";
import { isWrite } from "./quota.ts";
import { Tables } from "./sql.ts";

/** What outlasts an object's memory. */
export class Disk {
  keys = new Map<string, unknown>();
  alarm: number | null = null;
  readonly tables = new Tables();
}

export type Access = "read" | "write" | "delete" | "alarm";
/** Gives the disk for one access, or throws. */
type Reach = (access: Access) => Disk;

export const copy = <T>(value: T): T => (typeof value === "object" ? structuredClone(value) : value);

class Keys {
  readonly #reach: Reach;

  constructor(reach: Reach) {
    this.#reach = reach;
  }

  get(key: string) {
    return copy(this.#reach("read").keys.get(key));
  }

  list({ prefix = "", start = "", startAfter, end, reverse, limit }: SyncKvListOptions = {}) {
    const { keys } = this.#reach("read");
    const names = [...keys.keys()]
      .filter((key) => key.startsWith(prefix) && key >= start)
      .filter((key) => (startAfter === undefined || key > startAfter) && (end === undefined || key < end))
      .toSorted();
    return (reverse ? names.toReversed() : names)
      .slice(0, limit)
      .map((key) => [key, copy(keys.get(key))] as const)
      .values();
  }

  put(key: string, value: unknown) {
    const disk = this.#reach("write");
    disk.keys.set(key, copy(value));
    disk.tables.totalChanges++;
  }

  delete(key: string) {
    const disk = this.#reach("delete");
    const existed = disk.keys.delete(key);
    if (existed) disk.tables.totalChanges++;
    return existed;
  }
}

class Sql {
  readonly #reach: Reach;

  constructor(reach: Reach) {
    this.#reach = reach;
  }

  exec(query: string, ...values: SqlValue[]) {
    return this.#reach(isWrite(query) ? "write" : "read").tables.exec(query, values);
  }
}

/** `ctx.storage`. */
export class Storage {
  readonly kv: Keys;
  readonly sql: Sql;
  readonly #reach: Reach;

  constructor(reach: Reach) {
    this.#reach = reach;
    this.kv = new Keys(reach);
    this.sql = new Sql(reach);
  }

  async get(key: string) {
    return this.kv.get(key);
  }

  async list(options?: SyncKvListOptions) {
    return new Map(this.kv.list(options));
  }

  async put(key: string | Record<string, unknown>, value?: unknown) {
    if (typeof key === "string") this.kv.put(key, value);
    else for (const entry of Object.entries(key)) this.kv.put(...entry);
  }

  async delete(key: string) {
    return this.kv.delete(key);
  }

  async deleteAll() {
    const disk = this.#reach("delete");
    disk.keys.clear();
    disk.tables.clear();
    disk.alarm = null;
  }

  async sync() {}

  transactionSync<T>(work: () => T): T {
    const disk = this.#reach("read");
    const before = new Map(disk.keys);
    try {
      return disk.tables.transaction(work);
    } catch (error) {
      disk.keys = before;
      throw error;
    }
  }

  async getAlarm() {
    return this.#reach("read").alarm;
  }

  async setAlarm(time: number | Date) {
    if (!(Number(time) > 0 && Number.isFinite(Number(time))))
      throw new TypeError(`setAlarm(${String(time)})`);
    const disk = this.#reach("alarm");
    disk.alarm = Number(time);
    disk.tables.totalChanges++;
  }

  async deleteAlarm() {
    const disk = this.#reach("alarm");
    if (disk.alarm !== null) disk.tables.totalChanges++;
    disk.alarm = null;
  }
}
