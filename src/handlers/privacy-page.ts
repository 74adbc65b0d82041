import policy from "#docs/privacy.md";
import { html, raw } from "hono/html";
import type { Settings } from "../util/settings.ts";

const STYLE = `
  :root { color-scheme: light dark }
  body { font: 1rem/1.5 system-ui, sans-serif; max-width: 40rem; margin: auto; padding: 1rem; overflow-wrap: anywhere }
  ul { padding-left: 1.25rem }
  li { margin-block: 0.4rem }`;

const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'",
};

let policyHtml: string | undefined;

/** The library is loaded only here, so that no interaction waits for it in a cold start. */
async function renderPolicy(): Promise<string> {
  const { marked } = await import("marked");
  return marked(policy, { async: false });
}

/** docs/privacy.md, whose last section the operator's contact completes. */
export async function privacyPage({ PRIVACY_CONTACT: contact }: Settings): Promise<Response> {
  policyHtml ??= await renderPolicy();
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
        <main>${raw(policyHtml)}${contact && html`<p><strong>${contact}</strong></p>`}</main>
      </body>
    </html>`;
  return new Response(page.toString(), { headers: HEADERS });
}
