import { DAILY_ALLOWANCE } from "../../src/club/limits.ts";
import { MOST_HEAD_TO_HEADS, MOST_PEOPLE } from "../../src/features/backup/file.ts";
import { at, MINUTE } from "../../src/util.ts";
import type { ChatMessage } from "../../tools/standin/chat.ts";
import { buttonsOf, textOf } from "../../tools/standin/reading.ts";
import type { Interaction } from "../../tools/standin/standin.ts";
import { PEOPLE, PLACES } from "../../tools/standin/world.ts";
import { watchHeap } from "../harness/heap.ts";
import { ALL_HAVE_MET, LARGE_SERVER, largeBackup, type ServerSize } from "../harness/large-backup.ts";
import { MeteredWorker } from "../harness/metered-worker.ts";
import { formatNumber } from "../harness/numbers.ts";
import { type Cost, dearestStepRow, type Step } from "../harness/steps.ts";
import type { Row } from "../measure.ts";

/** The largest file need only be well within what a Durable Object may use. */
const AT_THE_LIMIT: Cost = { ms: 3000, mb: 128 };

async function oneSitting(size: ServerSize, most?: Cost): Promise<Row[]> {
  await using worker = await MeteredWorker.open({ inspect: true });
  using heap = await watchHeap(worker.workerd);
  const { standIn } = worker;
  const [manager, place] = [PEOPLE.dev, PLACES.channel];
  const steps: (Step & { written: number })[] = [];

  const step = async (name: string, interaction: Interaction, wanted: RegExp): Promise<ChatMessage> => {
    const before = worker.workerd.cpu();
    let id = "";
    const { written } = await worker.usageOf(async () => {
      ({ id } = (await worker.send(interaction)).message);
      await worker.wait(MINUTE);
    });
    steps.push({ name, written, ms: worker.workerd.cpu() - before, mb: (await heap.used()) / 1e6 });
    const said = textOf(standIn.chat.find(id));
    if (!wanted.test(said)) throw new Error(`Expected ${String(wanted)}, but got: ${said}`);
    return standIn.chat.find(id);
  };
  const press = (message: ChatMessage, button: number): Interaction =>
    standIn.press(manager, message, at(buttonsOf(message), button).custom_id);
  const panel = (): Promise<ChatMessage> =>
    step("panel", standIn.command(manager, place, "/dice records"), /Back up/);
  const restore = async (name: string, bytes: Uint8Array): Promise<number> => {
    const command = standIn.command(manager, place, "/dice records restore:backup.json", {
      name: "backup.json",
      bytes,
    });
    await step(name, press(await step("checking a file", command, /Restore this/), 0), /is restored/);
    return at(steps, -1).written;
  };

  await restore("a first restore", Buffer.from(JSON.stringify(largeBackup(place.guild, worker.now, size))));
  const { bytes } = at((await step("a backup", press(await panel(), 0), /Here is/)).files, 0);
  const question = await step("question", press(await panel(), 1), /Erase everyone/);
  await step("Erase all", press(question, 0), /are erased/);
  const erasing = at(steps, -1).written;
  const written = erasing + (await restore("a restore", bytes));
  console.error(
    steps.map(({ name, ms, mb }) => `  ${name}: ${Math.round(ms)} ms, ${Math.round(mb)} MB`).join("\n"),
  );

  const server = `${formatNumber(size.people)} people with ${size.rivals} rivals each`;
  return [
    {
      measure: `Erasing and restoring ${server}, ${formatNumber(bytes.length / 1e6, 1)} MB`,
      target: `≤ ${formatNumber(DAILY_ALLOWANCE)} rows`,
      result: formatNumber(written),
      met: written <= DAILY_ALLOWANCE,
    },
    dearestStepRow("Their dearest step of backup, erase and restore", steps, most),
  ];
}

export async function backup(): Promise<Row[]> {
  const largest = { people: MOST_PEOPLE, rivals: Math.floor(MOST_HEAD_TO_HEADS / MOST_PEOPLE) };
  return [
    ...(await oneSitting(ALL_HAVE_MET)),
    ...(await oneSitting(LARGE_SERVER)),
    ...(await oneSitting(largest, AT_THE_LIMIT)),
  ];
}
