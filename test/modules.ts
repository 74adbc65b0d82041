import { extname, join, resolve } from "node:path";
import { build, type BuildOptions } from "esbuild";

const TYPES = { ".js": "ESModule", ".wasm": "CompiledWasm", ".woff2": "Data", ".md": "Text" } as const;

/** As Miniflare names the kind of a Worker's file. */
export const moduleType = (path: string) => TYPES[extname(path) as keyof typeof TYPES];

/** Builds a Worker into the folder, much faster than wrangler, and lists its modules with the script first. */
export async function buildModules(folder: string, source: BuildOptions) {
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
  const paths = new Set([outfile, ...Object.keys(metafile.outputs).map((path) => resolve(path))]);
  return [...paths].map((path) => ({ type: moduleType(path), path }));
}
