import { z } from "zod";
import { migratingBundle } from "../harness/bundle.ts";
import { watchHeap } from "../harness/heap.ts";
import { formatNumber } from "../harness/numbers.ts";
import { startWorkerd } from "../harness/workerd.ts";
import type { Row } from "../measure.ts";

const CLUBS = [
  { people: 300, rivals: 299 },
  { people: 2000, rivals: 50 },
  { people: 10_000, rivals: 50 },
];
const FREE_PLAN = { written: 100_000, read: 5_000_000, ms: 30_000, megabytes: 128 };

const usedSchema = z.object({ hasRecord: z.literal(true), written: z.number(), read: z.number() });

async function migrate({ people, rivals }: (typeof CLUBS)[number]): Promise<Row> {
  await using workerd = await startWorkerd(await migratingBundle(), { vars: {}, inspect: true });
  const call = async (path: string, club: string): Promise<string> => {
    const url = new URL(`${path}?club=${club}&people=${people}&rivals=${rivals}`, workerd.url);
    // workerd takes a connection for idle after a long request, and may close it under the next.
    const response = await fetch(url, { headers: { connection: "close" } });
    if (!response.ok) throw new Error(await response.text());
    return response.text();
  };
  await call("/fill", "timed");
  using heap = await watchHeap(workerd);
  const before = workerd.cpu();
  usedSchema.parse(JSON.parse(await call("/use", "timed")));
  const ms = workerd.cpu() - before;
  const megabytes = (await heap.used()) / 1e6;
  // Counting holds on to every cursor, which would add to the time and the heap.
  await call("/fill", "counted");
  const { written, read } = usedSchema.parse(JSON.parse(await call("/count", "counted")));
  return {
    measure: `Migrating a club of ${formatNumber(people)} with ${rivals} rivals each`,
    target: "fits the free plan",
    result: `${formatNumber(written)} written, ${formatNumber(read)} read, ${formatNumber(ms)} ms, ${formatNumber(megabytes)} MB`,
    met:
      written < FREE_PLAN.written &&
      read < FREE_PLAN.read &&
      ms < FREE_PLAN.ms &&
      megabytes < FREE_PLAN.megabytes,
  };
}

export async function migration(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const club of CLUBS) rows.push(await migrate(club));
  return rows;
}
