import type { Notice } from "../../setup/modes.ts";
import { earliest } from "../../util.ts";
import { endedAt, type TableGame } from "../flow/game.ts";
import { editDue, outdate, type Posted, withUnansweredEdit } from "./posted.ts";
import type { JobName, Retry } from "./retry.ts";

/** What Discord has confirmed of a game's messages, and how to reach them. */
export interface Delivery {
  readonly application: string;
  /** The message with the game's buttons. */
  readonly board: Posted;
  /** Earlier boards, each until it is known to have lost its buttons. */
  readonly retired: readonly Posted[];
  /** When one last lost them. */
  readonly retiredAt?: number;
  /** The game's first message, once the board has left it. */
  readonly firstId?: string;
  /** When the end of the game was first written. */
  readonly endShownAt?: number;
  /** Messages made, or perhaps made. */
  readonly messagesMade: number;
  /** Posts of the page now due that were unanswered, and that failed in any way. */
  readonly unansweredPosts: number;
  readonly failedPosts: number;
  /** An edit of the board is on its way, and whether a press has changed the game since it left. */
  readonly editing?: "current" | "overtaken";
  /** Discord's rate limit is used up until then. */
  readonly notBefore: number;
  readonly retries: Readonly<Partial<Record<JobName, Retry>>>;
  /** Whether Discord has ever taken an edit or sent a press. Missing until the first of them is tried. */
  readonly reachedChannel?: boolean;
  /** The board's last token never worked. A live game stands still until this time, as a press would bring another. */
  readonly awaitsPressUntil?: number;
  readonly noticesSent: readonly Notice[];
  /** Missing until the chart's edit has worked or been given up. */
  readonly chart?: "shown" | "left out";
  /** When the button that opened this table last had its board shown again. */
  readonly shownAgainAt?: number;
  /** Discord refused the board, so only a plain result is left to send. */
  readonly plain?: boolean;
}

export function startDelivery(application: string, board: Posted): Delivery {
  const counts = { messagesMade: 1, unansweredPosts: 0, failedPosts: 0 };
  const reachedChannel = board.id === undefined ? undefined : true;
  return {
    application,
    board,
    retired: [],
    notBefore: 0,
    retries: {},
    reachedChannel,
    noticesSent: [],
    ...counts,
  };
}

export function withRetry(delivery: Delivery, job: JobName, retry: Retry | undefined): Delivery {
  return { ...delivery, retries: { ...delivery.retries, [job]: retry } };
}

/** The board is known to be right, or nothing more can be done about it. */
export function isShown({ board }: Delivery): boolean {
  return editDue(board) === undefined;
}

/** The board's last edit failed, and another is to come. */
export function isFailing(delivery: Delivery): boolean {
  return delivery.retries.board !== undefined && !isShown(delivery);
}

export function withBoard(delivery: Delivery, change: (board: Posted) => Posted): Delivery {
  return { ...delivery, board: change(delivery.board) };
}

export function moveBoard(delivery: Delivery, board: Posted): Delivery {
  const { board: old, retired, firstId = old.id } = delivery;
  return { ...delivery, board, firstId, retired: [...retired, { ...outdate(old), to: board.from }] };
}

export function markEndShown(delivery: Delivery, game: TableGame, now: number): Delivery {
  return endedAt(game) === undefined ? delivery : { ...delivery, endShownAt: delivery.endShownAt ?? now };
}

export function withEveryMessage(delivery: Delivery, change: (posted: Posted) => Posted): Delivery {
  return { ...delivery, board: change(delivery.board), retired: delivery.retired.map(change) };
}

export function isBoard({ board }: Delivery, messageId: string): boolean {
  return (board.id ?? messageId) === messageId;
}

/** Drops expired tokens, and the earlier boards that need nothing more or are out of reach. */
export function pruned(delivery: Delivery, now: number): Delivery {
  const live = withEveryMessage(delivery, (posted) => ({
    ...posted,
    tokens: posted.tokens.filter(({ expires }) => expires > now),
  }));
  return { ...live, retired: live.retired.filter((posted) => editDue(posted) !== undefined) };
}

/** An edit is not saved before it is sent. After a restart, any that was due may therefore still be on its way. */
export function afterRestart(delivery: Delivery, now: number): Delivery {
  const mayBeInFlight = (posted: Posted): boolean =>
    delivery.editing !== undefined || now >= (editDue(posted) ?? Infinity);
  const doubted = withEveryMessage(delivery, (posted) => {
    if (!mayBeInFlight(posted)) return posted;
    const unanswered = withUnansweredEdit(posted, now);
    return delivery.editing === "overtaken" && posted === delivery.board ? outdate(unanswered) : unanswered;
  });
  return { ...doubted, editing: undefined };
}

export function firstExpiry({ board, retired }: Delivery): number | undefined {
  return earliest(...[board, ...retired].flatMap(({ tokens }) => tokens.map(({ expires }) => expires)));
}

/** The game has changed by a press that did not come through the board. */
export function withBoardChanged(delivery: Delivery): Delivery {
  return { ...withBoard(delivery, outdate), editing: delivery.editing && "overtaken" };
}
