import { fromHex } from "../engine/dice.ts";
import { MINUTE, SECOND } from "../util.ts";

const MOST_BYTES = 1_000_000;
const MOST_SKEW = 5 * MINUTE;

const encoder = new TextEncoder();
const decoder = new TextDecoder();
let imported: { hex: string; key: CryptoKey } | undefined;

async function publicKey(hex: string): Promise<CryptoKey | undefined> {
  if (imported?.hex === hex) return imported.key;
  const bytes = fromHex(hex.trim(), 32);
  if (!bytes) return undefined;
  imported = { hex, key: await crypto.subtle.importKey("raw", bytes, "Ed25519", false, ["verify"]) };
  return imported.key;
}

/** The body, or nothing if it is too long. One of unstated length is dropped as soon as it passes the limit. */
async function readBody(request: Request): Promise<Uint8Array | undefined> {
  const length = request.headers.get("content-length");
  if (length !== null || !request.body) return Number(length) > MOST_BYTES ? undefined : request.bytes();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body as ReadableStream<Uint8Array>) {
    size += chunk.length;
    if (size > MOST_BYTES) return undefined;
    chunks.push(chunk);
  }
  return new Blob(chunks).bytes();
}

/** The text that Discord signed, or the response that turns the request away. */
export async function verifiedBody(
  request: Request,
  keyHex: string,
  now: number,
): Promise<string | Response> {
  const body = await readBody(request);
  if (!body) return new Response("The request is too large.", { status: 413 });

  const timestamp = request.headers.get("x-signature-timestamp") ?? "";
  // Checked for length here, because WebCrypto throws on a signature of the wrong one.
  const signature = fromHex(request.headers.get("x-signature-ed25519") ?? "", 64);
  const recent = /^\d+$/.test(timestamp) && Math.abs(Number(timestamp) * SECOND - now) <= MOST_SKEW;
  const key = await publicKey(keyHex);
  if (!key) return new Response("DISCORD_PUBLIC_KEY is not set to 64 hex digits.", { status: 401 });
  if (signature && recent) {
    const signed = new Uint8Array(timestamp.length + body.length);
    encoder.encodeInto(timestamp, signed);
    signed.set(body, timestamp.length);
    if (await crypto.subtle.verify("Ed25519", key, signature, signed)) return decoder.decode(body);
  }
  return new Response("Bad request signature.", { status: 401 });
}
