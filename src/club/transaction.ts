import { dailySweepDue, sweepDaily } from "../features/daily/attempts.ts";
import { closeBoards } from "./boards.ts";
import { existingTables, openTables } from "./schema.ts";

// Every use of a club's records is one transaction, which first closes whatever day or month has ended.

function transact<T>(storage: DurableObjectStorage, work: (sql: SqlStorage, now: number) => T): T {
  return storage.transactionSync(() => {
    const now = Date.now();
    closeBoards(storage.sql, now);
    if (now >= (dailySweepDue(storage.sql) ?? Infinity)) sweepDaily(storage.sql, now);
    return work(storage.sql, now);
  });
}

/** A club that has no tables passes no `sql`, so that asking it stores nothing. */
export function readRecords<T>(
  storage: DurableObjectStorage,
  work: (sql: SqlStorage | undefined, now: number) => T,
): T {
  return existingTables(storage) ? transact(storage, work) : work(undefined, Date.now());
}

export function writeRecords<T>(storage: DurableObjectStorage, work: (sql: SqlStorage, now: number) => T): T {
  openTables(storage);
  return transact(storage, work);
}

export function rowsWrittenBy(sql: SqlStorage, write: () => void): number {
  const total = (): number => sql.exec<{ rows: number }>("SELECT total_changes() AS rows").one().rows;
  const before = total();
  write();
  return total() - before;
}
