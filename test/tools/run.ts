import { execFile } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../tools/config.ts";

interface Surroundings {
  readonly cwd?: string;
  readonly env?: Record<string, string>;
}

/** Runs the `dicecup` command without blocking, and without the developer's own Discord settings. */
export function dicecup(args: readonly string[], { cwd, env }: Surroundings = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("DISCORD_"));
  const options = { cwd, env: { ...Object.fromEntries(inherited), ...env } };
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(
      process.execPath,
      [join(ROOT, "tools/dicecup.js"), ...args],
      options,
      (_, stdout, stderr) => resolve({ code: child.exitCode, stdout, stderr }),
    );
  });
}
