import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Miniflare } from "miniflare";
import { afterAll, expect, test } from "vitest";
import { ROOT } from "../../tools/config.ts";
import { runWrangler, type Wrangler } from "../../tools/deploy/wrangler.ts";
import { moduleType } from "../../tools/playground/worker.ts";
import { textOf } from "../../tools/standin/reading.ts";
import { PEOPLE, PLACES } from "../../tools/standin/world.ts";
import { API_TOKEN, type Metadata, type UploadedFile } from "../tools/cloudflare.ts";
import { newPlatforms } from "../tools/deployment.ts";

const scratch = mkdtempSync(join(tmpdir(), "dicecup-upload-"));
const home = mkdtempSync(join(scratch, "home-"));
const connections = join(scratch, "connections");
const platforms = await newPlatforms(scratch);
const { cloudflare, discord } = platforms.state;
let running: Miniflare | undefined;
let gzippedSizes: number[] = [];

afterAll(async () => {
  await running?.dispose();
  await platforms.stop();
  rmSync(scratch, { recursive: true, force: true });
});

cloudflare.run = async (name: string, { bindings, ...metadata }: Metadata, files: UploadedFile[]) => {
  gzippedSizes = files.map(({ contents }) => gzipSync(contents).length);
  await running?.dispose();
  running = new Miniflare({
    cf: false,
    modules: files.map((file) => ({ ...file, type: moduleType(file.path) })),
    compatibilityDate: metadata.compatibility_date,
    compatibilityFlags: metadata.compatibility_flags,
    bindings: Object.fromEntries(bindings.flatMap((one) => (one.text ? [[one.name, one.text]] : []))),
    durableObjects: Object.fromEntries(
      bindings.flatMap((one) =>
        one.class_name ? [[one.name, { className: one.class_name, useSQLite: true }]] : [],
      ),
    ),
    durableObjectsPersist: join(scratch, name),
  });
  return (await running.ready).origin;
};

/** The real wrangler, with none of the developer's own login, proxy or preferences. */
const wrangler: Wrangler = (call) => {
  const given = Object.entries(call.env).filter(([name, value]) => value !== process.env[name]);
  const env = {
    ...Object.fromEntries(given),
    PATH: process.env.PATH,
    HOME: home,
    CLOUDFLARE_API_TOKEN: API_TOKEN,
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_SEND_ERROR_REPORTS: "false",
    WRANGLER_HIDE_BANNER: "true",
    NODE_OPTIONS: `--require ${JSON.stringify(join(ROOT, "test/package/loopback-only.cjs"))}`,
    CONNECTIONS_FILE: connections,
  };
  return runWrangler({ ...call, env });
};

async function settings(options = "") {
  const command = discord.command(PEOPLE.dev, PLACES.channel, `/dice settings ${options}`);
  return textOf((await discord.send(command)).message);
}

test("the real wrangler uploads within the size limits, creates the Durable Objects once, and a plain deploy keeps them", async () => {
  await platforms.deploy({ wrangler, name: "club" });
  expect(gzippedSizes.reduce((total, size) => total + size)).toBeLessThanOrEqual(1.5e6);
  const defaults = await settings();
  await settings("turn:77");
  const changed = await settings();
  expect(changed).not.toBe(defaults);

  await platforms.deploy({ wrangler });
  const [first, second] = cloudflare.uploads;
  expect(cloudflare.uploads.map(({ name }) => name)).toEqual(["club", "club"]);
  expect(first.migrations).toEqual({
    new_tag: "clubs",
    steps: [{ new_sqlite_classes: ["Table"] }, { new_sqlite_classes: ["Club"] }],
  });
  expect(second.migrations).toBeUndefined();
  expect(second.bindings).toEqual(first.bindings);
  expect(await settings()).toBe(changed);

  // As the first release left it.
  cloudflare.scripts[0].tag = "tables";
  await platforms.deploy({ wrangler });
  expect(cloudflare.uploads[2].migrations).toEqual({
    old_tag: "tables",
    new_tag: "clubs",
    steps: [{ new_sqlite_classes: ["Club"] }],
  });

  expect(cloudflare.unknown).toEqual([]);
  expect([...new Set(readFileSync(connections, "utf8").match(/.+/g))]).toEqual([
    expect.stringMatching(/^127\.0\.0\.1:/),
  ]);
  const logs = readdirSync(home, { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".log"),
  );
  expect(logs).not.toEqual([]);
  for (const log of logs) expect(readFileSync(join(home, log), "utf8")).not.toContain(API_TOKEN);
});
