import { MOST_SEATS } from "../../src/games/game.ts";
import { MINUTE, SECOND } from "../../src/util.ts";
import { watchHeap } from "../harness/heap.ts";
import { MeteredWorker } from "../harness/metered-worker.ts";
import { expectBoard, PlayerGroup } from "../harness/player-group.ts";
import { dearestStepRow, type Step } from "../harness/steps.ts";
import type { Row } from "../measure.ts";

const MAX_STEPS = 3000;

/** Each has ten people, and the highest stakes that its mode allows. */
const GAMES_TYPED: readonly string[] = [
  "/mexico 200 1",
  "/mexico 20 1 live",
  "/mexico 20 1 mia live",
  "/fivedice 1000 live",
];

async function stepsOf(typed: string): Promise<Step[]> {
  await using worker = await MeteredWorker.open({ inspect: true });
  using heap = await watchHeap(worker.workerd);
  worker.objects = "forgetful";
  const steps: Step[] = [];
  const measure = async (kind: string, work: () => Promise<unknown>): Promise<void> => {
    if (steps.length > MAX_STEPS) throw new Error(`${typed} showed no result`);
    const before = worker.workerd.cpu();
    await work();
    steps.push({
      name: `\`${typed}\`, ${kind}`,
      ms: worker.workerd.cpu() - before,
      mb: (await heap.used()) / 1e6,
    });
  };

  const group = new PlayerGroup(worker.standIn, 0, MOST_SEATS - 1);
  await measure("start", () => worker.send(group.command(typed)).then(expectBoard));
  const isLive = typed.endsWith("live");
  if (isLive) {
    for (const friend of group.friends)
      await measure("press", () => worker.send(group.press("Join", friend)));
    // The tokens are about to expire, so the house plays the whole game.
    worker.skip(14 * MINUTE);
  }
  while (!group.finished() || (!isLive && group.board().files.length === 0))
    await measure("step", () => worker.step());
  await measure("transcript", async () => {
    const { message } = await worker.send(group.pressTranscript());
    if (worker.standIn.chat.find(message.id).files.length === 0) await worker.wait(SECOND);
    if (worker.standIn.chat.find(message.id).files.length === 0)
      throw new Error(`${typed} gave no transcript`);
  });
  return steps;
}

export async function longestStep(): Promise<Row[]> {
  const steps: Step[] = [];
  for (const typed of GAMES_TYPED) steps.push(...(await stepsOf(typed)));
  return [dearestStepRow("A game's dearest step", steps)];
}
