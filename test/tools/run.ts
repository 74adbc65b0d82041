import { execFile } from "node:child_process";
import { join } from "node:path";
// esbuild keeps the working folder that it was loaded in, so it loads before any test moves to a temporary one.
import "esbuild";
import { vi } from "vitest";
import { ROOT } from "../../tools/config.ts";
import { main } from "../../tools/main.ts";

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

/**
 * The same without a new process, which takes about a second. It borrows this one's folder, environment and output, so
 * its tests cannot be concurrent. An error that would print a stack trace is thrown.
 */
export async function dicecupInProcess(args: readonly string[], { cwd = ROOT, env = {} }: Surroundings = {}) {
  const output = { stdout: "", stderr: "" };
  const spies = [
    vi.spyOn(console, "log").mockImplementation((line) => void (output.stdout += `${line}\n`)),
    vi.spyOn(console, "error").mockImplementation((line) => void (output.stderr += `${line}\n`)),
    ...(["stdout", "stderr"] as const).map((stream) =>
      vi.spyOn(process[stream], "write").mockImplementation((text) => {
        output[stream] += String(text);
        return true;
      }),
    ),
    // Or each run would leave a listener behind.
    vi.spyOn(process.stdout, "on").mockReturnThis(),
  ];
  for (const name of Object.keys(process.env)) if (name.startsWith("DISCORD_")) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  process.chdir(cwd);
  try {
    await main([...args]);
    return { code: Number(process.exitCode ?? 0), ...output };
  } finally {
    process.exitCode = undefined;
    process.chdir(ROOT);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}
