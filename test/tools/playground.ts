import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { ROOT } from "../../tools/config.ts";

/** Starts `dicecup play` in a process group of its own, so that a test can see all that it started. */
export async function startPlayground(
  settings: Record<string, string> = {},
  program = join(ROOT, "tools/dicecup.js"),
  cwd = ROOT,
) {
  const child = spawn(process.execPath, [program, "play", "--port", "0"], {
    cwd,
    env: { ...process.env, ...settings },
    detached: true,
  });
  const group = -Number(child.pid);
  const exited = once(child, "close");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (data) => {
        const [ready] = /http:\/\/127\.0\.0\.1:\d+(?=\s)/.exec((output += data)) ?? [];
        if (ready) resolve(ready);
      });
    }
    void exited.then(() => reject(new Error(`The playground did not start:\n${output}`)));
  });
  return {
    url,
    group,
    output: () => output,
    /** As Ctrl-C does. */
    async stop() {
      process.kill(group, "SIGINT");
      await exited;
    },
  };
}

export async function post(url: string, typed: string, headers = {}) {
  return fetch(`${url}/interactions`, { method: "POST", body: JSON.stringify({ typed }), headers });
}
