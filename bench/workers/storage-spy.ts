export interface StorageListener {
  wrote(rows: number): void;
  read(rows: number): void;
  alarmSet(time: number | undefined): void;
  cleared(): void;
}

/** Calls `watch` before each call of a method. What it returns is then called with the method's result. */
function spy<Result>(
  target: object,
  method: string,
  watch: (first: unknown) => ((result: Result) => void) | void,
): void {
  const real = Reflect.get(target, method) as (...args: unknown[]) => Result;
  Object.defineProperty(target, method, {
    value(...args: unknown[]): Result {
      const after = watch(args[0]);
      const result = real.apply(target, args);
      after?.(result);
      return result;
    },
  });
}

function keysIn(argument: unknown): number {
  return argument instanceof Object ? Object.keys(argument).length : 1;
}

function* counted<T>(entries: Iterable<T>, listener: StorageListener): Generator<T> {
  for (const entry of entries) {
    listener.read(1);
    yield entry;
  }
}

function rowsHeld({ sql, kv }: DurableObjectStorage): number {
  const tables = sql
    .exec<{ name: string }>("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_cf_*'")
    .toArray();
  const rowsIn = (name: string): number =>
    sql.exec<{ n: number }>(`SELECT count(*) n FROM "${name}"`).one().n;
  return tables.reduce((total, { name }) => total + rowsIn(name), [...kv.list()].length);
}

/**
 * Reports everything that Cloudflare bills as a row written, and every row read. The real
 * storage still does the work.
 */
export function spyOnStorage(storage: DurableObjectStorage, listener: StorageListener): void {
  for (const target of [storage, storage.kv]) {
    for (const method of ["put", "delete"]) spy(target, method, (keys) => listener.wrote(keysIn(keys)));
    spy(target, "get", (keys) => listener.read(keysIn(keys)));
  }
  const list = storage.kv.list.bind(storage.kv);
  Object.defineProperty(storage.kv, "list", {
    value: (options?: SyncKvListOptions): Iterable<unknown> => counted(list(options), listener),
  });
  spy(storage, "getAlarm", () => listener.read(1));
  spy(storage, "list", () => {
    throw new Error("Reads by storage.list() are not metered");
  });
  // A cursor's count is final only once its caller has read it.
  spy(storage.sql, "exec", () => (cursor: { readonly rowsWritten: number; readonly rowsRead: number }) => {
    queueMicrotask(() => {
      listener.wrote(cursor.rowsWritten);
      listener.read(cursor.rowsRead);
    });
  });
  spy(storage, "setAlarm", (time) => {
    listener.wrote(1);
    listener.alarmSet(Number(time));
  });
  spy(storage, "deleteAlarm", () => {
    listener.wrote(1);
    listener.alarmSet(undefined);
  });
  spy(storage, "deleteAll", () => {
    // The extra row is the alarm, which `deleteAll` also removes.
    listener.wrote(rowsHeld(storage) + 1);
    listener.alarmSet(undefined);
    listener.cleared();
  });
  spy(storage, "transaction", () => {
    throw new Error("Writes inside storage.transaction() are not metered");
  });
}
