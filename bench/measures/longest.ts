import type { Row } from "../measure.ts";
import { figure, median } from "../rig/figures.ts";
import { watchHeap } from "../rig/heap.ts";
import { abandoned, type Marathon, played, type Step, watched } from "../rig/marathons.ts";
import { Rehearsal } from "../rig/rehearsal.ts";

const MOST_CPU_MS = 100;
const MOST_MB = 32;
/** Each has ten seats, and the highest stakes that its mode allows. */
const MARATHONS: readonly Marathon[] = [
  watched("/mexico 200 1"),
  ...["/mexico 20 1 live", "/fivedice 1000 live"].flatMap((typed) => [played(typed), abandoned(typed)]),
];
/** Of each kind of step, the first few are weighed, and then one in so many. */
const [WEIGHED_FIRST, WEIGHED_EVERY] = [3, 60];

async function cpuRow(marathon: Marathon): Promise<Row> {
  await using rehearsal = await Rehearsal.open({ vars: marathon.vars });
  const spent: Record<Step, number[]> = { start: [], press: [], alarm: [], transcript: [] };
  await marathon.play(rehearsal, async (step, work) => {
    const before = rehearsal.workerd.cpu();
    await work();
    spent[step].push(rehearsal.workerd.cpu() - before);
  });
  const worst = Object.entries(spent)
    .filter(([, all]) => all.length > 0)
    .map(([step, all]) => `${step} ${figure(Math.max(...all))}`);
  const all = Object.values(spent).flat();
  return {
    measure: `CPU a step, ${marathon.name}`,
    target: `< ${MOST_CPU_MS} ms`,
    result: `worst ${worst.join(", ")}; median ${figure(median(all))} ms`,
    met: Math.max(...all) < MOST_CPU_MS,
  };
}

async function memoryRow(marathon: Marathon): Promise<Row> {
  await using rehearsal = await Rehearsal.open({ vars: marathon.vars, inspect: true });
  using heap = await watchHeap(rehearsal.workerd);
  const sizes: number[] = [];
  const counts: Record<Step, number> = { start: 0, press: 0, alarm: 0, transcript: 0 };
  await marathon.play(rehearsal, async (step, work) => {
    // Steps are alike, and a collection before each would take most of the run.
    const count = ++counts[step];
    const weighed = count <= WEIGHED_FIRST || count % WEIGHED_EVERY === 0;
    if (weighed) await heap.live();
    await work();
    if (weighed) sizes.push((await heap.used()) / 1e6);
  });
  return {
    measure: `Memory, ${marathon.name}`,
    target: `< ${MOST_MB} MB`,
    result: `${figure(Math.max(...sizes), 1)} MB after a step, ${figure((await heap.live()) / 1e6, 1)} kept`,
    met: Math.max(...sizes) < MOST_MB,
  };
}

export async function longestGame(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const marathon of MARATHONS) rows.push(await cpuRow(marathon), await memoryRow(marathon));
  return rows;
}
