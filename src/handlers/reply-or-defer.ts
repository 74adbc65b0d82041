import { type Content, EPHEMERAL, type Reply } from "../discord/response.ts";
import { isTransient, send, type SendResult, type WebhookRequest } from "../discord/webhook.ts";
import { log, logError } from "../util/log.ts";
import { apiUrl } from "../util/settings.ts";
import { SECOND } from "../util/time.ts";
import { sleep, until } from "../util/until.ts";
import type { Context } from "./context.ts";
import { apologyFor, isQuotaSpent } from "./failures.ts";

/** Discord fails a first response with a file of about 150 KB. */
const MOST_INLINE_BYTES = 100_000;
/** Cloudflare ends a request's work 30 seconds after its response, so these two share that time. */
const LONGEST_WAIT = 12 * SECOND;
/** A follow-up fails if it overtakes the reply. */
export const REPLY_HEAD_START = SECOND / 4;
const RETRY_WAITS: readonly number[] = [SECOND / 2, 1.5 * SECOND, 3 * SECOND, 6 * SECOND];

/** Calls the interaction's webhook, for as long as the request's work may last. */
export async function sendWithRetries(
  { interaction, env }: Context,
  request: WebhookRequest,
): Promise<SendResult> {
  const webhook = { api: apiUrl(env), application: interaction.application_id, token: interaction.token };
  for (let tries = 0; ; tries++) {
    const result = await send(webhook, request);
    if (!result.trouble) return result;
    log("failure", { during: "late reply", ...result });
    const wait = RETRY_WAITS[tries];
    if (wait === undefined || !isTransient(result.trouble) || result.wait > LONGEST_WAIT) return result;
    await sleep(Math.max(wait, result.wait));
  }
}

export async function followUpPrivately(context: Context, { message, file }: Content): Promise<void> {
  await sendWithRetries(context, { message: { ...message, flags: EPHEMERAL }, file });
}

/** The part of a reply that still has to be sent after a placeholder. A table puts its own messages right. */
function contentOf(reply: Reply, placeholder: Reply): Content | undefined {
  if (reply.kind === "board" || reply.kind === "noted") return reply.followUp;
  return "message" in reply && reply.kind !== placeholder.kind ? reply : undefined;
}

async function replyLate(context: Context, work: Promise<Reply>, placeholder: Reply): Promise<void> {
  const reply = await until(Date.now() + LONGEST_WAIT, work).then(
    (answer) => answer ?? apologyFor(undefined, context.text),
    (error: unknown) => {
      logError("late reply", error);
      return apologyFor(error, context.text);
    },
  );
  const content = contentOf(reply, placeholder);
  if (!content) return;
  if (placeholder.kind === "noted" && reply.kind !== "panel") return followUpPrivately(context, content);
  // The table may have opened after all, so an apology replaces the placeholder's words and leaves any board alone.
  const { content: words, allowed_mentions } = content.message;
  const message = placeholder.kind === "public" ? { content: words, allowed_mentions } : content.message;
  await sendWithRetries(context, { edit: "@original", message, file: content.file });
}

/**
 * The work's reply if it is in time and small enough. Otherwise the placeholder now, and the reply after it.
 * A call that fails may have been committed, and its table would then edit whatever answers this interaction. So a
 * failure gets the placeholder too, and never a private apology that the game could move into.
 */
export async function replyOrDefer(
  context: Context,
  work: Promise<Reply>,
  placeholder: Reply,
): Promise<Reply> {
  const reply = await until(context.deadline, work).catch((error: unknown) => {
    const changesNoTable = placeholder.kind === "thinking" || placeholder.kind === "thinking publicly";
    if (changesNoTable || (placeholder.kind === "public" && isQuotaSpent(error))) throw error;
    return undefined;
  });
  const bytes = reply && "file" in reply ? (reply.file?.bytes.length ?? 0) : 0;
  if (reply && bytes <= MOST_INLINE_BYTES) {
    const followUp = "followUp" in reply && reply.followUp;
    if (followUp)
      context.execution.waitUntil(sleep(REPLY_HEAD_START).then(() => followUpPrivately(context, followUp)));
    return reply;
  }
  if (!reply) log("failure", { during: "reply", cause: "storage was slow or failed" });
  context.execution.waitUntil(replyLate(context, work, placeholder));
  return placeholder;
}
