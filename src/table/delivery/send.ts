import { apiUrl, type Settings } from "../../config.ts";
import type { Message } from "../../discord/message.ts";
import { isTransient, send, type SendResult, type WebhookRequest } from "../../discord/webhook.ts";
import { at, log, MINUTE, SECOND } from "../../util.ts";
import { outlivesTokens } from "../flow/game.ts";
import type { TableStore } from "../state.ts";
import {
  canEdit,
  canPost,
  type Delivery,
  editors,
  issuedAt,
  type JobName,
  lastExpiry,
  outdated,
  type Posted,
  REPLY_LANDS_WITHIN,
  type Retry,
  type Token,
  withBoard,
  withEveryMessage,
  withRetry,
  withUnansweredEdit,
  written,
} from "./messages.ts";

// Editing and posting, and what each of Discord's answers means for the message. Presses are handled while a call is
// on its way, so the state is read again after it.

/** A shorter outage ends nothing. */
const LONG_OUTAGE = MINUTE;
const LONGEST_BACKOFF = 15 * SECOND;
const BACKOFF_IN_LONG_OUTAGE = 30 * SECOND;
/** After each 10015. A token that is only early works within about ten seconds; more tries earn a restriction. */
const UNKNOWN_TOKEN_WAITS: readonly number[] = [2 * SECOND, 4 * SECOND, 8 * SECOND];
const TOKEN_WORKS_WITHIN = 14 * SECOND;
const MOST_POST_TRIES = 5;
/** A slow game's last try at a post is made this long before its token ends. */
const LAST_TRY = 15 * SECOND;

/** One call to Discord, and its answer. */
export interface Sent {
  readonly token: Token;
  readonly sentAt: number;
  readonly result: SendResult;
}

/** Doubles with each try. The chance in it spreads out the tables that failed together. */
export function backoff(tries: number, longest: number): number {
  return Math.ceil(Math.min(longest, SECOND * 2 ** tries) * (0.5 + Math.random() / 2));
}

/** Whether edits had been failing for a minute when this one was sent. */
export function inLongOutage(retry: Retry | undefined, sentAt: number): boolean {
  return sentAt >= (retry?.failingSince ?? Infinity) + LONG_OUTAGE;
}

/** A token works only once its interaction's reply has landed, so a very new one is the last choice. */
function bestToken(tokens: readonly Token[]): Token {
  const isReady = (token: Token): boolean =>
    token.worked || Date.now() >= issuedAt(token) + REPLY_LANDS_WITHIN;
  return tokens.find(isReady) ?? at(tokens, 0);
}

function withoutToken(posted: Posted, { value }: Token): Posted {
  return { ...posted, tokens: posted.tokens.filter((token) => token.value !== value) };
}

function withTokenChanged(posted: Posted, { value }: Token, change: Partial<Token>): Posted {
  return {
    ...posted,
    tokens: posted.tokens.map((one) => (one.value === value ? { ...one, ...change } : one)),
  };
}

/** Makes the call and logs a failure. If it has used up Discord's rate limit, every job waits. */
async function call(
  store: TableStore,
  settings: Settings,
  job: JobName,
  token: Token,
  request: WebhookRequest,
): Promise<Sent> {
  const { table, delivery } = store.state;
  const sentAt = Date.now();
  const webhook = { api: apiUrl(settings), application: delivery.application, token: token.value };
  const result = await send(webhook, request);
  if (result.trouble) log("failure", { during: job, table, ...result });
  else if (result.wait > 0)
    store.keepDelivery((latest) => ({ ...latest, notBefore: Date.now() + result.wait }));
  return { token, sentAt, result };
}

/** Sends an edit and notes nothing of it. Without a message, it deletes the target. */
export function sendEdit(
  store: TableStore,
  settings: Settings,
  job: JobName,
  target: Posted,
  content: Pick<WebhookRequest, "message" | "file">,
): Promise<Sent> {
  const token = bestToken(editors(target));
  return call(store, settings, job, token, { ...content, edit: token.madeIt ? target.id : "@original" });
}

/** The edited message as it now stands, and when to try again if the edit failed. */
interface Outcome {
  readonly posted: Posted;
  readonly retry?: Retry;
}

function nextTry(retry: Retry | undefined, { sentAt, result }: Sent): Retry {
  const { tries = 0, failingSince = sentAt } = retry ?? {};
  const now = Date.now();
  // One try falls just as the outage becomes a long one, so that an outage that ended before then is noticed.
  const time = inLongOutage(retry, sentAt)
    ? now + backoff(tries, BACKOFF_IN_LONG_OUTAGE)
    : Math.min(now + backoff(tries, LONGEST_BACKOFF), failingSince + LONG_OUTAGE);
  return { ...retry, tries: tries + 1, failingSince, at: Math.max(time, now + result.wait) };
}

function afterUnknownToken(posted: Posted, retry: Retry | undefined, token: Token): Outcome {
  const { tries = 0, unknownTokenAnswers = 0 } = retry ?? {};
  const now = Date.now();
  const others = withoutToken(posted, token);
  const hasSpare = canEdit(others);
  const wait = UNKNOWN_TOKEN_WAITS[unknownTokenAnswers];
  if (wait === undefined || (hasSpare && now > issuedAt(token) + TOKEN_WORKS_WITHIN))
    return { posted: others };
  // A spare token goes first, and at once; this one may yet work.
  const time = hasSpare && unknownTokenAnswers === 0 ? now : now + wait;
  return {
    posted: { ...others, tokens: [...others.tokens, token] },
    retry: { tries, at: time, unknownTokenAnswers: unknownTokenAnswers + 1 },
  };
}

function outcomeOf(store: TableStore, job: JobName, posted: Posted, sent: Sent): Outcome {
  const { game, delivery } = store.state;
  const { token, sentAt, result } = sent;
  const retry = delivery.retries[job];
  const outOfReach = { posted: { ...posted, tokens: posted.tokens.filter(({ cannotEdit }) => cannotEdit) } };
  switch (result.trouble) {
    case undefined: {
      if (posted.isPrivateCopy) return outOfReach;
      // The token's own reply turned out to be a private message, so it cannot reach this one.
      if (result.isPrivate && result.id !== (posted.id ?? result.id))
        return { posted: withoutToken(posted, token) };
      // The newest token goes first again, so that the table learns whether it works before the spare expires.
      const { tokens } = withTokenChanged(posted, token, { worked: true });
      const confirmed = {
        ...posted,
        id: posted.id ?? result.id,
        tokens: tokens.toSorted((a, b) => b.expires - a.expires),
      };
      // This edit may have landed on top of a newer reply.
      return { posted: posted.writeAt === sentAt ? written(confirmed, game, sentAt) : outdated(confirmed) };
    }
    case "limited":
    case "unanswered":
      return { posted, retry: nextTry(retry, sent) };
    case "unknown code":
      // A slow game waits it out for as long as the token lasts.
      return inLongOutage(retry, sentAt) && !outlivesTokens(game)
        ? outOfReach
        : { posted, retry: nextTry(retry, sent) };
    case "unknown token":
      return afterUnknownToken(posted, retry, token);
    case "dead token":
      return { posted: withoutToken(posted, token) };
    case "rejected":
      // Only the board has a plainer form to fall back on.
      return job === "board" && !delivery.plain ? { posted } : outOfReach;
    case "no more messages":
    case "message gone":
    case "access gone":
      return outOfReach;
  }
}

/** Edits the board or an earlier one, and notes what came of it. */
export async function edit(
  store: TableStore,
  settings: Settings,
  job: "board" | "retire",
  target: Posted,
  message: Message | undefined,
): Promise<Sent> {
  // It counts as unanswered until it is answered, in case a press is saved and the table then restarts.
  const sentAt = Date.now();
  const inFlight = { ...withUnansweredEdit(target, sentAt), writeAt: sentAt };
  store.keepDelivery((delivery) => withEveryMessage(delivery, (one) => (one === target ? inFlight : one)));
  const sent = { ...(await sendEdit(store, settings, job, target, { message })), sentAt };

  const { board, retired } = store.state.delivery;
  const latest = [board, ...retired].find(({ id }) => id === (target.id ?? id)) ?? inFlight;
  const { doubtUntil, unansweredUntil = 0 } = target;
  const wasOvertaken = latest.writeAt !== sentAt;
  const doubt = wasOvertaken
    ? Math.max(doubtUntil, unansweredUntil, Date.now() + REPLY_LANDS_WITHIN)
    : doubtUntil;
  const answered =
    sent.result.trouble === "unanswered" ? latest : { ...latest, doubtUntil: doubt, unansweredUntil };
  const { posted, retry } = outcomeOf(store, job, answered, sent);
  store.keepDelivery((delivery) =>
    withRetry(
      withEveryMessage(delivery, (one) => (one === latest ? posted : one)),
      job,
      retry,
    ),
  );
  return sent;
}

/**
 * A slow game has no other way to reach a player, so it tries while a token lasts, and a second ping is better than
 * none. Any other game tries again only if the post surely did not arrive.
 */
function retryOfPost(
  store: TableStore,
  job: JobName,
  { sentAt, result: { trouble, wait } }: Sent,
): Retry | undefined {
  const { game, delivery } = store.state;
  const now = Date.now();
  const { tries = 0, failingSince = sentAt } = delivery.retries[job] ?? {};
  const longest = inLongOutage(delivery.retries[job], sentAt) ? Infinity : LONGEST_BACKOFF;
  const lastTry = lastExpiry(delivery.board) - LAST_TRY;
  const later = Math.min(now + backoff(tries, longest), now < lastTry ? lastTry : Infinity);
  const retry = { tries: tries + 1, failingSince, at: Math.max(later, now + wait) };
  const wasTurnedAway = trouble !== undefined && trouble !== "unanswered" && isTransient(trouble);
  return outlivesTokens(game) || (wasTurnedAway && retry.tries < MOST_POST_TRIES) ? retry : undefined;
}

/** A token posts no more once it is refused for good, or is still unknown when another could take over. */
function afterFailedPost(delivery: Delivery, { token, sentAt, result: { trouble } }: Sent): Delivery {
  const canGiveWay =
    sentAt >= issuedAt(token) + REPLY_LANDS_WITHIN && canPost(withoutToken(delivery.board, token));
  const mayWorkLater = trouble === "unknown token" ? !canGiveWay : trouble && isTransient(trouble);
  if (mayWorkLater) return delivery;
  return withBoard(delivery, (board) => withTokenChanged(board, token, { cannotPost: true }));
}

/** Posts with one of the board's tokens. Gives the new message, or else notes when to try again, if at all. */
export async function post(
  store: TableStore,
  settings: Settings,
  job: "ping" | "notice",
  message: Message,
): Promise<Posted | undefined> {
  const token = bestToken(store.state.delivery.board.tokens.filter(({ cannotPost }) => !cannotPost));
  const sent = await call(store, settings, job, token, { message });
  const { result } = sent;
  const tokens = [{ value: token.value, expires: token.expires, madeIt: true, worked: true }];
  if (!result.trouble && !result.isPrivate) {
    store.keepDelivery((delivery) => withRetry(delivery, job, undefined));
    return { id: result.id, tokens, doubtUntil: 0 };
  }
  // Discord can force a message to be private, where only a person has installed the bot.
  const copies = result.trouble
    ? []
    : [outdated({ id: result.id, tokens, doubtUntil: 0, isPrivateCopy: true })];
  const retry = retryOfPost(store, job, sent);
  store.keepDelivery((delivery) => ({
    ...withRetry(afterFailedPost(delivery, sent), job, retry),
    retired: [...delivery.retired, ...copies],
  }));
  return undefined;
}
