import { createHash } from "node:crypto";
import { apiUrl, type Settings } from "../../config.ts";
import type { Message } from "../../discord/message.ts";
import { EPHEMERAL } from "../../discord/reply.ts";
import { send, type SendResult, type WebhookRequest } from "../../discord/webhook.ts";
import { highest, log } from "../../util.ts";
import { TableStore } from "../store.ts";
import { bestToken, type Posted, type Token } from "./posted.ts";

/** One call to Discord. */
export interface Send extends WebhookRequest {
  readonly token: Token;
  readonly digest: string;
  readonly sentAt: number;
}

export interface Edit extends Send {
  readonly target: Posted;
}

function digestOf(message: Message | undefined): string {
  return createHash("sha256")
    .update(JSON.stringify(message ?? null))
    .digest("base64url")
    .slice(0, 16);
}

/** Without a message, it deletes the target. */
export function editOf(target: Posted, message: Message | undefined): Edit {
  const sentAt = Date.now();
  const token = bestToken(
    target.tokens.filter(({ cannotEdit }) => !cannotEdit),
    sentAt,
  );
  return {
    target,
    token,
    edit: token.madeIt ? target.id : "@original",
    message,
    digest: digestOf(message),
    sentAt,
  };
}

/** A new message, made with one of the board's tokens. */
export function postOf(board: Posted, message: Message, isPrivate: boolean = false): Send {
  const sentAt = Date.now();
  const usable = board.tokens.filter(({ cannotPost }) => !cannotPost);
  const token = bestToken(
    highest(usable, ({ unknownPosts = 0 }) => -unknownPosts),
    sentAt,
  );
  return {
    token,
    message: isPrivate ? { ...message, flags: EPHEMERAL } : message,
    digest: digestOf(message),
    sentAt,
  };
}

/** Makes the call and logs a failure. If it has used up Discord's rate limit, every job waits. */
export async function deliver(
  store: TableStore,
  settings: Settings,
  during: string,
  call: Send,
): Promise<SendResult> {
  const { table, delivery } = store.state;
  const result = await send(
    { api: apiUrl(settings), application: delivery.application, token: call.token.value },
    call,
  );
  if (result.trouble) log("failure", { during, table, ...result });
  else if (result.wait > 0)
    store.keep({
      ...store.state,
      delivery: { ...store.state.delivery, notBefore: Date.now() + result.wait },
    });
  return result;
}
