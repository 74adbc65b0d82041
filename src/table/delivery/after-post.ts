import { isTransient, SEND_TIMEOUT, type SendResult } from "../../discord/webhook.ts";
import { SECOND } from "../../util.ts";
import { outlivesTokens, type TableGame } from "../flow/game.ts";
import { lastExpiry, newPosted, type Posted, type Token, withTokenChanged } from "./posted.ts";
import { backoff, type Retry } from "./retry.ts";
import type { Send } from "./send.ts";
import { type Delivery, moveBoard, withBoard, withRetry } from "./state.ts";

// What Discord's answer to a new message means. Whatever it is, the board keeps every token that can edit it.

const MOST_PING_TRIES = 5;
/** A slow game's last try at a ping is made this long before its token ends. */
const LAST_TRY = 15 * SECOND;

export function withoutPosts(delivery: Delivery, token: Token): Delivery {
  return withBoard(delivery, (board) => withTokenChanged(board, token, { cannotPost: true }));
}

/** Discord can force a message to be private, where only a person has installed the bot. */
function wasForcedPrivate({ message }: Send, result: SendResult): boolean {
  return !result.trouble && result.isPrivate && message?.flags === undefined;
}

function postedBy({ token, digest, sentAt }: Send, id: string, from: number): Posted {
  // A new page holds one round, and a ping may have been overtaken, so either may need an edit at once.
  const posted = newPosted(from, { ...token, madeIt: true, worked: true, cannotEdit: undefined });
  return { ...posted, id, confirmedDigest: digest, confirmedAt: sentAt, outdated: true };
}

export function afterPost(delivery: Delivery, post: Send, result: SendResult): Delivery {
  if (result.trouble === "unknown token") {
    const unknownPosts = (post.token.unknownPosts ?? 0) + 1;
    return withBoard(delivery, (board) => withTokenChanged(board, post.token, { unknownPosts }));
  }
  if (result.trouble) return isTransient(result.trouble) ? delivery : withoutPosts(delivery, post.token);
  if (!wasForcedPrivate(post, result)) return delivery;
  const copy = { ...postedBy(post, result.id, 0), isPrivateCopy: true };
  return { ...withoutPosts(delivery, post.token), retired: [...delivery.retired, copy] };
}

/** For a post that is to become the board. `from` is its first round. */
export function afterBoardPost(before: Delivery, post: Send, result: SendResult, from: number): Delivery {
  const delivery = afterPost(before, post, result);
  if (result.trouble || wasForcedPrivate(post, result))
    return withBoard(delivery, (board) => ({ ...board, outdated: true, confirmedDigest: undefined }));
  // A press on the new message can arrive before this answer does, and has then moved the board already.
  return delivery.board.id === result.id ? delivery : moveBoard(delivery, postedBy(post, result.id, from));
}

/**
 * When to send a ping again, if at all. A slow game has no other way to reach a player, so it tries while a token lasts,
 * and a second ping is better than none. Any other game tries again only if the ping surely did not arrive.
 */
export function retryOfPing(
  game: TableGame,
  { board, retries }: Delivery,
  job: "ping" | "notice",
  post: Send,
  result: SendResult,
): Retry | undefined {
  if (!result.trouble && !wasForcedPrivate(post, result)) return undefined;
  const now = Date.now();
  const { tries = 0 } = retries[job] ?? {};
  const lastTry = lastExpiry(board) - LAST_TRY;
  const later = Math.min(now + backoff(tries, Infinity), now < lastTry ? lastTry : Infinity);
  const retry = { tries: tries + 1, at: Math.max(later, now + result.wait) };
  if (outlivesTokens(game)) return retry;
  const wasTurnedAway =
    result.trouble !== undefined && result.trouble !== "unanswered" && isTransient(result.trouble);
  return wasTurnedAway && retry.tries < MOST_PING_TRIES ? retry : undefined;
}

/** Puts off the next try until a post that is about to be sent must have been answered. */
export function awaitingAnswer(delivery: Delivery, job: "ping" | "notice"): Delivery {
  return withRetry(delivery, job, {
    tries: delivery.retries[job]?.tries ?? 0,
    at: Date.now() + SEND_TIMEOUT,
  });
}
