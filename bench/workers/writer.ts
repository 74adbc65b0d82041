import { DurableObject } from "cloudflare:workers";
import { type Keyed, verified } from "./verify.ts";

interface Env extends Keyed {
  readonly SLATES: DurableObjectNamespace<Slate>;
}

export class Slate extends DurableObject<Env> {
  /** Says whether the object was new, so that the benchmark can check which case it timed. */
  write(value: string): "new" | "existing" {
    const earlier = this.ctx.storage.kv.get<string>("slate");
    this.ctx.storage.kv.put("slate", value);
    return earlier === undefined ? "new" : "existing";
  }
}

export default {
  async fetch(request: Request, env: Env): Promise<Response> {
    const body = await verified(request, env);
    if (!body) return new Response(null, { status: 401 });
    const { id, data } = JSON.parse(body) as { id: string; data: { custom_id?: string } };
    const content = await env.SLATES.getByName(data.custom_id?.split(":")[1] ?? id).write(id);
    return Response.json({ type: 4, data: { content } });
  },
} satisfies ExportedHandler<Env>;
