import { apiUrl, type Settings } from "../../config.ts";
import { userAgent } from "../../discord/webhook.ts";
import { log, SECOND } from "../../util.ts";

/** A file that someone has attached to a command, as the signed interaction describes it. */
export interface Attachment {
  readonly url: string;
  readonly size: number;
}

const CDN_ORIGINS: readonly string[] = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const DOWNLOAD_TIMEOUT = 8 * SECOND;

async function readExactly(body: ReadableStream<Uint8Array>, size: number): Promise<Uint8Array | undefined> {
  const bytes = new Uint8Array(size);
  let filled = 0;
  for await (const chunk of body) {
    if (filled + chunk.length > size) return undefined;
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return filled === size ? bytes : undefined;
}

/** Nothing unless Discord itself gives a file of the stated size. The caller checks that size first. */
export async function download(
  { url, size }: Attachment,
  application: string,
  settings: Settings,
): Promise<Uint8Array | undefined> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), DOWNLOAD_TIMEOUT);
  try {
    if (![...CDN_ORIGINS, new URL(apiUrl(settings)).origin].includes(new URL(url).origin)) return undefined;
    const headers = { "user-agent": userAgent(application) };
    const { ok, status, body } = await fetch(url, { headers, redirect: "manual", signal: timeout.signal });
    if (ok && body) return await readExactly(body as ReadableStream<Uint8Array>, size);
    log("failure", { during: "download", status });
    await body?.cancel();
  } catch {
    // The error can quote the address, which opens the file to anyone, so it goes no further.
    log("failure", { during: "download", trouble: "unanswered" });
  } finally {
    clearTimeout(timer);
  }
  return undefined;
}
