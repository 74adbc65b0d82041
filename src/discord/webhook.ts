import { SECOND } from "../util.ts";
import type { Message } from "./message.ts";
import { attachmentsOf, EPHEMERAL, formWith, type Upload } from "./reply.ts";

export const SEND_TIMEOUT = 5 * SECOND;

/** An interaction's webhook, which is all that the Worker needs to send messages. */
export interface Webhook {
  readonly api: string;
  readonly application: string;
  readonly token: string;
}

export interface WebhookRequest {
  /** The message to edit. Without it, a new one is made. */
  readonly edit?: string;
  /** Without it, that message is deleted. */
  readonly message?: Partial<Message> & { readonly flags?: number };
  readonly file?: Upload;
}

export type Trouble =
  /** Turned away for now; nothing was done. */
  | "limited"
  /** A 5xx, a timeout or a dropped connection: it may have been done. */
  | "unanswered"
  /** A refusal that is not in our table. It may pass. */
  | "unknown code"
  | "no more messages"
  | "unknown token"
  | "dead token"
  | "message gone"
  | "access gone"
  /** The content itself, by validation or by AutoMod. */
  | "rejected";

/** Whether the same call may work later. */
export function isTransient(trouble: Trouble): boolean {
  return ["limited", "unanswered", "unknown token", "unknown code"].includes(trouble);
}

/** Whether a call got no answer at all. It has then probably been done. */
export function wasAnswerLost(result: SendResult): boolean {
  return result.trouble === "unanswered" && result.status === undefined;
}

export interface SendFailure {
  readonly trouble: Trouble;
  readonly status?: number;
  readonly code?: number;
  readonly wait: number;
}

/** `wait` is how long Discord asks to be left alone. No part of this holds the token. */
export type SendResult =
  | { readonly trouble?: undefined; readonly id: string; readonly isPrivate: boolean; readonly wait: number }
  | SendFailure;

interface Answer {
  readonly status: number;
  readonly headers: Headers;
  readonly body: { id?: unknown; flags?: unknown; code?: unknown; retry_after?: unknown };
}

const TROUBLES: Readonly<Record<number, Trouble>> = {
  10003: "access gone",
  10008: "message gone",
  10015: "unknown token",
  40005: "rejected",
  40094: "no more messages",
  50001: "access gone",
  50013: "access gone",
  50027: "dead token",
  50035: "rejected",
  50083: "access gone",
  160005: "access gone",
  200000: "rejected",
  200001: "rejected",
  240000: "rejected",
};

/** Discord requires one, and workerd sends none itself. */
export function userAgent(application: string): string {
  return `DiscordBot (https://discord.com/developers/applications/${application}, 1)`;
}

function jsonOf(text: string): Answer["body"] {
  try {
    const json: unknown = JSON.parse(text);
    return typeof json === "object" && json !== null ? json : {};
  } catch {
    // Discord's proxy answers in HTML.
    return {};
  }
}

function askedWait({ headers, body }: Answer): number {
  const spent = headers.get("x-ratelimit-remaining") === "0";
  const asked = [
    body.retry_after,
    headers.get("retry-after"),
    spent && headers.get("x-ratelimit-reset-after"),
  ];
  return Math.ceil(Math.max(0, ...asked.map(Number).filter(Number.isFinite)) * SECOND);
}

function interpret(answer: Answer): SendResult {
  const { status, body } = answer;
  const wait = askedWait(answer);
  if (status === 204) return { id: "", isPrivate: false, wait };
  if (status < 300 && typeof body.id === "string") {
    return { id: body.id, isPrivate: (Number(body.flags) & EPHEMERAL) !== 0, wait };
  }
  if (status < 400 || status >= 500) return { trouble: "unanswered", status, wait };
  const code = typeof body.code === "number" ? body.code : undefined;
  // Without a code the answer is the proxy's, such as a ban of the address, and may pass.
  if (status === 429 || !code) return { trouble: "limited", status, wait };
  return { trouble: TROUBLES[code] ?? "unknown code", status, code, wait };
}

function methodOf(edit: string | undefined, message: object | undefined): string {
  if (!edit) return "POST";
  return message ? "PATCH" : "DELETE";
}

/**
 * Makes exactly one attempt. Only the caller knows what is still worth sending, so it does the retrying. That leaves a
 * REST client nothing to do here, and loading one takes more CPU than the free plan allows a request.
 */
export async function send(
  { api, application, token }: Webhook,
  { edit, message, file }: WebhookRequest,
): Promise<SendResult> {
  const url = `${api}/v10/webhooks/${application}/${token}${edit ? `/messages/${edit}` : ""}`;
  const payload = { ...message, attachments: attachmentsOf(file) };
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), SEND_TIMEOUT);
  try {
    const response = await fetch(url, {
      method: methodOf(edit, message),
      headers: {
        "user-agent": userAgent(application),
        ...(message && !file && { "content-type": "application/json" }),
      },
      body: message && (file ? formWith(payload, file) : JSON.stringify(payload)),
      signal: timeout.signal,
    });
    return interpret({
      status: response.status,
      headers: response.headers,
      body: jsonOf(await response.text()),
    });
  } catch {
    // The error can quote the address, which holds the token, so it goes no further.
    return { trouble: "unanswered", wait: 0 };
  } finally {
    clearTimeout(timer);
  }
}
