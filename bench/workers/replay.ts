import { type Recording, START_PATH } from "../meter-protocol.ts";

interface Handler {
  fetch(request: Request, env: object, context: Pick<ExecutionContext, "waitUntil">): Promise<Response>;
}

// No wait takes time, and Discord accepts whatever it is sent.
const realSetTimeout = setTimeout.bind(globalThis);
Object.assign(globalThis, {
  setTimeout: (callback: () => void) => realSetTimeout(callback, 0),
  async fetch(url: string, { method, body }: RequestInit): Promise<Response> {
    await new Request(url, { method, body }).arrayBuffer();
    return Response.json({ id: "1" });
  },
});

/** Plays a request again with its objects' recorded answers, since locally the objects share the Worker's thread. */
export function replaying(real: Handler): ExportedHandler<Recording> {
  return {
    async fetch(request: Request, { now, calls, vars }: Recording): Promise<Response> {
      if (new URL(request.url).pathname === START_PATH) return new Response("started");
      Date.now = (): number => now;
      const unasked = [...calls];
      let hasStrayed = false;
      const answerTo = (method: string) => async (): Promise<unknown> => {
        const call = unasked.shift();
        hasStrayed ||= call?.method !== method;
        return structuredClone(call?.answer);
      };
      const objects = { getByName: () => new Proxy({}, { get: (_, method: string) => answerTo(method) }) };
      const later: Promise<unknown>[] = [];
      const env = { ...vars, TABLES: objects, CLUBS: objects };
      const response = await real.fetch(request, env, { waitUntil: (work) => void later.push(work) });
      for (const work of later) await work;
      if (hasStrayed || unasked.length > 0) throw new Error("The replay made other calls than the request");
      return response;
    },
  };
}
