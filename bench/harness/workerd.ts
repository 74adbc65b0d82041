import { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { Miniflare } from "miniflare";
import type { Bundle } from "./bundle.ts";
import { newFolder } from "./temp-folders.ts";

export const WORKER_NAME = "measured";

export interface Workerd extends AsyncDisposable {
  /**
   * The Worker's own socket. Miniflare's usual one goes through another Worker, whose overhead would hide
   * differences.
   */
  readonly url: URL;

  /** Milliseconds that the thread which runs JavaScript, SQLite and HTTP has spent on a core. Linux only. */
  cpu(): number;
  inspectorUrl(): Promise<URL>;
}

export interface WorkerdOptions {
  readonly vars: Readonly<Record<string, string>>;
  readonly inspect?: boolean;
}

// Miniflare does not tell which process it started.
const children: ChildProcess[] = [];
subscribe("child_process", (message) => {
  const child = message instanceof Object && "process" in message ? message.process : undefined;
  if (child instanceof ChildProcess) children.push(child);
});

/** A workerd process of its own, with storage on disk. Start one at a time. */
export async function startWorkerd(bundle: Bundle, { vars, inspect }: WorkerdOptions): Promise<Workerd> {
  const folder = newFolder();

  const miniflare = new Miniflare({
    ...bundle.options,
    name: WORKER_NAME,
    cf: false,
    host: "127.0.0.1",
    inspectorPort: inspect ? 0 : undefined,
    modulesRoot: folder,
    modules: bundle.modules.map(({ name, type, contents }) => ({
      type,
      path: join(folder, name),
      contents: new Uint8Array(contents),
    })),
    bindings: { ...bundle.options.bindings, ...vars },
    durableObjectsPersist: join(folder, "state"),
    unsafeDirectSockets: [{ host: "127.0.0.1", port: 0 }],
    handleRuntimeStdio(stdout: Readable, stderr: Readable): void {
      stdout.resume();
      stderr.on("data", (chunk: Buffer) => process.stderr.write(chunk));
    },
  });
  try {
    const url = await miniflare.unsafeGetDirectURL();
    const spawned = children.findLast((child) => child.spawnfile.includes("workerd"));
    if (!spawned) throw new Error("Miniflare started no workerd");
    return {
      url,

      cpu: (): number => parseInt(readFileSync(`/proc/${spawned.pid}/schedstat`, "utf8")) / 1e6,
      inspectorUrl: (): Promise<URL> => miniflare.getInspectorURL(),
      [Symbol.asyncDispose]: (): Promise<void> => miniflare.dispose(),
    };
  } catch (error) {
    await miniflare.dispose();
    throw error;
  }
}
