import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test, vi, type TestContext } from "vitest";
import { serve } from "../../tools/serve.ts";
import { newSigner } from "../../tools/standin/signer.ts";
import { StandIn } from "../../tools/standin/standin.ts";
import { GUILD_ID } from "../../tools/standin/world.ts";
import { dicecup, dicecupInProcess } from "./run.ts";

const NAMES = ["mexico", "fivedice", "dice", "Challenge to dice"];

const namesIn = (commands: readonly { name: string }[]) => commands.map(({ name }) => name);
const utf16 = (text: string) => Buffer.from(text, "utf16le");

/** A stand-in on loopback and an empty folder. Every run is checked for a token or a stack trace in its output. */
async function setUp({ expect, onTestFinished }: TestContext, run: typeof dicecup = dicecupInProcess) {
  const standIn = new StandIn({
    signer: await newSigner(),
    now: Date.now,
    deliver: async () => new Response(),
  });
  const server = await serve((request) => standIn.fetch(request));
  const cwd = await mkdtemp(join(tmpdir(), "dicecup-"));
  onTestFinished(async () => {
    server.close();
    await rm(cwd, { recursive: true });
  });
  const { application } = standIn;
  async function register(token: string, ...args: string[]) {
    const env = { DISCORD_API_URL: `${server.url}/api`, DISCORD_TOKEN: token };
    const result = await run(["register", ...args], { cwd, env });
    expect(result.stdout + result.stderr).not.toContain(token || application.botToken);
    expect(result.stderr).not.toMatch(/^\s+at /m);
    return result;
  }
  return { application, token: application.botToken, server, dotEnv: join(cwd, ".env"), register, expect };
}

test("the real command registers the commands", async (context) => {
  const { application, token, register, expect } = await setUp(context, dicecup);
  expect(await register(token)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("/mexico, /fivedice, /dice"),
  });
  expect(namesIn(application.commands)).toEqual(NAMES);
});

test("registering twice leaves the same commands", async (context) => {
  const { application, token, register, expect } = await setUp(context);
  await register(token);
  const first = structuredClone(application.commands);
  expect(namesIn(first)).toEqual(NAMES);
  expect((await register(token)).code).toBe(0);
  expect(application.commands).toEqual(first);
});

test("--guild registers in that server alone", async (context) => {
  const { application, token, register, expect } = await setUp(context);
  expect((await register(token, "--guild", GUILD_ID)).code).toBe(0);
  expect([namesIn(application.guildCommands), application.commands]).toEqual([NAMES, []]);
});

test.for([
  { token: "", says: "DISCORD_TOKEN is not set" },
  { token: "some.other.token", says: "does not accept this DISCORD_TOKEN" },
  { token: "ab".repeat(32), says: "not the bot token" },
  { token: "two halves", says: "Paste it again" },
  { args: ["--guild", "1400000000000000009"], says: "The bot is not in server" },
  { args: ["--guild", "friends"], says: "takes a server's id" },
  { args: ["--remove"], says: "needs --guild ID" },
])("fails with $says", async (wrong, context) => {
  const { application, token, register, expect } = await setUp(context);
  const result = await register(wrong.token ?? token, ...(wrong.args ?? []));
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(wrong.says) });
  expect([...application.commands, ...application.guildCommands]).toEqual([]);
});

test("says when the API cannot be reached", async (context) => {
  const { token, server, register, expect } = await setUp(context);
  server.close();
  expect(await register(token)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Could not reach Discord"),
  });
});

test.for<[string, (token: string) => string | Buffer]>([
  ["a byte-order mark", (token) => `\ufeffDISCORD_TOKEN=${token}\n`],
  ["CRLF", (token) => `# mine\r\nDISCORD_TOKEN=${token}\r\n`],
  ["UTF-16 LE", (token) => utf16(`\ufeffDISCORD_TOKEN=${token}\r\n`)],
  ["UTF-16 BE", (token) => utf16(`\ufeffDISCORD_TOKEN=${token}\r\n`).swap16()],
  ["a comment in Latin-1", (token) => Buffer.from(`# café\nDISCORD_TOKEN=${token}`, "latin1")],
  ["a mark and quotes round the line", (token) => `\ufeff"DISCORD_TOKEN=${token}"\r\n`],
  ["the example's empty line below", (token) => `DISCORD_TOKEN=${token}\r\n# mine\r\nDISCORD_TOKEN=\r\n`],
  ["an older token above", (token) => `DISCORD_TOKEN=old.token\nDISCORD_TOKEN=${token}\nDISCORD_TOKEN=""`],
  ["an empty line with a comment", (token) => `DISCORD_TOKEN=${token}\nDISCORD_TOKEN= # paste it here`],
  ["an empty export", (token) => `DISCORD_TOKEN=${token}\nexport DISCORD_TOKEN=" " # here\n`],
  ["empty curly quotes", (token) => `DISCORD_TOKEN=${token}\rDISCORD_TOKEN=“”\r`],
  ["quotes", (token) => `DISCORD_TOKEN="${token}"`],
  ["quotes round the line", (token) => `"DISCORD_TOKEN=${token}" \r\n`],
  ["spaces", (token) => `  DISCORD_TOKEN = ${token}  \n`],
  ["a Bot prefix", (token) => `DISCORD_TOKEN=Bot ${token}\n`],
])("reads a .env with %s", async ([, write], context) => {
  const { application, token, dotEnv, register, expect } = await setUp(context);
  await writeFile(dotEnv, write(token));
  expect((await register("")).code).toBe(0);
  expect(namesIn(application.commands)).toEqual(NAMES);
});

test("names the encoding when PowerShell's >> has added to a UTF-8 .env", async (context) => {
  const { token, dotEnv, register, expect } = await setUp(context);
  await writeFile(
    dotEnv,
    Buffer.concat([Buffer.from("DISCORD_TOKEN=\n"), utf16(`DISCORD_TOKEN=${token}\r\n`)]),
  );
  expect(await register("")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/as UTF-8.+>> adds UTF-16/),
  });
});

test("--guild counts when npm has kept it", async (context) => {
  const { application, token, register, expect } = await setUp(context);
  vi.stubEnv("npm_config_guild", GUILD_ID);
  expect((await register(token)).code).toBe(0);
  expect([namesIn(application.guildCommands), application.commands]).toEqual([NAMES, []]);
});

test("keeps an Activity's entry-point command", async (context) => {
  const { application, token, register, expect } = await setUp(context);
  const launch = { type: 4, name: "launch", handler: 2 } as const;
  application.entryPoint = launch;
  expect((await register(token)).code).toBe(0);
  expect([namesIn(application.commands), application.entryPoint]).toEqual([NAMES, launch]);
});

test("both kinds of run say how to remove a server's doubles, and that leaves the global commands", async (context) => {
  const { application, token, register, expect } = await setUp(context);
  expect((await register(token, "--guild", GUILD_ID)).stdout).toContain(`--guild ${GUILD_ID} --remove`);
  expect((await register(token)).stdout).toMatch(/twice[^]*--guild ID --remove/);
  expect((await register(token, "--guild", GUILD_ID, "--remove")).code).toBe(0);
  expect([application.guildCommands, namesIn(application.commands)]).toEqual([[], NAMES]);
});

test.for(["an.old.token", "ab".repeat(32), "two halves"])(
  "the wrong token %j in the environment is named as overriding .env",
  async (wrong, context) => {
    const { token, dotEnv, register, expect } = await setUp(context);
    await writeFile(dotEnv, `DISCORD_TOKEN=${token}`);
    const { code, stderr } = await register(wrong);
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining("unset DISCORD_TOKEN") });
    expect(stderr).not.toContain("Reset Token");
  },
);

test("an override that works is named too, but not one with the same value", async (context) => {
  const { token, dotEnv, register, expect } = await setUp(context);
  await writeFile(dotEnv, `DISCORD_TOKEN=Bot ${token}\nROUND_SECONDS=3`);
  vi.stubEnv("ROUND_SECONDS", "1");
  expect(await register(token)).toMatchObject({
    code: 0,
    stderr: "Using ROUND_SECONDS from the environment, not from .env.\n",
  });
});

test("a folder named .env is ignored", async (context) => {
  const { token, dotEnv, register, expect } = await setUp(context);
  await mkdir(dotEnv);
  expect(await register(token)).toMatchObject({ code: 0, stderr: "" });
  expect((await register("")).stderr).toContain(".env is a folder");
});
