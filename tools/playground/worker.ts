import { extname, join, resolve } from "node:path";
import type { Readable } from "node:stream";
import { build, type BuildOptions } from "esbuild";
import { Miniflare, type MiniflareOptions, type ModuleRuleType } from "miniflare";
import { configValues } from "../config.ts";

// The Worker is built once and run by Miniflare. wrangler's dev server restarts it whenever a source file is saved,
// even with `watch: false`, and a restart loses the playground's clock.

const ASSET_TYPES: Readonly<Record<string, ModuleRuleType>> = {
  ".wasm": "CompiledWasm",
  ".woff2": "Data",
  ".md": "Text",
};

export function moduleType(path: string): ModuleRuleType {
  return ASSET_TYPES[extname(path)] ?? "ESModule";
}

/** Builds a Worker into `folder`, and gives the options with which Miniflare runs it. */
export async function buildWorker(folder: string, source: BuildOptions): Promise<MiniflareOptions> {
  const outfile = join(folder, "worker.js");
  const { metafile } = await build({
    ...source,
    outfile,
    bundle: true,
    format: "esm",
    external: ["node:*", "cloudflare:*"],
    loader: Object.fromEntries(Object.keys(ASSET_TYPES).map((ending) => [ending, "copy"])),
    metafile: true,
  });
  // The script comes first.
  const paths = new Set([outfile, ...Object.keys(metafile.outputs).map((path) => resolve(path))]);
  return {
    modules: [...paths].map((path) => ({ type: moduleType(path), path })),
    modulesRoot: folder,
    compatibilityDate: configValues("compatibility_date")[0],
    compatibilityFlags: ["nodejs_compat"],
    durableObjects: {
      TABLES: { className: "Table", useSQLite: true },
      CLUBS: { className: "Club", useSQLite: true },
    },
    host: "127.0.0.1",
    cf: false,
  };
}

function showOnlyErrors(stdout: Readable, stderr: Readable): void {
  stdout.resume();
  stderr.pipe(process.stderr);
}

/** Runs a built Worker in workerd. */
export function startWorker(built: MiniflareOptions, bindings: Record<string, string>): Miniflare {
  return new Miniflare({ ...built, bindings, handleRuntimeStdio: showOnlyErrors });
}

/** Sends a request to another origin, keeping its signed body and headers. No connection is left to go stale. */
export async function forward(request: Request, url: string): Promise<Response> {
  const headers = new Headers(request.headers);
  headers.set("connection", "close");
  return fetch(url, {
    method: request.method,
    headers,
    body: await request.arrayBuffer(),
    signal: AbortSignal.timeout(10_000),
  });
}
