import type { APIInteraction } from "discord-api-types/v10";
import { toResponse } from "./discord/reply.ts";
import { verifiedBody } from "./discord/signature.ts";
import type { Env } from "./env.ts";
import { privacyPage, statusPage } from "./handlers/pages.ts";
import { apologyFor } from "./handlers/reply.ts";
import { answer } from "./handlers/route.ts";
import { warmUp } from "./handlers/warm-up.ts";
import { PRIVACY_PATH, STATUS_PATH } from "./status.ts";
import { en } from "./text/en.ts";
import { log } from "./util.ts";

export { Club } from "./club/club.ts";
export { Table } from "./table/table.ts";

warmUp();

export default {
  async fetch(request: Request, env: Env, execution: ExecutionContext): Promise<Response> {
    const { pathname } = new URL(request.url);
    if (pathname === STATUS_PATH && request.method === "GET") return statusPage(env);
    const isReading = request.method === "GET" || request.method === "HEAD";
    if (isReading && pathname.replace(/\/$/, "") === PRIVACY_PATH) return privacyPage(env);
    if (pathname !== "/") return new Response("Not found.", { status: 404 });
    if (request.method !== "POST")
      return new Response("Dice Cup is running. Discord posts its interactions here.");

    const body = await verifiedBody(request, env.DISCORD_PUBLIC_KEY ?? "", Date.now());
    if (typeof body !== "string") return body;
    try {
      return toResponse(await answer(JSON.parse(body) as APIInteraction, env, execution));
    } catch {
      // A parser's error quotes the body, which holds the token.
      log("failure", { during: "request", cause: "SyntaxError" });
      return toResponse(apologyFor(undefined, en));
    }
  },
} satisfies ExportedHandler<Env>;
