import type { Row } from "../measure.ts";
import { textOf } from "../rig/discord.ts";
import { figure, median, times } from "../rig/figures.ts";
import { watchHeap } from "../rig/heap.ts";
import { expectingBoard, Party } from "../rig/party.ts";
import { Rehearsal } from "../rig/rehearsal.ts";

const MOST_CPU_MS = 100;
const MOST_MB = 32;
/** Ten seats and all 2,000 lives: the most rounds, with the most dice in each. */
const TYPED = "/mexico 200 1";
const FRIENDS = 9;
const MOST_STEPS = 400;

type Step = "start" | "round" | "transcript";
type Gauge = (step: Step, work: () => Promise<unknown>) => Promise<void>;

async function fetchTranscript(rehearsal: Rehearsal, party: Party): Promise<void> {
  const { message } = await rehearsal.send(party.press("Transcript"));
  const filled = rehearsal.standIn.chat.find(message.id);
  if (filled.files.length === 0) throw new Error(`Expected a transcript, but got: ${textOf(filled)}`);
}

/** Two games take turns, so that no step finds its own game's rounds still in memory. */
async function play(rehearsal: Rehearsal, gauge: Gauge): Promise<void> {
  const parties = times(2, (index) => new Party(rehearsal.standIn, index, FRIENDS));
  for (const party of parties)
    await gauge("start", async () => expectingBoard(await rehearsal.send(party.command(TYPED))));
  for (let steps = 0; !parties.every((party) => party.finished()); steps++) {
    if (steps > MOST_STEPS) throw new Error("The longest game showed no result");
    await gauge("round", () => rehearsal.step());
  }
  for (const party of parties) await gauge("transcript", () => fetchTranscript(rehearsal, party));
}

async function cpuRow(): Promise<Row> {
  await using rehearsal = await Rehearsal.open();
  const spent: Record<Step, number[]> = { start: [], round: [], transcript: [] };
  await play(rehearsal, async (step, work) => {
    const before = rehearsal.workerd.cpu();
    await work();
    spent[step].push(rehearsal.workerd.cpu() - before);
  });
  const worst = Object.entries(spent).map(([step, all]) => `${step} ${figure(Math.max(...all))}`);
  return {
    measure: "Longest game, CPU a step",
    target: `< ${MOST_CPU_MS} ms`,
    result: `worst ${worst.join(", ")}; median ${figure(median(spent.round))} ms`,
    met: Math.max(...Object.values(spent).flat()) < MOST_CPU_MS,
  };
}

async function memoryRow(): Promise<Row> {
  await using rehearsal = await Rehearsal.open(true);
  using heap = await watchHeap(rehearsal.workerd);
  const sizes: number[] = [];
  let steps = 0;
  await play(rehearsal, async (step, work) => {
    // Rounds are alike, and a collection before each would take most of the run.
    const weighed = step !== "round" || steps++ % 30 === 0;
    if (weighed) await heap.live();
    await work();
    if (weighed) sizes.push((await heap.used()) / 1e6);
  });
  return {
    measure: "Longest game, memory",
    target: `< ${MOST_MB} MB`,
    result: `${figure(Math.max(...sizes), 1)} MB after a step, ${figure((await heap.live()) / 1e6, 1)} kept`,
    met: Math.max(...sizes) < MOST_MB,
  };
}

export async function longestGame(): Promise<Row[]> {
  return [await cpuRow(), await memoryRow()];
}
