import { at } from "../../src/util.ts";
import { LOAD_PATH, type Recording, START_PATH, withoutBytes } from "../meter-protocol.ts";
import { bundle, type Module, replayBundle } from "./bundle.ts";
import { expectResponse, post, type TimedResponse } from "./http.ts";
import { median } from "./numbers.ts";
import { startWorkerd } from "./workerd.ts";

const ISOLATES = 5;

/** A module as the Worker Loader takes it. */
function loadable({ type, contents }: Module): object {
  if (type === "ESModule") return { js: contents.toString() };
  if (type === "Text") return { text: contents.toString() };
  return { [type === "CompiledWasm" ? "wasm" : "data"]: new Uint8Array(contents) };
}

/** The front Worker's CPU for a request that is the first in its isolate, without the isolate's start-up. */
export async function cpuOnFirstUse(
  recording: Recording,
  send: (url: URL) => Promise<void>,
): Promise<number> {
  const [loader, { modules, options }] = await Promise.all([bundle("loader"), replayBundle()]);
  await using host = await startWorkerd(
    { ...loader, options: { ...loader.options, workerLoaders: { LOADER: {} } } },
    { vars: {} },
  );
  const code = {
    compatibilityDate: options.compatibilityDate,
    compatibilityFlags: options.compatibilityFlags,
    mainModule: at(modules, 0).name,
    modules: Object.fromEntries(modules.map((module) => [module.name, loadable(module)])),
    env: recording,
  };
  const tell = (path: string, body: string): Promise<TimedResponse> =>
    post(new URL(path, host.url), { headers: {}, body });
  expectResponse(/loaded/, await tell(LOAD_PATH, JSON.stringify(code, withoutBytes)));

  const inNewIsolate = async (): Promise<number> => {
    expectResponse(/started/, await tell(START_PATH, ""));
    const before = host.cpu();
    await send(host.url);
    return host.cpu() - before;
  };
  // The first also pays for what a process does only once, and Cloudflare's processes are long-lived.
  await inNewIsolate();
  const samples: number[] = [];
  while (samples.length < ISOLATES) samples.push(await inNewIsolate());
  return median(samples);
}
