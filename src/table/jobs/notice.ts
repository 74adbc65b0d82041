import type { Env } from "../../env.ts";
import { modeOf, type Notice } from "../../setup/modes.ts";
import { afterPost, awaitingAnswer, retryOfPing } from "../delivery/after-post.ts";
import { canPost, issuedAt, NEW_TOKEN_WAIT } from "../delivery/posted.ts";
import { deliver, postOf } from "../delivery/send.ts";
import { isFailing, isShown, withRetry } from "../delivery/state.ts";
import { isPerson, type TableGame } from "../flow/game.ts";
import { sceneFor, type TableState } from "../state.ts";
import { TableStore } from "../store.ts";
import { noticeMessage, startNotices } from "../views/notices.ts";
import type { Job } from "./job.ts";

// An edit notifies nobody, so people who are not watching are told by a short new message.

function noticesOf(game: TableGame): readonly (Notice | undefined)[] {
  const { lobby, finished } = modeOf(game).notices;
  if (game.stage.name === "lobby") return [lobby];
  if (game.stage.name === "finished") return [finished];
  return game.stage.name === "cancelled" ? [] : startNotices(game);
}

function noticeDue({ game, delivery }: TableState): Notice | undefined {
  const hasCompany = game.seats.filter(isPerson).length > 1;
  return hasCompany
    ? noticesOf(game).find((notice) => notice && !delivery.noticesSent.includes(notice))
    : undefined;
}

/** Whoever made the press that led to a notice has seen its news. A Rematch since then is no such press. */
function lastToPress({ presses, claims }: TableState): string | undefined {
  return presses.find(({ id }) => !Object.values(claims).some(({ table }) => table === id))?.by;
}

function marked(state: TableState, notice: Notice, isSent: boolean): TableState {
  const others = state.delivery.noticesSent.filter((sent) => sent !== notice);
  return { ...state, delivery: { ...state.delivery, noticesSent: isSent ? [...others, notice] : others } };
}

export const noticeJob: Job = {
  name: "notice",
  needsToken: true,

  due(state: TableState): number | undefined {
    const { game, delivery } = state;
    const notice = noticeDue(state);
    if (!notice || delivery.plain || !canPost(delivery.board) || isFailing(delivery)) return undefined;
    if (!startNotices(game).includes(notice)) return isShown(delivery) ? 0 : undefined;
    // The first round is already running, and presses can keep its board changing, so this does not wait for it.
    return Math.min(...delivery.board.tokens.map(issuedAt)) + NEW_TOKEN_WAIT;
  },

  async run(store: TableStore, env: Env): Promise<void> {
    const before = store.state;
    const notice = noticeDue(before);
    if (!notice) return;
    const message = noticeMessage(sceneFor(before, env), notice, lastToPress(before));
    if (!message) return store.keep(marked(before, notice, true));
    // It is noted before it is sent, so that a restart repeats a slow game's only after a wait, and a party's never.
    store.save(
      modeOf(before.game).overDays
        ? { ...before, delivery: awaitingAnswer(before.delivery, "notice") }
        : marked(before, notice, true),
    );

    const post = postOf(before.delivery.board, message);
    const result = await deliver(store, env, "notice", post);
    const delivery = afterPost(store.state.delivery, post, result);
    const retry = retryOfPing(before.game, delivery, "notice", post, result);
    store.save(marked({ ...store.state, delivery: withRetry(delivery, "notice", retry) }, notice, !retry));
  },
};
