import { DOUBLE_TAP } from "../../src/taps.ts";
import { at, sleep } from "../../src/util.ts";
import type { Interaction } from "../../tools/standin/standin.ts";
import { bundle } from "../harness/bundle.ts";
import { interleave } from "../harness/compare.ts";
import { openDiscord } from "../harness/discord.ts";
import { expectResponse, post, sign } from "../harness/http.ts";
import { formatNumber, times } from "../harness/numbers.ts";
import { expectBoard, PlayerGroup } from "../harness/player-group.ts";
import { startWorkerd } from "../harness/workerd.ts";
import type { Row } from "../measure.ts";

const MAX_RATIO = 1.5;
const ROUNDS = { warmUp: 50, rounds: 150 };
/** No round comes due meanwhile, so each game is still running when it is skipped. */
const ROUND_SECONDS = "120";

export async function replies(): Promise<Row[]> {
  const bundles = await Promise.all([bundle("dicecup"), bundle("floor")]);
  using discord = await openDiscord();
  await using ours = await startWorkerd(bundles[0], { vars: { ...discord.vars, ROUND_SECONDS } });
  await using floor = await startWorkerd(bundles[1], discord);

  async function compareWithFloor(
    measure: string,
    object: "new" | "existing",
    interactions: Interaction[],
  ): Promise<Row> {
    const sends = await Promise.all(interactions.map((one) => discord.prepare(one)));
    const signedRequests = await Promise.all(interactions.map(({ json }) => sign(discord.signer, json)));
    const ms = await interleave(ROUNDS, {
      ours: async (round) => expectBoard(await at(sends, round)(ours.url)).ms,
      floor: async (round) =>
        expectResponse(new RegExp(`"${object}"`), await post(floor.url, at(signedRequests, round))).ms,
    });
    return {
      measure,
      target: `≤ ${MAX_RATIO} × the floor`,
      result: `${formatNumber(ms("ours") / ms("floor"), 2)} × (${formatNumber(ms("ours"), 1)} ms against ${formatNumber(ms("floor"), 1)})`,
      met: ms("ours") / ms("floor") <= MAX_RATIO,
    };
  }

  const groups = times(ROUNDS.warmUp + ROUNDS.rounds, (index) => new PlayerGroup(discord.standIn, index));
  const commands = groups.map((group) => group.command("/mexico 10 5"));
  const first = await compareWithFloor("First reply of a game, median", "new", commands);
  await sleep(DOUBLE_TAP);
  const skips = groups.map((group) => group.press("Skip to end"));
  const button = await compareWithFloor("Reply to a button, median", "existing", skips);
  if (!groups.every((group) => group.finished())) throw new Error("A skipped game showed no result");
  return [first, button];
}
