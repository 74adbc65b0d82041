import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test } from "vitest";
import { keyDigest } from "../../src/status.ts";
import { serve } from "../../tools/serve.ts";
import { ACCOUNT, type Script, WORK } from "./cloudflare.ts";
import { newPlatforms } from "./deployment.ts";

const scratch = mkdtempSync(join(tmpdir(), "dicecup-test-"));
const platforms = await newPlatforms(scratch);
const { state } = platforms;
const CLUB = "https://club.home.workers.dev";

/** Answers as a Worker with the public key that the path starts with, or as one with no status page. */
const others = await serve(({ url }) => {
  const key = /\/key-(\w*)\/status$/.exec(url)?.[1];
  return key === undefined
    ? new Response("Not found.", { status: 404 })
    : Response.json({ version: "1.1.0", keyDigest: keyDigest(key), emoji: [], storage: "working" });
});
const withKey = (key: string) => `${others.url}/key-${key}`;

afterEach(() => platforms.reset());
afterAll(async () => {
  others.close();
  await platforms.stop();
  rmSync(scratch, { recursive: true, force: true });
});

const endpoint = () => state.discord.application.settings.interactions_endpoint_url;
const pointAt = (address?: string) =>
  void (state.discord.application.settings.interactions_endpoint_url = address);
const workers = () => state.cloudflare.scripts.map((script) => state.cloudflare.hostsOf(script)[0]);
const add = (script: Partial<Script> = {}) =>
  state.cloudflare.put({
    account: ACCOUNT.id,
    name: "club",
    url: withKey(platforms.publicKey),
    tag: "clubs",
    ...script,
  });

type Choices = Parameters<typeof platforms.deploy>[0];
const answering = (answer: string) => ({ interactive: true, ask: () => Promise.resolve(answer) });

test("after --name club, a plain deploy upgrades club", async () => {
  await platforms.deploy({ name: "club" });
  await platforms.deploy();
  expect([endpoint(), workers()]).toEqual([CLUB, ["club.home.workers.dev"]]);
  expect(state.said.join()).toContain("Will upgrade club in Home");
});

test.each<[string, Partial<Script>, string | undefined, string]>([
  ["on a custom domain", { domains: ["dice.example"] }, "https://dice.example/", "https://dice.example"],
  [
    "in the second account",
    { account: WORK.id },
    "https://club.work.workers.dev",
    "https://club.work.workers.dev",
  ],
  ["whose endpoint Discord has lost", {}, undefined, CLUB],
  ["of the first release, with no status page", { url: others.url, tag: "tables" }, CLUB, CLUB],
  ["with no key yet", { url: withKey("") }, CLUB, CLUB],
])("a plain deploy upgrades a Worker %s, and asks nothing", async (_, script, before, after) => {
  state.cloudflare.accounts = [ACCOUNT, WORK];
  add({ name: "dicecup", url: withKey("another") });
  add(script);
  pointAt(before);
  await platforms.deploy();
  expect(endpoint()).toBe(after);
  expect(state.cloudflare.scripts.map(({ url }) => url)).toEqual([withKey("another"), state.running]);
});

const NEW = "https://new.home.workers.dev";
const DEFAULT = "https://dicecup.home.workers.dev";

test.each<[string, "move" | "overwrite", Partial<Script>, string | undefined, Choices, string]>([
  ["another name", "move", {}, CLUB, { name: "new" }, NEW],
  ["another name, with no endpoint", "move", {}, undefined, { name: "new" }, NEW],
  ["another account's login", "move", { account: WORK.id }, "https://club.work.workers.dev", {}, CLUB],
  ["a domain that cannot be matched", "move", {}, "https://dice.example", {}, CLUB],
  ["a renamed subdomain", "move", {}, "https://club.old.workers.dev", {}, CLUB],
  [
    "another application's Worker",
    "overwrite",
    { name: "dicecup", url: withKey("another") },
    undefined,
    {},
    DEFAULT,
  ],
  ["a Worker that another application took", "overwrite", { url: withKey("another") }, CLUB, {}, CLUB],
  [
    "a Worker that does not say whose it is",
    "overwrite",
    { url: others.url },
    undefined,
    { name: "club" },
    CLUB,
  ],
  ["another program behind the endpoint", "overwrite", { url: others.url, tag: undefined }, CLUB, {}, CLUB],
])("%s takes a yes to %s, before anything changes", async (_, flag, script, before, choices, after) => {
  for (const yes of [{ [flag]: true }, answering(" Yes ")]) {
    platforms.reset();
    add(script);
    pointAt(before);
    const otherFlag = { [flag === "move" ? "overwrite" : "move"]: true };
    await expect(platforms.deploy({ ...choices, ...otherFlag })).rejects.toThrow(`again with --${flag}.`);
    for (const answer of ["", "no", "yesterday"])
      await expect(platforms.deploy({ ...choices, ...answering(answer) })).rejects.toThrow(
        "Nothing was changed",
      );
    expect([endpoint(), state.discord.application.emoji]).toEqual([before, []]);
    expect(state.commands).not.toContain("deploy");

    await platforms.deploy({ ...choices, ...yes });
    expect(endpoint()).toBe(after);
  }
});

test("with no endpoint and two Workers that have the key, the operator names one", async () => {
  add();
  add({ name: "new" });
  await expect(platforms.deploy()).rejects.toThrow(/club, new\. Choose/);
  await platforms.deploy({ name: "new" });
  expect(endpoint()).toBe(NEW);
});
