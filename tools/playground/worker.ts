import { join } from "node:path";
import { copyConfig } from "../config.ts";
import { offlineWrangler } from "../offline-wrangler.ts";

export interface LocalWorker {
  readonly url: string;
  stop(): Promise<void>;
}

/** Runs the real Worker in workerd, with its storage in `folder`. `entrypoint` is a file that wraps it. */
export async function startWorker(
  folder: string,
  vars: Readonly<Record<string, string>>,
  entrypoint?: string,
): Promise<LocalWorker> {
  const { unstable_DevEnv: DevEnv } = await offlineWrangler(folder);
  const devEnv = new DevEnv();
  // wrangler's proxy reuses idle connections to the Worker for 5 s, which is just when the Worker closes them. It
  // answers 500 to a request that is lost that way, so requests go straight to the Worker's own port.
  let url = "";
  const dispatch = devEnv.dispatch.bind(devEnv);
  devEnv.dispatch = (event): void => {
    if (event.type === "reloadComplete") url = `http://127.0.0.1:${event.proxyData.userWorkerUrl.port}`;
    dispatch(event);
  };
  const worker = await devEnv.startWorker({
    config: copyConfig(folder, entrypoint),
    envFiles: [],
    bindings: Object.fromEntries(
      Object.entries(vars).map(([name, value]) => [name, { type: "plain_text", value }]),
    ),
    build: { nodejsCompatMode: "v2" },
    dev: {
      server: { hostname: "127.0.0.1", port: 0 },
      inspector: false,
      watch: false,
      logLevel: "error",
      persist: join(folder, "state"),
    },
  });

  // wrangler holds a request until workerd is up.
  await (await fetch(await worker.url)).text();
  return {
    // A reload can move the Worker to another port.
    get url(): string {
      return url;
    },
    stop: (): Promise<void> => worker.dispose(),
  };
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
