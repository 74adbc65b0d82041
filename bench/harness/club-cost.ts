import type { Row } from "../measure.ts";
import { MeteredWorker } from "./metered-worker.ts";
import { formatNumber } from "./numbers.ts";

/** The rows that any object reads, and that clubs write, during some work. */
export async function clubCost(
  worker: MeteredWorker,
  work: () => Promise<unknown>,
): Promise<{ read: number; written: number }> {
  const before = await worker.totals();
  await work();
  const after = await worker.totals();
  return {
    read: after.rowsRead - before.rowsRead,
    written: (after.rows.Club ?? 0) - (before.rows.Club ?? 0),
  };
}

/** No rows at all would mean that nothing was measured. */
export function atMost(measure: string, most: number, rows: number): Row {
  return { measure, target: `≤ ${most}`, result: formatNumber(rows), met: rows > 0 && rows <= most };
}
