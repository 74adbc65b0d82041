import { DAILY_ALLOWANCE } from "../../src/club/limits.ts";
import { at, DAY, MINUTE } from "../../src/util.ts";
import type { ChatMessage } from "../../tools/standin/chat.ts";
import { buttonsOf, textOf } from "../../tools/standin/reading.ts";
import type { Interaction } from "../../tools/standin/standin.ts";
import { PEOPLE, PLACES } from "../../tools/standin/world.ts";
import { watchHeap } from "../harness/heap.ts";
import { largeBackup } from "../harness/large-backup.ts";
import { MeteredWorker } from "../harness/metered-worker.ts";
import { formatNumber } from "../harness/numbers.ts";
import { dearestStepRow, type Step } from "../harness/steps.ts";
import type { Row } from "../measure.ts";

export async function backup(): Promise<Row[]> {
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

  const fresh = await restore(
    "a first restore",
    Buffer.from(JSON.stringify(largeBackup(place.guild, worker.now))),
  );
  const { bytes } = at((await step("a backup", press(await panel(), 0), /Here is/)).files, 0);
  const again = await restore("an unchanged restore", bytes);
  await worker.wait(DAY);
  await step(
    "Erase all",
    press(await step("question", press(await panel(), 1), /Erase everyone/), 0),
    /are erased/,
  );

  return [
    {
      measure: `Restoring 1,000 players, ${formatNumber(bytes.length / 1e6, 1)} MB`,
      target: `≤ ${formatNumber(DAILY_ALLOWANCE)} rows`,
      result: `${formatNumber(fresh)}; ${formatNumber(again)} if nothing differs`,
      met: fresh <= DAILY_ALLOWANCE,
    },
    dearestStepRow("Their dearest step of backup, restore and erase", steps),
  ];
}
