import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("..", import.meta.url));

const readConfig = (): string => readFileSync(join(ROOT, "wrangler.toml"), "utf8");

/** Every value that wrangler.toml gives to this key, from the top down. */
export function configValues(key: "name" | "account_id" | "tag" | "compatibility_date"): string[] {
  const line = new RegExp(`^\\s*${key}\\s*=\\s*["'](.+?)["']`, "gm");
  return Array.from(readConfig().matchAll(line), ([, value = ""]) => value);
}

/**
 * Copies wrangler.toml into a folder and gives the copy's path. wrangler writes beside its config and reads
 * `.env` from there, and neither should happen in the package or near the bot token.
 */
export function copyConfig(folder: string): string {
  const path = join(folder, "wrangler.toml");
  const absolute = (_: string, main: string): string => `main = ${JSON.stringify(join(ROOT, main))}`;
  writeFileSync(path, readConfig().replace(/^main = "(.+)"/m, absolute));
  return path;
}
