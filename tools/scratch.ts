import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A temporary folder that goes when the process does. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "dicecup-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** A signal's default action skips the exit hooks. */
export function exitOnSignals(code: number): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(code));
}
