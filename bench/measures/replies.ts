import { at } from "../../src/engine/lists.ts";
import type { Interaction } from "../../tools/standin/standin.ts";
import type { Row } from "../measure.ts";
import { bundle } from "../rig/bundle.ts";
import { interleave, timeRow } from "../rig/compare.ts";
import { openDiscord } from "../rig/discord.ts";
import { times } from "../rig/figures.ts";
import { expectingBoard, Party } from "../rig/party.ts";
import { expecting, post, sign } from "../rig/wire.ts";
import { startWorkerd } from "../rig/workerd.ts";

const MOST_RATIO = 1.5;
const ROUNDS = { warmUp: 50, rounds: 150 };
/** No round comes due meanwhile, so each game is still running when it is skipped. */
const ROUND_SECONDS = "120";

export async function replies(): Promise<Row[]> {
  const bundles = await Promise.all([bundle("dicecup"), bundle("writer")]);
  using discord = await openDiscord();
  await using ours = await startWorkerd(bundles[0], { vars: { ...discord.vars, ROUND_SECONDS } });
  await using writer = await startWorkerd(bundles[1], discord);

  async function race(
    measure: string,
    object: "new" | "existing",
    interactions: Interaction[],
  ): Promise<Row> {
    const sends = await Promise.all(interactions.map((one) => discord.prepare(one)));
    const parcels = await Promise.all(interactions.map(({ json }) => sign(discord.signer, json)));
    const ms = await interleave(ROUNDS, {
      ours: async (round) => expectingBoard(await at(sends, round)(ours.url)).ms,
      writer: async (round) =>
        expecting(new RegExp(`"${object}"`), await post(writer.url, at(parcels, round))).ms,
    });
    return timeRow(measure, MOST_RATIO, `verify + write, ${object} object`, ms("ours"), ms("writer"));
  }

  const parties = times(ROUNDS.warmUp + ROUNDS.rounds, (index) => new Party(discord.standIn, index));
  const commands = parties.map((party) => party.command("/mexico 10 5"));
  const first = await race("First reply of a game, median", "new", commands);
  const skips = parties.map((party) => party.press("Skip to end"));
  const button = await race("Reply to a button, median", "existing", skips);
  if (!parties.every((party) => party.finished())) throw new Error("A skipped game showed no result");
  return [first, button];
}
