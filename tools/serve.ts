import { once } from "node:events";
import { createAdaptorServer } from "@hono/node-server";

export interface Served {
  readonly url: string;
  close(): void;
}

/** Serves on loopback only. Port 0 takes any free one. */
export async function serve(
  fetch: (request: Request) => Promise<Response> | Response,
  port: number = 0,
): Promise<Served> {
  const server = createAdaptorServer({ fetch, overrideGlobalObjects: false });
  // workerd reuses an idle connection for as long as Node keeps one by default, so it is left to close them.
  if ("keepAliveTimeout" in server) server.keepAliveTimeout = 0;
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === "object" ? address?.port : port}`,
    close(): void {
      server.close();
      if ("closeAllConnections" in server) server.closeAllConnections();
    },
  };
}
