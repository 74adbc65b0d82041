import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { cleanToken, readEnvironment, workerSettings } from "../../commands/environment.ts";
import { ROOT } from "../../tools/config.ts";
import { dryRun } from "../../tools/deploy/dry-run.ts";
import { serve } from "../../tools/serve.ts";
import { newPlatforms } from "./deployment.ts";
import { dicecupInProcess } from "./run.ts";

const scratch = mkdtempSync(join(tmpdir(), "dicecup-test-"));
const platforms = await newPlatforms(scratch);
const { application } = platforms.state.discord;
const token = application.botToken;

afterAll(async () => {
  await platforms.stop();
  rmSync(scratch, { recursive: true, force: true });
});

function homeWith(dotEnv: string) {
  const home = mkdtempSync(join(scratch, "home-"));
  writeFileSync(join(home, ".env"), dotEnv);
  return home;
}

/** Runs the real command and the real wrangler, in a home folder that holds no Cloudflare login. */
async function dicecupDeploy(args: string[], dotEnv: string, settings: Record<string, string>) {
  const home = homeWith(dotEnv);
  const env = { PATH: process.env.PATH, HOME: home, DISCORD_API_URL: platforms.api, ...settings };
  const child = spawn(process.execPath, [join(ROOT, "tools/dicecup.js"), "deploy", ...args], {
    cwd: home,
    env,
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (output += data));
  await once(child, "close");
  return { status: child.exitCode, output, files: readdirSync(home) };
}

test("a dry run, even where npm has kept its flag, reads the application, builds the Worker and changes nothing", async () => {
  const methods: string[] = [];
  platforms.state.intercept = ({ method }) => void methods.push(method);
  const { status, output, files } = await dicecupDeploy(["--name", "second"], `DISCORD_TOKEN=${token}`, {
    npm_config_dry_run: "true",
  });
  expect(output).toMatch(/Dice Cup \(\d+\)[^]*env\.DISCORD_PUBLIC_KEY[^]*nothing was changed/);
  expect(output).not.toContain(token);
  expect({ status, methods, files }).toEqual({ status: 0, methods: ["GET"], files: [".env"] });
});

test("a dry run goes on when Discord cannot be reached", async () => {
  const closed = await serve(() => new Response());
  closed.close();
  const wrangler = vi.fn(async () => ({ ok: true, stdout: "", stderr: "" }));
  await dryRun(platforms.context({ environment: { DISCORD_API_URL: closed.url }, wrangler }), token);
  expect(platforms.state.said.join("\n")).toMatch(
    /Could not reach Discord[^]*It builds[^]*nothing was changed/,
  );
  expect(wrangler).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ args: expect.arrayContaining(["deploy", "--dry-run"]) }),
  );
});

test.each([
  [[], "", /^DISCORD_TOKEN is not set/],
  [["--dry-run"], "DISCORD_TOKEN=not.the.token", /does not accept this DISCORD_TOKEN/],
  [["--dry-run"], `DISCORD_TOKEN=${platforms.publicKey}`, /public key or id, not the bot token/],
  [["--dry-run"], "TURN_SECONDS=soon", /^TURN_SECONDS must be a number/],
  [["--dry-run", "--name", "My Bot"], "", /^--name takes/],
  [["--dryrun"], "", /^Unknown option '--dryrun'/],
])("mistake %# gets a sentence and no stack trace", async (args, dotEnv, advice) => {
  const cwd = homeWith(dotEnv);
  const env = { HOME: cwd, DISCORD_API_URL: platforms.api };
  const { code, stdout, stderr } = await dicecupInProcess(["deploy", ...args], { cwd, env });
  const output = stdout + stderr;
  expect({ code, output }).toEqual({ code: 1, output: expect.stringMatching(advice) });
  expect(output).not.toMatch(/\n\s+at /);
});

test.each([
  ["a BOM and CRLF", Buffer.from("\ufeffDISCORD_TOKEN=a.b-c\r\n")],
  ["UTF-16", Buffer.from("\ufeffDISCORD_TOKEN=a.b-c\r\n", "utf16le")],
  ["spaces, quotes and a prefix", ' DISCORD_TOKEN = "Bot a.b-c" \n'],
  ["curly quotes", "DISCORD_TOKEN=“a.b-c”\n"],
  ["quotes round the line", '"DISCORD_TOKEN=a.b-c" \r\n'],
])("a .env with %s gives the token", (_, contents) => {
  expect(cleanToken(settingIn(contents, "DISCORD_TOKEN"))).toBe("a.b-c");
});

test.each([
  ["PRIVACY_CONTACT", "Zoë, or #help in our server", "Zoë, or #help in our server"],
  ["PRIVACY_CONTACT", "https://a.example/#mail # public", "https://a.example/#mail"],
  ["PRIVACY_CONTACT", '"Ana # 2" # public', "Ana # 2"],
  ["PRIVACY_CONTACT", "“Ana’s #help”", "Ana’s #help"],
  ["PRIVACY_CONTACT", " #later", undefined],
  ["CLOUDFLARE_API_TOKEN", "“abc” # mine", "abc"],
  ["TURN_SECONDS", "45 #slow", "45"],
])("%s=%s is read as it was meant", (name, typed, meant) => {
  expect(settingIn(`\ufeff${name}=${typed}\r\n`, name)).toBe(meant);
});

test.each([
  ["little-endian", Buffer.from("TURN_SECONDS=45\n", "utf16le")],
  ["big-endian", Buffer.from("TURN_SECONDS=45\n", "utf16le").swap16()],
])("a .env in %s UTF-16 with no BOM is refused, not read as empty", (_, contents) => {
  expect(() => settingIn(contents, "TURN_SECONDS")).toThrow(/UTF-16 with no byte-order mark.+as UTF-8/);
});

test("a contact that was saved in Latin-1 is refused, not garbled", () => {
  const PRIVACY_CONTACT = settingIn(Buffer.from("PRIVACY_CONTACT=Zoë\n", "latin1"), "PRIVACY_CONTACT");
  expect(() => workerSettings({ PRIVACY_CONTACT })).toThrow("Save .env as UTF-8");
});

function settingIn(contents: string | Buffer, name: string) {
  const folder = mkdtempSync(join(scratch, "env-"));
  writeFileSync(join(folder, ".env"), contents);
  vi.stubEnv(name, "");
  process.chdir(folder);
  try {
    return readEnvironment()[name];
  } finally {
    process.chdir(ROOT);
    vi.unstubAllEnvs();
  }
}
