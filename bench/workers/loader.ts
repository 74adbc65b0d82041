import { LOAD_PATH, START_PATH, withBytes } from "../meter-protocol.ts";

interface Env {
  readonly LOADER: WorkerLoader;
}

let code: WorkerLoaderWorkerCode;
let isolate = 0;

/** Holds a Worker's code, starts a new isolate of it when asked, and passes each other request to the newest. */
export default {
  async fetch(request: Request, { LOADER }: Env): Promise<Response> {
    const { pathname } = new URL(request.url);
    if (pathname === LOAD_PATH) {
      code = JSON.parse(await request.text(), withBytes) as WorkerLoaderWorkerCode;
      return new Response("loaded");
    }
    if (pathname === START_PATH) isolate++;
    return LOADER.get(String(isolate), () => ({ ...code, globalOutbound: null }))
      .getEntrypoint()
      .fetch(request);
  },
} satisfies ExportedHandler<Env>;
