import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { ROOT } from "./config.ts";

const DIGITS = 12;

function sourcesIn(root: string, folder: string): string[] {
  return (
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      // Editors and macOS leave hidden files with the same ending.
      .filter((path) => path.endsWith(".ts") && !basename(path).startsWith("."))
      .map((path) => `${folder}/${path.replaceAll(sep, "/")}`)
  );
}

/**
 * Equal for the same code in a checkout or an installed package, whatever the system and its line endings.
 * wrangler.toml is left out, since hosts put their own settings there.
 */
export function codeDigest(root: string = ROOT): string {
  const paths = [...sourcesIn(root, "src"), ...sourcesIn(root, "commands"), "docs/privacy.md"].toSorted();
  const files = paths.map((path) => [
    path,
    new TextDecoder().decode(readFileSync(join(root, path))).replaceAll("\r\n", "\n"),
  ]);
  return createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, DIGITS);
}
