import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { connect, lookUpApplication } from "../../commands/discord-client.ts";
import { readEnvironment, warnOfCappedSettings, workerSettings } from "../../commands/environment.ts";
import { Failure } from "../../commands/failure.ts";
import { useProxy } from "../../commands/proxy.ts";
import { registerCommands } from "../../commands/register.ts";
import { uploadFaces } from "../deploy/emoji.ts";
import { serve, type Served } from "../serve.ts";
import { newSigner } from "../standin/signer.ts";
import { StandIn } from "../standin/standin.ts";
import { APPLICATION_ID } from "../standin/world.ts";
import { exitOnSignals, tempFolder } from "../temp-folder.ts";
import type { ClockAnswer } from "./clock-protocol.ts";
import { Clock } from "./clock.ts";
import { playgroundRoutes } from "./routes.ts";
import { buildWorker, forward, startWorker } from "./worker.ts";

const DEFAULT_PORT = 8787;
const ENTRY = fileURLToPath(new URL("entry/worker.ts", import.meta.url));

/** A busy port is an error only where it was asked for by number. */
async function listen(fetch: Parameters<typeof serve>[0], asked: string | undefined): Promise<Served> {
  if (asked === undefined) return serve(fetch, DEFAULT_PORT).catch(() => serve(fetch));
  if (!/^\d+$/.test(asked) || Number(asked) > 65535)
    throw new Failure("--port takes a number from 0 to 65535.");
  return serve(fetch, Number(asked)).catch(() => {
    throw new Failure(
      `Port ${asked} is busy or not allowed. Choose another, or leave out --port to take a free one.`,
    );
  });
}

export async function run(args: string[]): Promise<void> {
  const { port } = parseArgs({ args, options: { port: { type: "string" } } }).values;
  const environment = readEnvironment();
  useProxy(environment);
  const settings = workerSettings(environment);
  warnOfCappedSettings(environment);
  const signer = await newSigner();
  const clockPath = `/clock/${crypto.randomUUID()}`;
  const clock = new Clock(async (request) => {
    const url = workerUrl + clockPath;
    const response = await forward(new Request(url, { method: "POST", body: JSON.stringify(request) }), url);
    if (!response.ok) throw new Error(`The Worker could not skip ahead: HTTP ${response.status}.`);
    return (await response.json()) as ClockAnswer;
  });
  const discord = new StandIn({
    signer,
    now: (): number => clock.now(),
    deliver: (request: Request): Promise<Response> => forward(request, workerUrl),
  });
  let ready = false;
  const server = await listen((await playgroundRoutes(discord, clock, () => ready)).fetch, port);

  // Miniflare's own exit hook ends workerd and removes its storage.
  const folder = tempFolder();
  exitOnSignals(0);

  discord.uploads.origin = server.url;
  const api = { DISCORD_API_URL: `${server.url}/api` };
  const rest = connect(discord.application.botToken, api);
  await registerCommands(rest, await lookUpApplication(rest));
  const faces = await uploadFaces(rest, APPLICATION_ID);
  const worker = startWorker(await buildWorker(folder, { entryPoints: [ENTRY] }), {
    ...settings,
    ...api,
    DISCORD_PUBLIC_KEY: signer.publicKey,
    DICE_EMOJI: faces.setting,
    CLOCK_PATH: clockPath,
  });
  const workerUrl = (await worker.ready).origin;
  ready = true;
  console.log(`Dice Cup is ready at ${server.url}\nOpen it and type /mexico 10 5. Ctrl-C stops it.`);
}
