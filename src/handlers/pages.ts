import manifest from "../../package.json" with { type: "json" };
import policy from "#docs/privacy.md";
import { html, raw } from "hono/html";
import { marked } from "marked";
import type { Settings } from "../config.ts";
import type { Env } from "../env.ts";
import { keyDigest, type Status, type StorageState } from "../status.ts";
import { readDiceEmoji } from "../table/views/scene.ts";
import { logError, SECOND, until } from "../util.ts";
import { isQuotaSpent } from "./reply.ts";

/** Every visit asks this one club, which stores nothing. No server or DM can have its name. */
const STATUS_CLUB = "status";
const TIME_FOR_STORAGE = 5 * SECOND;

async function storageState({ CLUBS }: Env, sawQuotaSpent: boolean): Promise<StorageState> {
  try {
    const asked = Promise.resolve(CLUBS.getByName(STATUS_CLUB).storageState(sawQuotaSpent));
    return (await until(Date.now() + TIME_FOR_STORAGE, asked)) ?? "failing";
  } catch (error) {
    if (isQuotaSpent(error)) return "quota spent";
    logError("status", error);
    return "failing";
  }
}

/** The status page never writes, so it learns of a spent write quota from the requests that do. */
export function reportIfQuotaSpent(error: unknown, env: Env, execution: ExecutionContext): void {
  if (isQuotaSpent(error)) execution.waitUntil(storageState(env, true));
}

export async function statusPage(env: Env): Promise<Response> {
  const status: Status = {
    version: manifest.version,
    codeDigest: env.CODE_DIGEST,
    keyDigest: keyDigest(env.DISCORD_PUBLIC_KEY ?? ""),
    emoji: readDiceEmoji(env.DICE_EMOJI),
    storage: await storageState(env, false),
  };
  return Response.json(status, { headers: { "cache-control": "no-store" } });
}

const STYLE = `
  :root { color-scheme: light dark }
  body { font: 1rem/1.5 system-ui, sans-serif; max-width: 40rem; margin: auto; padding: 1rem; overflow-wrap: anywhere }
  ul { padding-left: 1.25rem }
  li { margin-block: 0.4rem }`;

const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'",
};

/** Rendered at start-up, which has a second of CPU where a request has 10 ms. */
const POLICY_HTML = marked(policy, { async: false });

/** docs/privacy.md, whose last section the operator's contact completes. */
export async function privacyPage({ PRIVACY_CONTACT: contact }: Settings): Promise<Response> {
  const page = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Dice Cup: privacy policy</title>
        <style>
          ${raw(STYLE)}
        </style>
      </head>
      <body>
        <main>${raw(POLICY_HTML)}${contact && html`<p><strong>${contact}</strong></p>`}</main>
      </body>
    </html>`;
  return new Response(page.toString(), { headers: HEADERS });
}
