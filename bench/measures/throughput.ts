import type { Row } from "../measure.ts";
import { bundle } from "../harness/bundle.ts";
import { interleave } from "../harness/compare.ts";
import { openDiscord } from "../harness/discord.ts";
import { formatNumber, times } from "../harness/numbers.ts";
import { PlayerGroup } from "../harness/player-group.ts";
import {
  expectResponse,
  type PreparedRequest,
  PING,
  PONG,
  post,
  type TimedResponse,
  sign,
} from "../harness/http.ts";
import { startWorkerd, type Workerd } from "../harness/workerd.ts";

const MIN_RATIO = 0.9;
const CONNECTIONS = 16;
const REQUESTS_EACH = 25;
const ROUNDS = { warmUp: 4, rounds: 16 };

async function perSecond({ url }: Workerd, signed: PreparedRequest, wanted: RegExp): Promise<number> {
  const responses: TimedResponse[] = [];
  const began = performance.now();
  await Promise.all(
    times(CONNECTIONS, async () => {
      for (let sent = 0; sent < REQUESTS_EACH; sent++) responses.push(await post(url, signed));
    }),
  );
  const seconds = (performance.now() - began) / 1000;
  for (const response of responses) expectResponse(wanted, response);
  return responses.length / seconds;
}

export async function throughput(): Promise<Row[]> {
  const bundles = await Promise.all([bundle("dicecup"), bundle("hono")]);
  using discord = await openDiscord();
  await using ours = await startWorkerd(bundles[0], discord);
  await using hono = await startWorkerd(bundles[1], discord);

  const ping = await sign(discord.signer, PING);
  const command = await sign(
    discord.signer,
    new PlayerGroup(discord.standIn, 0).command("/mexico 10 3").json,
  );

  const rate = await interleave(ROUNDS, {
    ours: () => perSecond(ours, ping, PONG),
    hono: () => perSecond(hono, command, /Hello from discord-hono/),
  });
  const ratio = rate("ours") / rate("hono");
  return [
    {
      measure: "Pings a second",
      target: `≥ ${MIN_RATIO} × discord-hono's reply`,
      result: `${formatNumber(ratio, 2)} × (${formatNumber(rate("ours"))} against ${formatNumber(rate("hono"))})`,
      met: ratio >= MIN_RATIO,
    },
  ];
}
