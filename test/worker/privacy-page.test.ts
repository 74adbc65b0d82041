import { createExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import type { Env } from "../../src/env.ts";
import worker from "../../src/worker.ts";

function visit(path: string, PRIVACY_CONTACT?: string, method = "GET") {
  const request = new Request(`https://bot.test${path}`, { method });
  return worker.fetch(request, { ...(env as Env), PRIVACY_CONTACT }, createExecutionContext());
}

test.each(["/privacy", "/privacy/", "/privacy?from=discord"])("%s is the policy as a page", async (path) => {
  const response = await visit(path);
  expect(response.headers.get("content-type")).toBe("text/html; charset=utf-8");
  const page = await response.text();
  expect(page).toMatch(
    /width=device-width[^]*<h1>Privacy policy<\/h1>[^]*contact the operator.<\/p>\s*<\/main>/,
  );
  // A link to another of the docs would lead nowhere on the Worker.
  expect(page).not.toMatch(/\*\*|href="(?!https:)/);
});

test("the contact is text, never markup", async () => {
  const page = await (await visit("/privacy", "<b>Zoë</b> & [me](x) **$&**")).text();
  expect(page).toContain("&lt;b&gt;Zoë&lt;/b&gt; &amp; [me](x) **$&amp;**");
});

test("the page can only be read", async () => {
  expect((await visit("/privacy", undefined, "HEAD")).status).toBe(200);
  expect((await visit("/privacy", undefined, "POST")).status).toBe(404);
});
