import { extname, join, resolve } from "node:path";
import type { Readable } from "node:stream";
import { build, type BuildOptions } from "esbuild";
import { configValues, ROOT } from "../tools/config.ts";

const TYPES = { ".js": "ESModule", ".wasm": "CompiledWasm", ".woff2": "Data", ".md": "Text" } as const;

/** As Miniflare names the kind of a Worker's file. */
export const moduleType = (path: string) => TYPES[extname(path) as keyof typeof TYPES];

/** For Miniflare's `handleRuntimeStdio`. */
export const hideLogs = (stdout: Readable) => void stdout.resume();

/** Builds a Worker into the folder, much faster than wrangler, and gives the options with which Miniflare runs it. */
export async function buildWorker(
  folder: string,
  source: BuildOptions = { entryPoints: [join(ROOT, "src/worker.ts")] },
) {
  const outfile = join(folder, "worker.js");
  const { metafile } = await build({
    ...source,
    outfile,
    bundle: true,
    format: "esm",
    external: ["node:*", "cloudflare:*"],
    loader: { ".wasm": "copy", ".woff2": "copy", ".md": "copy" },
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
