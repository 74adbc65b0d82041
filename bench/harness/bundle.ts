import { execFile } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import type { SourcelessWorkerOptions } from "wrangler";
import { z } from "zod";
import { copyConfig, ROOT } from "../../tools/config.ts";
import { WRANGLER_PROGRAM } from "../../tools/deploy/wrangler.ts";
import { offlineWrangler } from "./offline-wrangler.ts";
import { newFolder } from "./temp-folders.ts";

const { unstable_getMiniflareWorkerOptions, unstable_readConfig } = await offlineWrangler(newFolder());

const objectsSchema = z.record(z.string(), z.object({ className: z.string() }));

export interface Module {
  readonly name: string;
  readonly type: "ESModule" | "CompiledWasm" | "Text" | "Data";
  readonly contents: Buffer;
}

/** Wrangler's rules, and ours for Markdown. Anything else, such as a font, is data. */
const MODULE_TYPES: Readonly<Record<string, Module["type"]>> = {
  ".js": "ESModule",
  ".wasm": "CompiledWasm",
  ".txt": "Text",
  ".html": "Text",
  ".sql": "Text",
  ".md": "Text",
};

export interface Bundle {
  /** The entry comes first. */
  readonly modules: readonly Module[];
  readonly options: SourcelessWorkerOptions;
  /** Its Durable Object classes, by binding. */
  readonly classes: Readonly<Record<string, string>>;
}

/** The Worker itself, or a file in `workers/`. */
export type BundleName = "dicecup" | "floor" | "hono" | "loader";

/** A config with the real Worker's runtime and build settings, and none of its bindings. */
function baselineConfig(name: BundleName, folder: string): string {
  const { compatibility_date, compatibility_flags, minify, keep_names } = unstable_readConfig({
    config: copyConfig(newFolder()),
  });
  const objects = name === "floor" && {
    durable_objects: { bindings: [{ name: "STORES", class_name: "KeyStore" }] },
    migrations: [{ tag: "stores", new_sqlite_classes: ["KeyStore"] }],
  };
  const main = join(ROOT, "bench", "workers", `${name}.ts`);
  const path = join(folder, "wrangler.json");
  const settings = { compatibility_date, compatibility_flags, minify, keep_names };
  writeFileSync(path, JSON.stringify({ name, main, ...settings, ...objects }));
  return path;
}

function modulesIn(folder: string, entry: string): Module[] {
  const others = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (name) => name !== entry && !/\.map$|^README\.md$/.test(name) && statSync(join(folder, name)).isFile(),
  );
  return [entry, ...others].map((name) => ({
    name,
    type: MODULE_TYPES[extname(name)] ?? "Data",
    contents: readFileSync(join(folder, name)),
  }));
}

async function build(name: BundleName): Promise<Bundle> {
  const [folder, output] = [newFolder(), newFolder()];
  const config = name === "dicecup" ? copyConfig(folder) : baselineConfig(name, folder);
  const args = [WRANGLER_PROGRAM, "deploy", "--dry-run", "--config", config, "--outdir", output];
  await promisify(execFile)(process.execPath, args, { cwd: folder, timeout: 60_000 });
  const options = unstable_getMiniflareWorkerOptions(config).workerOptions;
  const objects = Object.entries(objectsSchema.parse(options.durableObjects ?? {}));
  return {
    modules: modulesIn(output, name === "dicecup" ? "worker.js" : `${name}.js`),
    options,
    classes: Object.fromEntries(objects.map(([binding, { className }]) => [binding, className])),
  };
}

const built = new Map<BundleName, Promise<Bundle>>();

/** What `wrangler deploy` would upload. Each is built once a run. */
export function bundle(name: BundleName): Promise<Bundle> {
  const made = built.get(name) ?? build(name);
  built.set(name, made);
  return made;
}

/** The deployed modules, unchanged, behind another entry. */
async function behindEntry(real: Bundle, lines: readonly string[]): Promise<Bundle> {
  const contents = [`import * as real from "./worker.js";`, ...lines].join("\n");
  const { outputFiles } = await esbuild.build({
    stdin: { contents, resolveDir: join(ROOT, "bench", "workers") },
    external: ["./worker.js", "cloudflare:workers", "node:*"],
    bundle: true,
    format: "esm",
    write: false,
  });
  const entry = Buffer.concat(outputFiles.map((file) => file.contents));
  return { ...real, modules: [{ name: "entry.js", type: "ESModule", contents: entry }, ...real.modules] };
}

/** Meters every class that wrangler.toml binds. */
export async function meteredBundle(): Promise<Bundle> {
  const real = await bundle("dicecup");
  return behindEntry(real, [
    `import { withMeter, metered } from "./meter.ts";`,
    `export default withMeter(real.default);`,
    ...Object.entries(real.classes).map(
      ([binding, name]) => `export const ${name} = metered(real.${name}, "${binding}");`,
    ),
  ]);
}

export async function replayBundle(): Promise<Bundle> {
  return behindEntry(await bundle("dicecup"), [
    `import { replaying } from "./replay.ts";`,
    `export default replaying(real.default);`,
  ]);
}

export async function migratingBundle(): Promise<Bundle> {
  return behindEntry(await bundle("dicecup"), [
    `import { migrating } from "./migrating.ts";`,
    `export { default } from "./migrating.ts";`,
    `export const Table = real.Table, Club = migrating(real.Club);`,
  ]);
}
