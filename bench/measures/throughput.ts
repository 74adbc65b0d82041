import type { Row } from "../measure.ts";
import { bundle } from "../rig/bundle.ts";
import { interleave } from "../rig/compare.ts";
import { openDiscord } from "../rig/discord.ts";
import { figure, times } from "../rig/figures.ts";
import { Party } from "../rig/party.ts";
import { expecting, type Parcel, PING, PONG, post, type Receipt, sign } from "../rig/wire.ts";
import { startWorkerd, type Workerd } from "../rig/workerd.ts";

const LEAST_RATIO = 0.9;
const CONNECTIONS = 16;
const REQUESTS_EACH = 25;
const ROUNDS = { warmUp: 4, rounds: 16 };

async function perSecond({ url }: Workerd, parcel: Parcel, wanted: RegExp): Promise<number> {
  const receipts: Receipt[] = [];
  const began = performance.now();
  await Promise.all(
    times(CONNECTIONS, async () => {
      for (let sent = 0; sent < REQUESTS_EACH; sent++) receipts.push(await post(url, parcel));
    }),
  );
  const seconds = (performance.now() - began) / 1000;
  for (const receipt of receipts) expecting(wanted, receipt);
  return receipts.length / seconds;
}

export async function throughput(): Promise<Row[]> {
  const bundles = await Promise.all([bundle("dicecup"), bundle("hono"), bundle("bare")]);
  using discord = await openDiscord();
  await using ours = await startWorkerd(bundles[0], discord);
  await using hono = await startWorkerd(bundles[1], discord);
  await using bare = await startWorkerd(bundles[2], discord);
  const ping = await sign(discord.signer, PING);
  const command = await sign(discord.signer, new Party(discord.standIn, 0).command("/mexico 10 3").json);

  const rate = await interleave(ROUNDS, {
    Ping: () => perSecond(ours, ping, PONG),
    Refusal: () => perSecond(ours, command, /Insufficient funds/),
    hono: () => perSecond(hono, command, /Hello from discord-hono/),
    bare: () => perSecond(bare, ping, PONG),
  });
  const row = (name: "Ping" | "Refusal"): Row => ({
    measure: `${name}, requests a second`,
    target: `≥ ${LEAST_RATIO} × discord-hono's reply`,
    result: `${figure(rate(name) / rate("hono"), 2)} × (${figure(rate(name))} against ${figure(rate("hono"))})`,
    met: rate(name) / rate("hono") >= LEAST_RATIO,
  });
  const ceiling = { measure: "Ping of the bare Worker, a second", target: "", result: figure(rate("bare")) };
  return [row("Ping"), row("Refusal"), ceiling];
}
