import { at } from "../../src/util.ts";
import { bundle, type BundleName, type Module } from "../harness/bundle.ts";
import { interleave } from "../harness/compare.ts";
import { openDiscord } from "../harness/discord.ts";
import { expectResponse, PING, PONG, post, sign } from "../harness/http.ts";
import { formatNumber } from "../harness/numbers.ts";
import { startWorkerd } from "../harness/workerd.ts";
import type { Row } from "../measure.ts";

/** A module as the Worker Loader takes it. */
function loadable({ type, contents }: Module): object {
  if (type === "ESModule") return { js: contents.toString() };
  if (type === "Text") return { text: contents.toString() };
  return { [type === "CompiledWasm" ? "wasm" : "data"]: [...contents] };
}

export async function coldStart(): Promise<Row[]> {
  const loader = await bundle("loader");
  using discord = await openDiscord();
  await using host = await startWorkerd(
    { ...loader, options: { ...loader.options, workerLoaders: { LOADER: {} } } },
    discord,
  );
  const ping = await sign(discord.signer, PING);

  const firstPing = async (name: BundleName): Promise<() => Promise<number>> => {
    const { modules, options } = await bundle(name);
    const body = JSON.stringify({
      compatibilityDate: options.compatibilityDate,
      compatibilityFlags: options.compatibilityFlags,
      mainModule: at(modules, 0).name,
      modules: Object.fromEntries(modules.map((module) => [module.name, loadable(module)])),
    });
    const url = new URL(name, host.url);
    expectResponse(/stored/, await post(url, { headers: {}, body }));
    return async () => expectResponse(PONG, await post(url, ping)).ms;
  };
  const ms = await interleave(
    { warmUp: 3, rounds: 30 },
    { ours: await firstPing("dicecup"), floor: await firstPing("floor") },
  );
  return [
    {
      measure: "Cold start",
      result: `${formatNumber(ms("ours"))} ms; the floor's is ${formatNumber(ms("floor"))}`,
    },
  ];
}
