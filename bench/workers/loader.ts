interface Env {
  readonly DISCORD_PUBLIC_KEY: string;
  readonly LOADER: WorkerLoader;
}

const workers = new Map<string, WorkerLoaderWorkerCode>();

/** The first request to a path stores a Worker's code. Each later one goes to a new isolate of that Worker. */
export default {
  async fetch(request: Request, env: Env): Promise<Response> {
    const { pathname } = new URL(request.url);
    const code = workers.get(pathname);
    if (code) {
      const vars = { DISCORD_PUBLIC_KEY: env.DISCORD_PUBLIC_KEY };
      const worker = env.LOADER.get(crypto.randomUUID(), () => ({
        ...code,
        env: vars,
        globalOutbound: null,
      }));
      return worker.getEntrypoint().fetch(new Request("http://127.0.0.1/", request));
    }
    // Bytes come as arrays of numbers.
    const stored: unknown = JSON.parse(await request.text(), (key, value: unknown) =>
      (key === "wasm" || key === "data") && Array.isArray(value) ? Uint8Array.from(value).buffer : value,
    );
    workers.set(pathname, stored as WorkerLoaderWorkerCode);
    return new Response("stored");
  },
} satisfies ExportedHandler<Env>;
