import { DurableObject } from "cloudflare:workers";

// The least that any bot with stored games must do. It shares no code with the Worker, so a slowdown there
// cannot slow this too.

interface Env {
  readonly DISCORD_PUBLIC_KEY: string;
  readonly STORES: DurableObjectNamespace<KeyStore>;
}

export class KeyStore extends DurableObject<Env> {
  /** Says whether the object was new, so that the benchmark can check which case it timed. */
  write(value: string): "new" | "existing" {
    const earlier = this.ctx.storage.kv.get<string>("value");
    this.ctx.storage.kv.put("value", value);
    return earlier === undefined ? "new" : "existing";
  }
}

let key: CryptoKey | undefined;

function bytesOf(hex: string): Uint8Array {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

export default {
  async fetch(request: Request, env: Env): Promise<Response> {
    key ??= await crypto.subtle.importKey("raw", bytesOf(env.DISCORD_PUBLIC_KEY), "Ed25519", false, [
      "verify",
    ]);
    const body = await request.text();
    const signature = bytesOf(request.headers.get("x-signature-ed25519") ?? "");
    const signed = new TextEncoder().encode((request.headers.get("x-signature-timestamp") ?? "") + body);
    if (!(await crypto.subtle.verify("Ed25519", key, signature, signed)))
      return new Response(null, { status: 401 });

    const { id, data } = JSON.parse(body) as { id: string; data?: { custom_id?: string } };
    if (!data) return Response.json({ type: 1 });
    const content = await env.STORES.getByName(data.custom_id?.split(":")[1] ?? id).write(id);
    return Response.json({ type: 4, data: { content } });
  },
} satisfies ExportedHandler<Env>;
