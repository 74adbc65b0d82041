import type { Row } from "../measure.ts";
import { type Bundle, bundle } from "../rig/bundle.ts";
import { interleave, timeRow } from "../rig/compare.ts";
import { type Discord, openDiscord } from "../rig/discord.ts";
import { expecting, PING, PONG, post, sign } from "../rig/wire.ts";
import { startWorkerd } from "../rig/workerd.ts";

const MOST_RATIO = 1.5;

async function newIsolate(discord: Discord, ours: Bundle, bare: Bundle): Promise<Row> {
  const entry = ({ code, options: { compatibilityDate, compatibilityFlags } }: Bundle): object => ({
    compatibilityDate,
    compatibilityFlags,
    mainModule: "entry.js",
    modules: { "entry.js": code },
  });
  const loader = await bundle("loader");
  await using host = await startWorkerd(
    { ...loader, options: { ...loader.options, workerLoaders: { LOADER: {} } } },
    { vars: { ...discord.vars, CATALOGUE: JSON.stringify({ ours: entry(ours), bare: entry(bare) }) } },
  );
  const ping = await sign(discord.signer, PING);
  const time = async (name: string): Promise<number> =>
    expecting(PONG, await post(new URL(name, host.url), ping)).ms;
  const ms = await interleave(
    { warmUp: 3, rounds: 30 },
    { ours: () => time("ours"), bare: () => time("bare") },
  );
  return timeRow("Cold start, new isolate", MOST_RATIO, "the bare Worker", ms("ours"), ms("bare"));
}

async function newProcess(discord: Discord, ours: Bundle, bare: Bundle): Promise<Row> {
  const ping = await sign(discord.signer, PING);
  const time = async (built: Bundle): Promise<number> => {
    await using workerd = await startWorkerd(built, discord);
    expecting(PONG, await post(workerd.url, ping));
    return performance.now() - workerd.spawnedAt;
  };
  const ms = await interleave({ warmUp: 1, rounds: 8 }, { ours: () => time(ours), bare: () => time(bare) });
  return timeRow("Cold start, new process", MOST_RATIO, "the bare Worker", ms("ours"), ms("bare"));
}

export async function coldStart(): Promise<Row[]> {
  const [ours, bare] = await Promise.all([bundle("dicecup"), bundle("bare")]);
  using discord = await openDiscord();
  return [await newIsolate(discord, ours, bare), await newProcess(discord, ours, bare)];
}
