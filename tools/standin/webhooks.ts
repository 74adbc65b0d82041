import type { Cause, Chat, ChatMessage } from "./chat.ts";
import { DiscordError, notFound } from "./errors.ts";
import { checked, messageForm, readBody } from "./forms.ts";
import { APPLICATION_ID } from "./world.ts";

const TOKEN_LIFE_MS = 15 * 60_000;
const USER_INSTALL_FOLLOW_UPS = 5;

interface Limit {
  readonly calls: number;
  readonly perMs: number;
}
const PER_TOKEN: Limit = { calls: 5, perMs: 2000 };
const PER_CHANNEL: Limit = { calls: 30, perMs: 60_000 };

/** What an interaction's token may do. It exists only once a valid first response has arrived. */
interface Grant {
  readonly cause: Cause;
  readonly issued: number;
  readonly original: string;
  readonly followUps: string[];
}

export function messageJson({ id, cause, content, embeds, components, ...message }: ChatMessage): object {
  return {
    id,
    channel_id: cause.place.id,
    content,
    embeds,
    components,
    flags: message.private ? 64 : 0,
    timestamp: new Date(message.at).toISOString(),
    edited_timestamp: message.editedAt === undefined ? null : new Date(message.editedAt).toISOString(),
  };
}

/** The routes under `/webhooks/{application}/{token}`. */
export class Webhooks {
  readonly #grants = new Map<string, Grant>();
  readonly #windows = new Map<string, { ends: number; calls: number }>();
  readonly #chat: Chat;
  readonly #now: () => number;

  constructor(chat: Chat, now: () => number) {
    this.#chat = chat;
    this.#now = now;
  }

  grant(token: string, cause: Cause, issued: number, original: string): void {
    this.#grants.set(token, { cause, issued, original, followUps: [] });
  }

  async answer(request: Request, [application, token = "", ...rest]: string[]): Promise<Response> {
    const grant = this.#grants.get(token);
    if (!grant || application !== APPLICATION_ID) throw new DiscordError(404, 10015, "Unknown Webhook");
    if (this.#now() >= grant.issued + TOKEN_LIFE_MS)
      throw new DiscordError(401, 50027, "Invalid Webhook Token");

    const posting = request.method === "POST" && rest.length === 0;
    const own = this.#countCall(token, PER_TOKEN);
    const limit = posting && own.allowed ? this.#countCall(grant.cause.place.id, PER_CHANNEL) : own;
    if (!limit.allowed) {
      const body = { message: "You are being rate limited.", retry_after: limit.seconds, global: false };
      const headers = { ...limit.headers, "retry-after": String(Math.ceil(limit.seconds)) };
      return Response.json(body, { status: 429, headers });
    }
    if (request.method === "DELETE") {
      this.#chat.remove(this.#ownMessage(grant, rest).id);
      return new Response(null, { status: 204, headers: own.headers });
    }
    const message = posting ? await this.#post(request, grant) : await this.#getOrEdit(request, grant, rest);
    return Response.json(messageJson(message), { headers: own.headers });
  }

  async #post(request: Request, { cause, original, followUps }: Grant): Promise<ChatMessage> {
    const { json, files } = await readBody(request);
    if (cause.place.install !== "server" && followUps.length >= USER_INSTALL_FOLLOW_UPS) {
      throw new DiscordError(400, 40094, "This interaction has hit the maximum number of follow up messages");
    }
    const message = this.#chat.create(
      cause,
      { form: checked(messageForm, json), files },
      "follow-up",
      original,
    );
    followUps.push(message.id);
    return message;
  }

  /** A token reaches its original message and its own follow-ups, and no others. */
  #ownMessage({ original, followUps }: Grant, [messages, target]: string[]): ChatMessage {
    if (messages !== "messages") throw notFound();
    return this.#chat.find(
      target === "@original" ? original : [original, ...followUps].find((id) => id === target),
    );
  }

  async #getOrEdit(request: Request, grant: Grant, path: string[]): Promise<ChatMessage> {
    const message = this.#ownMessage(grant, path);
    if (request.method === "GET") return message;
    if (request.method !== "PATCH") throw new DiscordError(405, 0, "405: Method Not Allowed");
    const { json, files } = await readBody(request);
    return this.#chat.edit(message.id, { form: checked(messageForm, json), files });
  }

  #countCall(
    bucket: string,
    limit: Limit,
  ): { allowed: boolean; seconds: number; headers: Record<string, string> } {
    const now = this.#now();
    const open = this.#windows.get(bucket);
    const window = open && open.ends > now ? open : { ends: now + limit.perMs, calls: 0 };
    this.#windows.set(bucket, window);
    const allowed = ++window.calls <= limit.calls;
    const seconds = (window.ends - now) / 1000;
    const headers = {
      "x-ratelimit-limit": String(limit.calls),
      "x-ratelimit-remaining": String(Math.max(0, limit.calls - window.calls)),
      "x-ratelimit-reset-after": seconds.toFixed(3),
    };
    return { allowed, seconds, headers };
  }
}
