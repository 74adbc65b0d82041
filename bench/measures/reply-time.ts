import { at } from "../../src/util.ts";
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
/** No game's next round comes due while the others are timed. */
const ROUND_SECONDS = "120";

export async function replyTime(): Promise<Row[]> {
  const bundles = await Promise.all([bundle("dicecup"), bundle("floor"), bundle("hono")]);
  using discord = await openDiscord();
  await using ours = await startWorkerd(bundles[0], { vars: { ...discord.vars, ROUND_SECONDS } });
  await using floor = await startWorkerd(bundles[1], discord);
  await using hono = await startWorkerd(bundles[2], discord);

  const commands = times(ROUNDS.warmUp + ROUNDS.rounds, (index) =>
    new PlayerGroup(discord.standIn, index).command("/mexico 10 5"),
  );
  const sends = await Promise.all(commands.map((one) => discord.prepare(one)));
  const signed = await Promise.all(commands.map(({ json }) => sign(discord.signer, json)));
  const ms = await interleave(ROUNDS, {
    ours: async (round) => expectBoard(await at(sends, round)(ours.url)).ms,
    floor: async (round) => expectResponse(/"new"/, await post(floor.url, at(signed, round))).ms,
    hono: async (round) => expectResponse(/Hello/, await post(hono.url, at(signed, round))).ms,
  });
  const shown = (name: Parameters<typeof ms>[0]): string => `${formatNumber(ms(name), 1)} ms`;
  return [
    {
      measure: "First reply of a game, median",
      target: `≤ ${MAX_RATIO} × the floor`,
      result: `${shown("ours")}; the floor ${shown("floor")}; discord-hono ${shown("hono")}`,
      met: ms("ours") <= MAX_RATIO * ms("floor"),
    },
  ];
}
