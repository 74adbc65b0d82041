import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeEach, expect, test } from "vitest";
import { codeDigest } from "../../tools/code-digest.ts";
import { serve } from "../../tools/serve.ts";
import { must } from "../reading.ts";
import { newPlatforms } from "./deployment.ts";
import { dicecupInProcess } from "./run.ts";
import manifest from "../../package.json" with { type: "json" };

const scratch = mkdtempSync(join(tmpdir(), "dicecup-test-"));
const platforms = await newPlatforms(scratch);
const { state } = platforms;
const { application } = state.discord;
await platforms.deploy();
application.portal = { privacy_policy_url: "https://dice.example/privacy" };
const { settings, commands, emoji, portal } = application;
const status: object = await (await fetch(`${settings.interactions_endpoint_url}/status`)).json();

let answer = (_request: Request) => new Response();
const impostor = await serve((request) => answer(request));
const closed = await serve(() => new Response());
closed.close();

beforeEach(() => {
  Object.assign(application, structuredClone({ settings, commands, emoji, portal }));
  state.intercept = () => undefined;
});
afterAll(async () => {
  impostor.close();
  await platforms.stop();
  rmSync(scratch, { recursive: true, force: true });
});

function doctor(token = application.botToken) {
  return dicecupInProcess(["doctor"], {
    cwd: scratch,
    env: { DISCORD_TOKEN: token, DISCORD_API_URL: platforms.api },
  });
}

const pointAt = (address?: string) => void (application.settings.interactions_endpoint_url = address);

function answering(post: number, page = () => new Response("Not found.", { status: 404 })) {
  answer = ({ method }) => (method === "POST" ? new Response("", { status: post }) : page());
  pointAt(impostor.url);
}

const reporting = (changes: object) => answering(401, () => Response.json({ ...status, ...changes }));
const mexico = () => must(application.commands.find(({ name }) => name === "mexico"));

test("a healthy bot passes all nine checks, which only read and never show the token", async () => {
  const methods = new Set<string>();
  state.intercept = ({ method }) => void methods.add(method);
  const { code, stdout, stderr } = await doctor();
  expect(stdout.match(/^ok /gm)).toHaveLength(9);
  expect(stdout).toContain(`Version: ${manifest.version} (code ${codeDigest()})\n`);
  expect(stdout).not.toContain(application.botToken);
  expect({ code, stderr, methods: [...methods] }).toEqual({ code: 0, stderr: "", methods: ["GET"] });
});

test("the ids and defaults that Discord adds to a command are no difference", async () => {
  Object.assign(mexico(), { id: "1", version: "2", type: 1, nsfw: false, name_localizations: null });
  delete must(mexico().options?.[0]).required;
  expect((await doctor()).code).toBe(0);
});

test.each([{ codeDigest: "0123456789ab" }, { version: "99.0.0" }])(
  "a copy that is not the Worker's, which has %j, is not told to register its own commands",
  async (changes) => {
    reporting(changes);
    application.commands.push({ name: "newer", description: "Newer" });
    const { stdout } = await doctor();
    expect(stdout).toMatch(/^skip +Commands: .*same code/m);
    expect(stdout).not.toContain("npm run register");
  },
);

test("a Worker that was deployed by hand passes, and its code is said to be unknown", async () => {
  reporting({ codeDigest: undefined });
  const { code, stdout } = await doctor();
  expect(stdout).toMatch(/^skip +Version: .*unknown code.*CODE_DIGEST:\w{12}/m);
  expect(code).toBe(0);
});

test("a private bot may have user installs turned off", async () => {
  application.portal.bot_public = false;
  application.settings.integration_types_config = { 0: {} };
  const env = { DISCORD_TOKEN: application.botToken, DISCORD_API_URL: platforms.api };
  expect((await dicecupInProcess(["register"], { cwd: scratch, env })).code).toBe(0);
  expect((await doctor()).code).toBe(0);
});

test.each([
  ["", /^FAIL +Token: DISCORD_TOKEN is not set/],
  ["not.the.token", /^FAIL +Token: Discord does not accept.*Reset Token/],
])("the token %j fails", async (token, line) => {
  expect(await doctor(token)).toMatchObject({ code: 1, stdout: expect.stringMatching(line) });
});

test.each<[string, () => unknown, RegExp]>([
  ["no endpoint", () => pointAt(), /Endpoint: None is set.*deploy/],
  ["a silent endpoint", () => pointAt(closed.url), /Endpoint: .*does not answer.*deploy/],
  ["a login page", () => answering(403), /Endpoint: .*HTTP 403.*Access/],
  ["spent requests", () => answering(429), /Endpoint: .*00:00 UTC/],
  ["no status page", () => answering(401), /Version: .*older release.*deploy/],
  ["another version", () => reporting({ version: "0.0.1" }), /Version: The Worker runs 0\.0\.1.*deploy/],
  [
    "other code",
    () => reporting({ codeDigest: "0123456789ab" }),
    /Version: .*other code.*0123456789ab.*update it/,
  ],

  ["a newer version", () => reporting({ version: "10.0.0" }), /Version: .*Update this copy before[^`]*$/],
  [
    "another key",
    () => Object.assign(application.portal, { verify_key: "ab".repeat(32) }),
    /Public key: .*deploy/,
  ],
  ["a spent quota", () => reporting({ storage: "quota spent" }), /Storage: .*00:00 UTC/],
  ["failing storage", () => reporting({ storage: "failing" }), /Storage: .*logs/],
  ["a missing user command", () => application.commands.pop(), /Commands: "Challenge to dice" is missing/],
  ["a missing command", () => application.commands.splice(-2, 1), /Commands: \/dice is missing.*register/],
  ["an extra command", () => application.commands.push({ name: "old", description: "Old" }), /\/old is not/],
  ["a changed option", () => (must(mexico().options?.[0]).required = true), /\/mexico differs/],
  ["a lost translation", () => delete mexico().description_localizations?.de, /\/mexico differs/],
  [
    "a failed call",
    () =>
      (state.intercept = ({ url }) =>
        url.includes("/commands") ? new Response("", { status: 503 }) : undefined),
    /Commands: Discord failed to list/,
  ],
  ["a deleted emoji", () => application.emoji.splice(3, 1), /Emoji: .* for 4\..*deploy/],
  ["a Worker without emoji", () => reporting({ emoji: [] }), /Emoji: .*digits.*deploy/],
  [
    "no user install",
    () => delete application.settings.integration_types_config?.[1],
    /Install: People cannot/,
  ],
  [
    "a link without commands",
    () => (must(application.settings.integration_types_config?.[0]?.oauth2_install_params).scopes = ["bot"]),
    /Install: Servers .*deploy/,
  ],
  ["no privacy link", () => (application.portal = {}), /Privacy link: .*Privacy Policy URL/],
])("%s fails one check, which says what to do", async (_, spoil, line) => {
  spoil();
  const { code, stdout } = await doctor();
  expect(stdout.match(/^FAIL.*/gm)).toEqual([expect.stringMatching(line)]);
  expect(stdout.match(/^(ok|FAIL|skip) /gm)).toHaveLength(9);
  expect(code).toBe(1);
});
