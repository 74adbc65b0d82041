import dns from "node:dns";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { useProxy } from "../../commands/proxy.ts";
import { wranglerEnvironment } from "../../tools/deploy/wrangler.ts";
import { serve } from "../../tools/serve.ts";
import { newSigner } from "../../tools/standin/signer.ts";
import { StandIn } from "../../tools/standin/standin.ts";
import { dicecupInProcess } from "./run.ts";

const cwd = mkdtempSync(join(tmpdir(), "dicecup-test-"));
const discord = new StandIn({
  signer: await newSigner(),
  now: Date.now,
  deliver: async () => new Response(),
});
const server = await serve((request) =>
  request.url.includes("/api/") ? discord.fetch(request) : new Response("", { status: 401 }),
);
const { port } = new URL(server.url);
discord.application.settings.interactions_endpoint_url = `http://worker.test:${port}`;

/** The proxy notes each host that it is asked for, and leads them all to the one server. */
const tunnels = new Set<string>();
const proxy = createServer().on("connect", ({ url = "" }, socket) => {
  tunnels.add(url.replace(/:\d+$/, ""));
  socket.write("HTTP/1.1 200 OK\r\n\r\n");
  pipeline(socket, connect(Number(port), "127.0.0.1"), socket, () => {});
});
await once(proxy.listen(0, "127.0.0.1"), "listening");
const address = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;

const dispatcher = getGlobalDispatcher();
const { lookup } = dns;

beforeEach(() => {
  tunnels.clear();
  for (const name of ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"])
    for (const spelling of [name, name.toLowerCase()]) vi.stubEnv(spelling, undefined);
  // A call that passes the proxy by stays on this machine too.
  vi.spyOn(dns, "lookup").mockImplementation((_, ...rest) => lookup("127.0.0.1", ...rest));
});
afterEach(async () => {
  const used = getGlobalDispatcher();
  setGlobalDispatcher(dispatcher);
  if (used !== dispatcher) await used.destroy();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});
afterAll(() => {
  proxy.close();
  server.close();
  rmSync(cwd, { recursive: true });
});

function run(args: string[], settings: Record<string, string>, dotEnv = "") {
  writeFileSync(join(cwd, ".env"), dotEnv);
  const env = {
    DISCORD_TOKEN: discord.application.botToken,
    DISCORD_API_URL: `http://discord.test:${port}/api`,
  };
  return dicecupInProcess(args, { cwd, env: { ...env, ...settings } });
}

test.each<[Record<string, string>, string[]]>([
  [{}, ["discord.test", "worker.test"]],
  [{ NO_PROXY: "other.test, worker.test" }, ["discord.test"]],
  [{ no_proxy: "*" }, []],
  [{ NO_PROXY: "other.test", DISCORD_API_URL: `${server.url}/api` }, ["worker.test"]],
  [{ DISCORD_API_URL: `http://localhost:${port}/api` }, ["worker.test"]],
])(
  "doctor, case %#, reaches Discord and the Worker, with a proxy only where it should",
  async (settings, hosts) => {
    const { stdout } = await run(["doctor"], { HTTP_PROXY: `http://${address}`, ...settings });
    expect(stdout).toMatch(/^ok +Token.*\nok +Endpoint/);
    expect([...tunnels]).toEqual(hosts);
  },
);

test.each(["register", "deploy"])("%s uses an HTTPS_PROXY from .env, with no scheme", async (command) => {
  // The server speaks no TLS, so the command stops at its first call.
  const settings = { DISCORD_API_URL: `https://discord.test:${port}/api` };
  const { stderr } = await run([command], settings, `HTTPS_PROXY=${address}`);
  expect([...tunnels]).toEqual(["discord.test"]);
  expect(stderr).toMatch(/^Could not reach Discord.*HTTPS_PROXY/);
});

test("wrangler is given the same proxy, and spared it on loopback", () => {
  useProxy({ HTTPS_PROXY: address, NO_PROXY: "other.test" });
  expect(wranglerEnvironment({}, undefined)).toMatchObject({
    https_proxy: `http://${address}`,
    no_proxy: expect.stringMatching(/^other\.test,.*127\.0\.0\.1/),
  });
});

test("an address that is no HTTP proxy is refused, and its password is not shown", async () => {
  const { code, stderr } = await run(["register"], { HTTPS_PROXY: `socks5://me:secret@${address}` });
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/^HTTPS_PROXY must be/) });
  expect(stderr).not.toContain("secret");
});
