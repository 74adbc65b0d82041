import { apiUrl, type Settings } from "../config.ts";
import { compose, privateReply } from "../discord/compose.ts";
import type { Interaction, Press } from "../discord/interaction.ts";
import { type Content, EPHEMERAL, needsUpload, type Reply } from "../discord/reply.ts";
import { isTransient, send, type SendResult, type WebhookRequest } from "../discord/webhook.ts";
import type { Env } from "../env.ts";
import type { Catalogue } from "../text/languages.ts";
import { log, logError, SECOND, sleep, until } from "../util.ts";

/** One interaction being handled. */
export interface Context<I extends Interaction = Interaction> {
  readonly interaction: I;
  readonly env: Env;
  readonly execution: ExecutionContext;
  /** When a first response must leave, to be within Discord's three seconds. */
  readonly deadline: number;
  /** For replies that only this person sees. */
  readonly text: Catalogue;
}

const SPENDING_CAP = /exceeded .* spending cap/i;

export function isQuotaSpent(error: unknown): boolean {
  return /exceeded .* free tier/i.test(String(error)) || SPENDING_CAP.test(String(error));
}

export function apologyFor(error: unknown, text: Catalogue): Reply {
  if (SPENDING_CAP.test(String(error))) return privateReply({ content: text.refusals.spendingCap() });
  return privateReply({
    content: isQuotaSpent(error) ? text.refusals.quotaSpent() : text.refusals.failure(),
  });
}

/** Cloudflare marks the errors that may pass, such as an object's restart. */
function isRetryable(error: unknown): boolean {
  return (
    error instanceof Error && Reflect.get(error, "retryable") === true && !Reflect.get(error, "overloaded")
  );
}

/**
 * Calls a table or a club, twice if need be. The runtime may spend 10 seconds on its own retries of each try, so a
 * third would outlast the request. `call` must get a new stub each time, because a stub that has failed stays broken.
 */
export async function retrying<T>(call: () => Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (error) {
    if (!isRetryable(error)) throw error;
    logError("call", error);
    return call();
  }
}

/** Cloudflare ends a request's work 30 seconds after its response. Waiting for a reply and sending it each get this long. */
const LONGEST_WAIT = 12 * SECOND;
/** A follow-up fails if it overtakes the reply. */
export const REPLY_HEAD_START = SECOND / 4;
/** Doubled each time, it lets five tries span the 10 seconds in which Discord may not yet know a token. */
const FIRST_PAUSE = 0.7 * SECOND;

/** Calls the interaction's webhook, and tries again for as long as the trouble may pass and there is time. */
export async function sendWithRetries(
  {
    interaction,
    env,
  }: { readonly interaction: Pick<Interaction, "application_id" | "token">; readonly env: Settings },
  request: WebhookRequest,
  mustNotRepeat: (result: SendResult) => boolean = (): boolean => false,
): Promise<SendResult> {
  const webhook = { api: apiUrl(env), application: interaction.application_id, token: interaction.token };
  const lastTryBy = Date.now() + LONGEST_WAIT;
  for (let pause = FIRST_PAUSE; ; pause *= 2) {
    const result = await send(webhook, request);
    if (!result.trouble) return result;
    log("failure", { during: "late reply", ...result });
    const wait = Math.max(pause, result.wait);
    if (!isTransient(result.trouble) || mustNotRepeat(result) || Date.now() + wait > lastTryBy) return result;
    await sleep(wait);
  }
}

export async function followUpPrivately(context: Context, { message, file }: Content): Promise<void> {
  await sendWithRetries(context, { message: { ...message, flags: EPHEMERAL }, file });
}

/** The part of a reply that still has to be sent after a placeholder. A table puts its own messages right. */
function contentOf(reply: Reply, placeholder: Reply, text: Catalogue): Content | undefined {
  if (reply.kind === "modal") return { message: compose({ content: text.refusals.pressAgain() }) };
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
  const content = contentOf(reply, placeholder, context.text);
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
  if (reply && !needsUpload(reply)) {
    const followUp = "followUp" in reply && reply.followUp;
    if (followUp)
      context.execution.waitUntil(sleep(REPLY_HEAD_START).then(() => followUpPrivately(context, followUp)));
    return reply;
  }
  if (!reply) log("failure", { during: "reply", cause: "storage was slow or failed" });
  context.execution.waitUntil(replyLate(context, work, placeholder));
  return placeholder;
}

/** For work that edits the pressed message itself, and so must not begin until the press has its reply. */
export function replyAfterNoting(context: Context<Press>, work: () => Promise<Reply>): Reply {
  const noted: Reply = { kind: "noted" };
  context.execution.waitUntil(replyLate(context, sleep(REPLY_HEAD_START).then(work), noted));
  return noted;
}

/** A second of latency, less the time that a thumb takes from one button to the next. */
const ARRIVES_WITHIN = 0.8 * SECOND;

/** Lets the presses that this one may have overtaken arrive first, such as the holds before a Throw. */
export async function waitForEarlierPresses({ at: pressedAt }: { readonly at: number }): Promise<void> {
  const wait = Math.min(ARRIVES_WITHIN, pressedAt + ARRIVES_WITHIN - Date.now());
  if (wait > 0) await sleep(wait);
}
