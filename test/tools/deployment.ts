import { appendFileSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Miniflare } from "miniflare";
import { vi } from "vitest";
import { API_TOKEN, Cloudflare } from "./cloudflare.ts";
import { configValues, ROOT } from "../../tools/config.ts";
import type { DeployContext } from "../../tools/deploy/context.ts";
import type { Environment } from "../../commands/environment.ts";
import { deploy } from "../../tools/deploy/deploy.ts";
import type { WranglerCall, WranglerResult } from "../../tools/deploy/wrangler.ts";
import { buildWorker, forward, startWorker } from "../../tools/playground/worker.ts";
import { serve } from "../../tools/serve.ts";
import { newSigner } from "../../tools/standin/signer.ts";
import { StandIn } from "../../tools/standin/standin.ts";

type Choices = Partial<DeployContext> & { settings?: Environment };

/**
 * Stand-ins for Discord and Cloudflare, and a quick substitute for wrangler, whose `deploy` starts the real Worker on
 * loopback. In this process, a Worker's public address then leads there, and no other leads anywhere.
 */
export async function newPlatforms(scratch: string) {
  const signer = await newSigner();
  const built = await buildWorker(scratch, { entryPoints: [join(ROOT, "src/worker.ts")] });
  const workers = new Map<string, Miniflare>();
  const blank = () => ({
    discord: new StandIn({
      signer,
      now: Date.now,
      deliver: (request): Promise<Response> =>
        forward(
          request,
          request.url.startsWith("https:")
            ? request.url
            : (state.discord.application.settings.interactions_endpoint_url ?? ""),
        ),
    }),
    cloudflare: new Cloudflare(),
    loggedIn: true,
    /** Answers in Discord's place. */
    intercept: (_request: Request): Promise<Response | undefined> | Response | undefined => undefined,
    /** The wrangler command that fails. */
    broken: "",
    /** What wrangler reports in place of the Worker's address. */
    targets: undefined as string[] | undefined,
    /** Where the last upload runs. */
    running: "",
    /** What runs in place of the uploaded Worker. */
    impostor: undefined as string | undefined,
    /** Replaces some of the Worker's secrets. */
    tampered: {},
    bindings: {} as Record<string, string>,
    commands: [] as string[],
    /** All that wrangler could see: its arguments, its environment and its folder. */
    exposed: "",
    said: [] as string[],
  });
  const state: ReturnType<typeof blank> = blank();
  const server = await serve(
    async (request) => (await state.intercept(request.clone())) ?? state.discord.fetch(request),
  );
  const cloudflareApi = await serve((request) => state.cloudflare.fetch(request));

  const realFetch = fetch;
  vi.stubGlobal("fetch", (input: string | URL | Request, init?: RequestInit) => {
    const { hostname, pathname } = new URL(input instanceof Request ? input.url : input);
    if (hostname === "127.0.0.1") return realFetch(input, init);
    const script = state.cloudflare.scripts.find((one) => state.cloudflare.hostsOf(one).includes(hostname));
    return script ? realFetch(script.url + pathname, init) : Promise.reject(new TypeError("fetch failed"));
  });

  async function upload({ args, env }: WranglerCall) {
    const options = { "secrets-file": { type: "string" }, var: { type: "string", multiple: true } } as const;
    const { values } = parseArgs({ args: [...args], options, strict: false });
    state.bindings = {
      ...JSON.parse(readFileSync(String(values["secrets-file"]), "utf8")),
      ...Object.fromEntries((values.var ?? []).map((pair) => String(pair).split(/:(.*)/, 2))),
      ...state.tampered,
    };
    const key = JSON.stringify(state.bindings);
    const worker = workers.get(key) ?? startWorker(built, state.bindings);
    workers.set(key, worker);
    state.running = (await worker.ready).origin;
    const script = {
      account: String(env.CLOUDFLARE_ACCOUNT_ID),
      name: String(values.name),
      url: state.impostor ?? state.running,
      tag: configValues("tag").at(-1),
    };
    state.cloudflare.put(script);
    const targets = state.targets ?? [`https://${state.cloudflare.hostsOf(script)[0]}`];
    for (const record of [{ type: "wrangler-session" }, { type: "deploy", targets }]) {
      appendFileSync(env.WRANGLER_OUTPUT_FILE_PATH ?? "", `${JSON.stringify(record)}\n`);
    }
  }

  async function wrangler(invocation: WranglerCall): Promise<WranglerResult> {
    const [command = ""] = invocation.args;
    const files = readdirSync(invocation.cwd).map((name) => readFileSync(join(invocation.cwd, name), "utf8"));
    state.commands.push(command);
    state.exposed += JSON.stringify([invocation, files]);
    if (command === state.broken) return { ok: false, stdout: "", stderr: "fetch failed" };
    if (command === "login") state.loggedIn = true;
    if (command === "deploy") await upload(invocation);
    const { loggedIn, cloudflare } = state;
    const answer = command === "auth" ? { token: API_TOKEN } : { loggedIn, accounts: cloudflare.accounts };
    return { ok: loggedIn, stdout: JSON.stringify(answer, null, 2), stderr: "" };
  }

  const context = ({ settings, ...choices }: Choices): DeployContext => ({
    environment: {
      ...settings,
      CLOUDFLARE_API_BASE_URL: `${cloudflareApi.url}/client/v4`,
      DISCORD_API_URL: `${server.url}/api`,
    },
    folder: mkdtempSync(join(scratch, "job-")),
    interactive: false,
    ask: (question) => Promise.reject(new Error(`Nobody expected to be asked: ${question}`)),
    wrangler,
    say: (line) => void state.said.push(line),
    pause: () => Promise.resolve(),
    ...choices,
  });

  return {
    state,
    publicKey: signer.publicKey,
    api: `${server.url}/api`,
    reset: () => void Object.assign(state, blank()),
    context,
    deploy: ({
      token = state.discord.application.botToken,
      settings,
      ...choices
    }: Choices & { token?: string } = {}) =>
      deploy(context({ ...choices, settings: { ...settings, DISCORD_TOKEN: token } }), token),
    async stop() {
      await Promise.all(Array.from(workers.values(), (worker) => worker.dispose()));
      server.close();
      cloudflareApi.close();
      vi.unstubAllGlobals();
    },
  };
}
