import { type Keyed, verified } from "./verify.ts";

export default {
  async fetch(request: Request, env: Keyed): Promise<Response> {
    return (await verified(request, env)) ? Response.json({ type: 1 }) : new Response(null, { status: 401 });
  },
} satisfies ExportedHandler<Keyed>;
