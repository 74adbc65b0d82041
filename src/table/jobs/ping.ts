import { withoutPings } from "../../discord/message.ts";
import type { Env } from "../../env.ts";
import { at } from "../../util.ts";
import { afterBoardPost, awaitingAnswer, retryOfPing } from "../delivery/after-post.ts";
import { canEdit, canPost, issuedAt, NEW_TOKEN_WAIT } from "../delivery/posted.ts";
import { deliver, postOf } from "../delivery/send.ts";
import { isFailing, withRetry } from "../delivery/state.ts";
import { outlivesTokens } from "../flow/game.ts";
import { afterPing, pingAtOf, withPingAt } from "../flow/turns.ts";
import { sceneFor, type TableState } from "../state.ts";
import { TableStore } from "../store.ts";
import { newestPage } from "../views/rounds.ts";
import type { Job } from "./job.ts";

// Posts the board again below the chat: to ping the player, or because the old board is out of reach.

export const pingJob: Job = {
  name: "ping",
  needsToken: true,

  due({ game, delivery }: TableState): number | undefined {
    const { board, plain } = delivery;
    // While edits fail, a post would probably fail too, and might be repeated.
    if (plain || !canPost(board) || isFailing(delivery)) return undefined;
    if (canEdit(board)) return board.id === undefined ? undefined : pingAtOf(game);
    if (!outlivesTokens(game)) return undefined;
    return pingAtOf(game) ?? (board.outdated ? issuedAt(at(board.tokens, 0)) + NEW_TOKEN_WAIT : undefined);
  },

  async run(store: TableStore, env: Env): Promise<void> {
    const before = store.state;
    const pingAt = pingAtOf(before.game);
    const pinged = { ...before, game: afterPing(before.game, Date.now()) };
    const board = newestPage(sceneFor(pinged, env), 0);
    const post = postOf(before.delivery.board, pingAt === undefined ? withoutPings(board) : board);
    // It is noted before it is sent, so that a restart repeats a slow game's only after a wait, and a live game's never.
    store.save(
      outlivesTokens(before.game) ? { ...before, delivery: awaitingAnswer(before.delivery, "ping") } : pinged,
    );

    const result = await deliver(store, env, "ping", post);
    const { game } = store.state;
    const delivery = afterBoardPost(store.state.delivery, post, result, 0);
    const retry = retryOfPing(game, delivery, "ping", post, result);
    const isSameTurn = game.moves === before.game.moves;
    store.save({
      ...store.state,
      game: isSameTurn ? withPingAt(game, retry && pingAt) : game,
      delivery: withRetry(delivery, "ping", retry),
    });
  },
};
