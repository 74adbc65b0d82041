import { MOST_SEATS } from "../../src/games/game.ts";
import { SECOND } from "../../src/util.ts";
import type { Interaction } from "../../tools/standin/standin.ts";
import { expectResponse, post, sign } from "../harness/http.ts";
import { MeteredWorker } from "../harness/metered-worker.ts";
import { formatNumber } from "../harness/numbers.ts";
import { PlayerGroup } from "../harness/player-group.ts";
import type { Row } from "../measure.ts";

const MAX_MS = 10;
const REPEATS = 50;
/** Longer than any work that a request leaves running. */
const AFTER_THE_REPLY = 30 * SECOND;

type Ask = (group: PlayerGroup, command: (typed: string) => Interaction) => Interaction;

/** In this order, at a table of ten. */
const REQUESTS: Readonly<Record<string, Ask>> = {
  "a start": (group) => group.command("/mexico 50 1"),
  "a press": (group) => group.press("Skip to end"),
  "a transcript": (group) => group.pressTranscript(),
  stats: (_, command) => command("/dice stats"),
  "a leaderboard": (_, command) => command("/dice leaderboard"),
  help: (_, command) => command("/dice help"),
};

export async function warmRequest(): Promise<Row[]> {
  await using worker = await MeteredWorker.open();
  const group = new PlayerGroup(worker.standIn, 0, MOST_SEATS - 1);
  let dearest = { name: "", ms: 0 };
  for (const [name, ask] of Object.entries(REQUESTS)) {
    worker.objects = "real";
    const interaction = ask(group, (typed) => worker.standIn.command(group.starter, group.place, typed));
    const { type } = await worker.send(interaction);
    await worker.wait(AFTER_THE_REPLY);

    // Local objects run on the Worker's thread, so their recorded answers keep their time out of the count.
    worker.objects = "recorded";
    await worker.status();
    const signed = await sign(worker.discord.signer, interaction.json, worker.now);
    const repeat = async (): Promise<number> => {
      const before = worker.workerd.cpu();
      for (let sent = 0; sent < REPEATS; sent++)
        expectResponse(new RegExp(`\\{"type":${type},"data"`), await post(worker.workerd.url, signed));
      return (worker.workerd.cpu() - before) / REPEATS;
    };
    await repeat();
    const ms = await repeat();
    if (ms > dearest.ms) dearest = { name, ms };
  }
  const result = `${formatNumber(dearest.ms, 1)} ms (${dearest.name})`;
  return [
    {
      measure: "The front Worker's dearest warm request, CPU",
      target: `< ${MAX_MS} ms`,
      result,
      met: dearest.ms < MAX_MS,
    },
  ];
}
