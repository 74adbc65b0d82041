import { isTransient, type SendFailure, type Trouble } from "../../discord/webhook.ts";
import type { Env } from "../../env.ts";
import { modeOf } from "../../setup/modes.ts";
import { afterEdit } from "../delivery/after-edit.ts";
import { afterBoardPost, withoutPosts } from "../delivery/after-post.ts";
import { canEdit, canPost, editDue, outdate, recheckAt } from "../delivery/posted.ts";
import { backoff, inLongOutage, LONGEST_BACKOFF } from "../delivery/retry.ts";
import { deliver, type Edit, editOf, postOf, type Send } from "../delivery/send.ts";
import { type Delivery, markEndShown, withBoard, withRetry } from "../delivery/state.ts";
import { isInPlay, outlivesTokens, takesPresses } from "../flow/game.ts";
import { refreshCountdown, stopClock } from "../flow/turns.ts";
import { giveUp, sceneFor, type TableState } from "../state.ts";
import { TableStore } from "../store.ts";
import { plainResult } from "../views/cards.ts";
import { startNotices } from "../views/notices.ts";
import { newestPage, newPage, overflow } from "../views/rounds.ts";
import type { Scene } from "../views/scene.ts";
import type { Job } from "./job.ts";

// Keeps the board true to the game, and starts a new page when a classic game's is full.

/** Where only a person has installed the bot, a token makes five follow-ups. */
const MOST_MESSAGES = 6;
/** A second unanswered post would leave a second stale copy. */
const MOST_UNANSWERED_POSTS = 2;
const MOST_FAILED_POSTS = 5;

/** Whether the game may post another message. If not, it keeps editing the current one. */
function mayPost({ game, delivery }: TableState): boolean {
  const { board, plain, messagesMade, unansweredPosts, failedPosts } = delivery;
  const notices = startNotices(game).length + (modeOf(game).notices.finished ? 1 : 0);
  return (
    !plain &&
    canPost(board) &&
    messagesMade + notices < MOST_MESSAGES &&
    unansweredPosts < MOST_UNANSWERED_POSTS &&
    failedPosts < MOST_FAILED_POSTS
  );
}

function countingPosts(delivery: Delivery, posts: number): Delivery {
  return {
    ...delivery,
    messagesMade: delivery.messagesMade + posts,
    unansweredPosts: delivery.unansweredPosts + posts,
  };
}

function afterFailedPage(before: Delivery, post: Send, { trouble, wait }: SendFailure): Delivery {
  const delivery = trouble === "unanswered" ? before : countingPosts(before, -1);
  const at = Date.now() + Math.max(wait, backoff(before.failedPosts, LONGEST_BACKOFF));
  const counted = { ...delivery, failedPosts: before.failedPosts + 1 };
  // The game is not held up for long by a page that it can do without.
  if (wait > LONGEST_BACKOFF) return withoutPosts(counted, post.token);
  return isTransient(trouble) ? withRetry(counted, "board", { tries: 0, at }) : counted;
}

async function postPage(store: TableStore, env: Env, scene: Scene, from: number): Promise<void> {
  const { game, delivery } = store.state;
  const post = postOf(delivery.board, newPage(scene, from), game.isPrivate);
  // It is counted first, so that a post cut off by a restart is counted too. Whatever becomes of it, the board is
  // drawn differently afterwards.
  store.save({ ...store.state, delivery: withBoard(countingPosts(delivery, 1), outdate) });
  const result = await deliver(store, env, "post", post);
  const settled = afterBoardPost(store.state.delivery, post, result, from);
  store.save({
    ...store.state,
    delivery: result.trouble
      ? afterFailedPage(settled, post, result)
      : { ...settled, unansweredPosts: 0, failedPosts: 0 },
  });
}

/** What a failed edit means for the game. Nothing if the game never reached the channel and never will. */
function afterFailure(before: TableState, { sentAt, token }: Send, trouble: Trouble): TableState | undefined {
  const state = { ...before, game: stopClock(before.game) };
  const { game, delivery } = state;
  const now = Date.now();
  const { overDays } = modeOf(game);
  if (trouble === "rejected") return giveUp({ ...state, delivery: { ...delivery, plain: true } }, now);
  if (canEdit(delivery.board))
    return isInPlay(game) && !overDays && inLongOutage(delivery.retries.board, sentAt)
      ? giveUp(state, now)
      : state;
  if (trouble === "unknown token" && !delivery.reachedChannel) return undefined;
  // Some games need no token until the next press, unless there is nothing left to press.
  if (outlivesTokens(game))
    return trouble === "message gone" && !canPost(delivery.board) ? giveUp(state, now) : state;
  const pressMayBringToken = trouble === "unknown token" && takesPresses(game);
  return pressMayBringToken
    ? { ...state, delivery: { ...delivery, awaitsPressUntil: token.expires } }
    : giveUp(state, now);
}

async function editBoard(store: TableStore, env: Env, edit: Edit): Promise<void> {
  store.keep({ ...store.state, delivery: { ...store.state.delivery, editing: "current" } });
  const result = await deliver(store, env, "board", edit);
  const before = store.state;
  const state = {
    ...before,
    delivery: { ...afterEdit(before, "board", edit, result), editing: undefined },
  };
  if (result.trouble) {
    const failed = afterFailure(state, edit, result.trouble);
    return failed ? store.save(failed) : store.erase();
  }
  const shown = { ...state, delivery: markEndShown(state.delivery, state.game, Date.now()) };
  // The end of a run of failures is saved, or a restart would take the next failure for part of it.
  if (before.delivery.retries.board) store.save(shown);
  else store.keep(shown);
}

export const boardJob: Job = {
  name: "board",
  needsToken: true,
  due: ({ delivery }: TableState): number | undefined => editDue(delivery.board),

  async run(store: TableStore, env: Env): Promise<void> {
    const now = Date.now();
    store.keep({ ...store.state, game: refreshCountdown(store.state.game, now) });
    const { delivery } = store.state;
    const { board, plain } = delivery;
    const scene = sceneFor(store.state, env);
    const nextPage = mayPost(store.state) ? overflow(scene, board.from) : undefined;
    // Only an edit is safe to repeat, so a post waits until an edit has shown that Discord answers.
    if (nextPage !== undefined && board.confirmedDigest) return postPage(store, env, scene, nextPage);

    const edit = editOf(board, plain ? plainResult(scene) : newestPage(scene, board.from, nextPage));
    if (edit.digest !== board.confirmedDigest || now >= (recheckAt(board) ?? Infinity))
      return editBoard(store, env, edit);
    store.keep({
      ...store.state,
      delivery: withBoard(delivery, (posted) => ({ ...posted, outdated: false })),
    });
  },
};
