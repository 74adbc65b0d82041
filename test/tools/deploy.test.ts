import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decode } from "fast-png";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { Failure } from "../../commands/failure.ts";
import { DEFINITIONS } from "../../commands/list.ts";
import { serve } from "../../tools/serve.ts";
import { newSigner } from "../../tools/standin/signer.ts";
import { APPLICATION_ID, PEOPLE, PLACES } from "../../tools/standin/world.ts";
import { ACCOUNT, WORK } from "./cloudflare.ts";
import { newPlatforms } from "./deployment.ts";

const scratch = mkdtempSync(join(tmpdir(), "dicecup-test-"));
const platforms = await newPlatforms(scratch);
const { state } = platforms;

afterEach(() => {
  platforms.reset();
  vi.unstubAllEnvs();
});
afterAll(async () => {
  await platforms.stop();
  rmSync(scratch, { recursive: true, force: true });
});

function expectDeployed() {
  const { emoji, settings, commands } = state.discord.application;
  expect(emoji.map(({ name }) => name)).toEqual(["die1", "die2", "die3", "die4", "die5", "die6"]);
  expect(state.bindings).toMatchObject({
    DISCORD_PUBLIC_KEY: platforms.publicKey,
    DICE_EMOJI: emoji.map(({ name, id }) => `<:${name}:${id}>`).join(""),
  });
  expect(settings.interactions_endpoint_url).toMatch(/^https:\/\/dicecup\.\w+\.workers\.dev$/);
  expect(Object.keys(settings.integration_types_config ?? {})).toEqual(["0", "1"]);
  expect(commands.map(({ name }) => name)).toEqual(DEFINITIONS.map(({ name }) => name));
  expect(state.said.at(-1)).toContain(`https://discord.com/oauth2/authorize?client_id=${APPLICATION_ID}&`);
}

function expectUntouched() {
  expect(state.discord.application).toMatchObject({ emoji: [], commands: [] });
  expect(state.discord.application.settings).toEqual({});
  expect(state.commands).not.toContain("deploy");
}

async function expectFailure(run: Promise<void>, advice: RegExp) {
  await expect(run).rejects.toThrow(advice);
  await expect(run).rejects.toBeInstanceOf(Failure);
}

/** Answers in Discord's place whenever the method, path and body match. */
function failing(call: RegExp, status = 503, code = 0) {
  return async (request: Request) => {
    const text = `${request.method} ${decodeURIComponent(request.url)} ${await request.text()}`;
    return call.test(text) ? Response.json({ message: "No", code }, { status }) : undefined;
  };
}

test("a token becomes a bot that plays with the uploaded dice", async () => {
  const settings = {
    ROUND_SECONDS: "0.05",
    TURN_SECONDS: "45",
    PRIVACY_CONTACT: "Zoë: https://a.example/#b",
  };
  await platforms.deploy({ settings });
  expectDeployed();
  expect(state.bindings).toMatchObject(settings);
  expect(state.said.join("\n")).toMatch(/Paste http\S+\/privacy into[^]*policy is at http\S+\/privacy$/m);
  expect(state.said.flatMap((line) => /^\[(\d)\/9\]/.exec(line)?.[1] ?? []).join("")).toBe("123456789");
  expect(state.said.join("\n")).toMatch(/ok +Storage[^]*FAIL +Privacy link[^]*is ready/);

  const { discord } = state;
  await discord.send(discord.command(PEOPLE.ana, PLACES.channel, "/mexico 10 5"));
  const channel = () => JSON.stringify(discord.chat.seen(PLACES.channel, PEOPLE.ana));
  await expect.poll(channel, { timeout: 60_000 }).toMatch(/<:die[1-6]:\d+>/);
});

test("each face is 128 pixels square, has a clear margin and shows its number of pips", async () => {
  await platforms.deploy();
  const faces = state.discord.application.emoji.map(({ png }) => decode(png));
  const spots = [34, 64, 94].flatMap((y) => [34, 64, 94].map((x) => (y * 128 + x) * 4));
  const pips = faces.map(({ data }) => spots.filter((spot) => Number(data[spot + 1]) < 64).length);
  expect(pips).toEqual([1, 2, 3, 4, 5, 6]);
  for (const { width, height, data } of faces) {
    const alphaAcross = [4, 8, 119, 123].map((x) => data[(64 * 128 + x) * 4 + 3]);
    expect([width, height, ...alphaAcross]).toEqual([128, 128, 0, 255, 255, 0]);
  }
});

test("the token reaches neither wrangler, the Worker nor the output", async () => {
  const token = state.discord.application.botToken;
  vi.stubEnv("DISCORD_TOKEN", token);
  vi.stubEnv("ANOTHER_NAME", `Bot ${token}`);
  await platforms.deploy({
    settings: { CLOUDFLARE_API_TOKEN: "for-wrangler", UNRELATED: "not-for-wrangler" },
  });
  expect(state.exposed).toContain('"CLOUDFLARE_API_TOKEN":"for-wrangler"');
  expect(state.exposed).not.toContain("not-for-wrangler");
  expect(JSON.stringify([state.exposed, state.bindings, state.said])).not.toContain(token);
});

test("a second run keeps the same emoji", async () => {
  await platforms.deploy();
  const first = state.bindings;
  await platforms.deploy();
  expectDeployed();
  expect(state.bindings).toEqual(first);
  expect(state.said.join()).toContain("All six are there already");
});

test.each<[string, Partial<typeof state>, RegExp]>([
  ["the look-up", { intercept: failing(/^GET .*@me/) }, /failed to look up the application/],
  ["the login check", { broken: "whoami" }, /fetch failed[^]*Could not check the Cloudflare login/],
  ["listing emoji", { intercept: failing(/^GET .*emojis/) }, /failed to list the emoji/],
  ["the fourth emoji", { intercept: failing(/"die4"/) }, /failed to upload the emoji die4/],
  ["the upload", { broken: "deploy" }, /could not deploy the Worker/],
  ["finding the address", { targets: [] }, /did not deploy to https:\/\/dicecup\.home/],
  ["the login's token", { broken: "auth" }, /login has lapsed/],
  ["the endpoint", { intercept: failing(/interactions_endpoint_url/, 400, 50035) }, /could not verify/],
  ["the install settings", { intercept: failing(/install_params/) }, /failed to set the install settings/],
  ["the commands", { intercept: failing(/^PUT /) }, /failed to register the commands/],
])("a run that fails at %s says so, and the next one finishes", async (_, fault, advice) => {
  const healthy = { ...state };
  Object.assign(state, fault);
  await expectFailure(platforms.deploy(), advice);
  expect(state.discord.application.commands).toEqual([]);
  Object.assign(state, healthy);
  await platforms.deploy();
  expectDeployed();
});

test("a run that fails at the wait says so, and finishes once the address answers", async () => {
  state.impostor = `${platforms.api}/nothing`;
  await expectFailure(platforms.deploy(), /does not answer yet/);
  expect(state.discord.application.commands).toEqual([]);
  state.impostor = undefined;
  state.cloudflare.scripts[0].url = state.running;
  await platforms.deploy();
  expectDeployed();
});

test("Discord refuses a Worker with the wrong key", async () => {
  state.tampered = { DISCORD_PUBLIC_KEY: (await newSigner()).publicKey };
  await expectFailure(platforms.deploy(), /could not verify/);
});

test("no translation equals its default, and the stand-in drops one that does", async () => {
  const { application } = state.discord;
  await platforms.deploy();
  expect(JSON.stringify(application.commands).match(/"[a-z]{2}(-\w+)?":/g)).toHaveLength(
    JSON.stringify(DEFINITIONS).match(/"[a-z]{2}(-\w+)?":/g)?.length ?? 0,
  );
  await fetch(`${platforms.api}/v10/applications/${APPLICATION_ID}/commands`, {
    method: "PUT",
    headers: {
      authorization: `Bot ${application.botToken}`,
      "user-agent": "DiscordBot (test, 1)",
      "content-type": "application/json",
    },
    body: JSON.stringify([
      { name: "a", description: "Dice", description_localizations: { de: "Würfel", nl: "Dice" } },
    ]),
  });
  expect(application.commands[0]?.description_localizations).toEqual({ de: "Würfel" });
});

test("an emoji whose answer was lost is not uploaded twice", async () => {
  state.intercept = async (request) => {
    if (request.method !== "POST") return undefined;
    await state.discord.fetch(request);
    state.intercept = () => undefined;
    return new Response("", { status: 502 });
  };
  await expectFailure(platforms.deploy(), /emoji die1/);
  await platforms.deploy();
  expectDeployed();
});

test("an endpoint that Discord refuses at first is offered again", async () => {
  const refuse = failing(/interactions_endpoint_url/, 400, 50035);
  let refusals = 0;
  state.intercept = async (request) => {
    const refusal = await refuse(request);
    return refusal && ++refusals <= 2 ? refusal : undefined;
  };
  await platforms.deploy();
  expectDeployed();
  expect(refusals).toBe(3);
});

test("the stand-in refuses an endpoint that accepts a forged signature", async () => {
  const careless = await serve((request) =>
    Response.json({ type: 1 }, { status: request.headers.has("x-signature-ed25519") ? 200 : 401 }),
  );
  state.impostor = careless.url;
  await expectFailure(platforms.deploy(), /could not verify/).finally(() => careless.close());
  expect(state.discord.application.settings).toEqual({});
});

test("a private application gets no default install link", async () => {
  state.discord.application.portal = { bot_public: false };
  await platforms.deploy();
  expectDeployed();
  expect(JSON.stringify(state.discord.application.settings)).not.toContain("install_params");
});

test("an upgrade leaves a bot that was made private as it is", async () => {
  const { application } = state.discord;
  application.portal = { bot_public: false };
  application.settings = { integration_types_config: { 0: {} } };
  await platforms.deploy();
  expect(application.settings.integration_types_config).toEqual({ 0: {} });
  expect(
    application.commands.map(({ contexts, integration_types }) => [contexts, integration_types]),
  ).toEqual(DEFINITIONS.map(() => [[0, 1], [0]]));
  expect(state.said.at(-1)).toMatch(/Add it to a server/);
  expect(state.said.at(-1)).not.toMatch(/your own account/);
});

test("a closing check is tried again, and fails the run if it keeps failing", async () => {
  let emptyLists = Infinity;
  state.intercept = ({ method, url }) =>
    method === "GET" && url.includes("/commands") && emptyLists-- > 0 ? Response.json([]) : undefined;
  await expectFailure(platforms.deploy(), /deployed, but these checks failed: Commands\.$/);
  emptyLists = 1;
  await platforms.deploy();
  expectDeployed();
});

test("a wrong token changes nothing", async () => {
  await expectFailure(platforms.deploy({ token: "not.the.token" }), /does not accept.*Reset Token/);
  expectUntouched();
});

test("a missing login changes nothing, and at a terminal leads to wrangler's login", async () => {
  state.loggedIn = false;
  await expectFailure(platforms.deploy(), /not logged in to Cloudflare\. Run `npx wrangler@[\d.]+ login`/);
  expectUntouched();
  await platforms.deploy({ interactive: true });
  expect(state.commands).toEqual(["whoami", "whoami", "login", "whoami", "auth", "deploy"]);
  expectDeployed();
});

test("an account with no workers.dev subdomain, or whose Workers cannot be read, changes nothing", async () => {
  state.cloudflare.accounts = [{ ...ACCOUNT, subdomain: undefined }];
  await expectFailure(platforms.deploy(), /needs a workers\.dev subdomain first/);
  state.cloudflare.fetch = () => new Response("<html>", { status: 502 });
  await expectFailure(platforms.deploy(), /Could not read the Workers of Home/);
  expectUntouched();
});

test("several accounts need a terminal or a choice", async () => {
  state.cloudflare.accounts = [ACCOUNT, WORK];
  await expectFailure(platforms.deploy(), /CLOUDFLARE_ACCOUNT_ID[^]*Home[^]*Work/);
  await expectFailure(
    platforms.deploy({ settings: { CLOUDFLARE_ACCOUNT_ID: "typo" } }),
    /CLOUDFLARE_ACCOUNT_ID/,
  );
  expectUntouched();
  await platforms.deploy({ settings: { CLOUDFLARE_ACCOUNT_ID: WORK.id } });
  expect(state.said.join()).toContain("Will create dicecup in Work");
  platforms.reset();
  state.cloudflare.accounts = [ACCOUNT, WORK];
  await platforms.deploy({ interactive: true, ask: () => Promise.resolve("2") });
  expect(state.cloudflare.scripts).toMatchObject([{ account: WORK.id }]);
});
