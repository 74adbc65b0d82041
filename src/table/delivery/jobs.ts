import type { Club } from "../../club/club.ts";
import { withoutPings } from "../../discord/message.ts";
import { SEND_TIMEOUT, type SendResult } from "../../discord/webhook.ts";
import type { Env } from "../../env.ts";
import { isRecorded, resultOf } from "../../features/records/result.ts";
import { at, earliest, highest, HOUR, logError, SECOND, until } from "../../util.ts";
import { withHalfTheTime } from "../flow/advance.ts";
import { isInPlay, isPerson, outlivesTokens, type Remark, takesPresses } from "../flow/game.ts";
import { type Listing, listingOf, statusOf } from "../flow/listing.ts";
import { afterPing, pingAtOf, withPingAt } from "../flow/turns.ts";
import { giveUp, sceneFor, type TableState, type TableStore } from "../state.ts";
import { boardMessage, retiredMessage } from "../views/board.ts";
import { plainResult } from "../views/cards.ts";
import { renderPng } from "../views/chart-png.ts";
import { CHART_FILE, chartSvg, describeChart, hasChart } from "../views/chart.ts";
import { type Notice, noticeMessage, noticesOf } from "../views/notices.ts";
import {
  canEdit,
  canPost,
  editDue,
  isFailing,
  isShown,
  issuedAt,
  type JobName,
  moveBoard,
  NEW_TOKEN_WAIT,
  outdated,
  withBoard,
  withRetry,
} from "./messages.ts";
import { backoff, edit, inLongOutage, post, sendEdit, type Sent } from "./send.ts";

/** One kind of call that a table makes on its own. No job changes a move, so no retry can change a die. */
export interface Job {
  /** Its retries are stored under this name. */
  readonly name: JobName;
  /** The board's tokens are kept for as long as such a job has work. */
  readonly needsToken: boolean;
  /** When it next has work, failures aside. Nothing if it has none. */
  due(state: TableState): number | undefined;
  /** Makes one attempt, and leaves the job done or with a time to try again. */
  run(store: TableStore, env: Env): Promise<void>;
}

/** What a failed edit means for the game. Nothing if the game never reached the channel and never will. */
function afterFailedEdit(
  state: TableState,
  { sentAt, token, result: { trouble } }: Sent,
): TableState | undefined {
  const { game, delivery } = state;
  const now = Date.now();
  if (trouble === "rejected") return giveUp({ ...state, delivery: { ...delivery, plain: true } }, now);
  if (canEdit(delivery.board)) {
    const cannotWait = isInPlay(game) && !outlivesTokens(game);
    return cannotWait && inLongOutage(delivery.retries.board, sentAt) ? giveUp(state, now) : state;
  }
  if (trouble === "unknown token" && delivery.board.id === undefined) return undefined;
  // Some games need no token until the next press, unless there is nothing left to press.
  if (outlivesTokens(game))
    return trouble === "message gone" && !canPost(delivery.board) ? giveUp(state, now) : state;
  const pressMayBringToken = trouble === "unknown token" && takesPresses(game);
  return pressMayBringToken
    ? { ...state, delivery: { ...delivery, awaitsPressUntil: token.expires } }
    : giveUp(state, now);
}

function keepHalfTheTime(store: TableStore): void {
  store.keep({ ...store.state, game: withHalfTheTime(store.state.game, Date.now()) });
}

/** Keeps the board true to the game. */
const boardJob: Job = {
  name: "board",
  needsToken: true,
  due: ({ delivery }: TableState): number | undefined => editDue(delivery.board),

  async run(store: TableStore, env: Env): Promise<void> {
    keepHalfTheTime(store);
    const { board, plain, retries } = store.state.delivery;
    const scene = sceneFor(store.state, env);
    const sent = await edit(store, env, "board", board, plain ? plainResult(scene) : boardMessage(scene));
    if (sent.result.trouble) {
      const failed = afterFailedEdit(store.state, sent);
      if (failed) return store.save(failed);
      const { table, listed } = store.state;
      if (listed) await tellClub(store, env, "listing", (club) => club.listGame(table, undefined));
      return store.erase();
    }
    // The time that the edit took must not count against the player either.
    keepHalfTheTime(store);
    // The end of a run of failures is saved, or a restart would take the next failure for part of it.
    if (retries.board) store.save(store.state);
  },
};

/** Takes the buttons off a message that is no longer the board. */
const retireJob: Job = {
  name: "retire",
  // Until the old board has lost its buttons, a press on it may need the new one edited.
  needsToken: true,
  due: ({ delivery }: TableState): number | undefined =>
    isFailing(delivery) ? undefined : earliest(...delivery.retired.map(editDue)),

  async run(store: TableStore, env: Env): Promise<void> {
    const { retired, firstId } = store.state.delivery;
    const mostOverdue = highest(retired, (posted) => -(editDue(posted) ?? Infinity));
    const old = at(mostOverdue, 0);
    // Only a private copy is deleted. Others stay, as Discord draws later messages as replies to them.
    const left = old.isPrivateCopy
      ? undefined
      : retiredMessage(sceneFor(store.state, env), old.id === firstId);
    const { result } = await edit(store, env, "retire", old, left);
    store.keepDelivery((delivery) => ({ ...delivery, retiredAt: Date.now() }));
    if (result.trouble) store.save(store.state);
  },
};

/**
 * Saves before a post, in case a restart cuts it off. Most games count the post as `done`, and so never repeat it. A
 * game that outlives its tokens depends on the post, and repeats it once it must have been answered.
 */
function saveBeforePost(store: TableStore, job: JobName, done: TableState): void {
  const { game, delivery } = store.state;
  const retry = { tries: 0, ...delivery.retries[job], at: Date.now() + SEND_TIMEOUT };
  store.save(outlivesTokens(game) ? { ...store.state, delivery: withRetry(delivery, job, retry) } : done);
}

/** Posts the board again below the chat: to ping the player, or because the old board is out of reach. */
const pingJob: Job = {
  name: "ping",
  needsToken: true,

  due({ game, delivery }: TableState): number | undefined {
    const { board, plain } = delivery;
    // While edits fail, a post would probably fail too, and might be repeated.
    if (plain || !canPost(board) || isFailing(delivery)) return undefined;
    if (canEdit(board)) return pingAtOf(game);
    if (!outlivesTokens(game) || board.writeAt === undefined) return undefined;
    return pingAtOf(game) ?? issuedAt(at(board.tokens, 0)) + NEW_TOKEN_WAIT;
  },

  async run(store: TableStore, env: Env): Promise<void> {
    const before = store.state;
    const pingAt = pingAtOf(before.game);
    const game = afterPing(before.game, Date.now());
    const isReplacement = !canEdit(before.delivery.board) || undefined;
    const message = boardMessage({
      ...sceneFor({ ...before, game }, env),
      boardHasMoved: true,
      isReplacement,
    });
    saveBeforePost(store, "ping", { ...before, game });

    const drawn = store.state.game;
    const posted = await post(store, env, "ping", pingAt === undefined ? withoutPings(message) : message);
    const { game: latest, delivery } = store.state;
    // A press on the new message can arrive before this answer does, and has then moved the board already.
    const moved =
      posted && posted.id !== delivery.board.id
        ? moveBoard(delivery, { ...posted, isReplacement })
        : delivery;
    store.save({
      ...store.state,
      game: latest.moves === drawn.moves ? withPingAt(latest, delivery.retries.ping && pingAt) : latest,
      delivery: posted && latest === drawn ? moved : withBoard(moved, outdated),
    });
  },
};

function noticeDue({ game, delivery }: TableState): Notice | undefined {
  const isAlone = game.stage.name === "lobby" && game.seats.filter(isPerson).length < 2;
  return isAlone ? undefined : noticesOf(game).find(({ name }) => !delivery.noticesSent.includes(name));
}

/** Sends the next notice, once the board shows its news. */
const noticeJob: Job = {
  name: "notice",
  needsToken: true,

  due(state: TableState): number | undefined {
    const { delivery } = state;
    return noticeDue(state) && !delivery.plain && canPost(delivery.board) && isShown(delivery)
      ? 0
      : undefined;
  },

  async run(store: TableStore, env: Env): Promise<void> {
    const notice = noticeDue(store.state);
    if (!notice) return;
    const { presses, delivery } = store.state;
    const marked = (noticesSent: readonly string[]): TableState => ({
      ...store.state,
      delivery: { ...store.state.delivery, noticesSent },
    });
    const withThis = [...delivery.noticesSent, notice.name];
    const message = noticeMessage(sceneFor(store.state, env), notice, presses[0]?.by);
    if (!message) return store.keep(marked(withThis));
    saveBeforePost(store, "notice", marked(withThis));
    await post(store, env, "notice", message);
    store.save(marked(store.state.delivery.retries.notice ? delivery.noticesSent : withThis));
  },
};

const CLUB_TIMEOUT = 5 * SECOND;
const LONGEST_WAIT_FOR_CLUB = 8 * HOUR;

function clubNameOf({ game, channel }: TableState): string | undefined {
  return game.guild ?? channel;
}

/** Gives the club's answer, or else notes when to try again. */
async function tellClub<T>(
  store: TableStore,
  { CLUBS }: Env,
  job: JobName,
  call: (club: DurableObjectStub<Club>) => Promise<T>,
): Promise<{ answer: T } | undefined> {
  const ask = async (): Promise<{ answer: T }> => ({
    answer: await call(CLUBS.getByName(clubNameOf(store.state) ?? "")),
  });
  const receipt = await until(Date.now() + CLUB_TIMEOUT, ask()).then(
    (answered) => answered ?? logError(job, "The club was slow", store.state.table),
    (error: unknown) => logError(job, error, store.state.table),
  );
  const tries = (store.state.delivery.retries[job]?.tries ?? 0) + 1;
  const retry = receipt ? undefined : { tries, at: Date.now() + backoff(tries, LONGEST_WAIT_FOR_CLUB) };
  store.keepDelivery((delivery) => withRetry(delivery, job, retry));
  if (retry) store.save(store.state);
  return receipt ?? undefined;
}

/** Tells the club the result, until the club confirms it. The club ignores a repeat, so its answer may be lost. */
const reportJob: Job = {
  name: "report",
  needsToken: false,
  // It waits until the result is shown, so that it can never delay a message.
  due: ({ reported, game, delivery }: TableState): number | undefined =>
    !reported && isRecorded(game) && isShown(delivery) ? 0 : undefined,

  async run(store: TableStore, env: Env): Promise<void> {
    const result = resultOf(store.state.table, store.state.game);
    const receipt = await tellClub<Remark | undefined>(store, env, "report", (club) =>
      club.recordResult(result),
    );
    if (!receipt) return;
    const { game, delivery } = store.state;
    const reported = { ...store.state, reported: true };
    // The chart is the last edit, so a remark that comes after it, or after the tokens, is not shown.
    const isTooLate =
      !canEdit(delivery.board) || delivery.chart !== undefined || delivery.retries.chart !== undefined;
    if (!receipt.answer || isTooLate) return store.keep(reported);
    store.save({
      ...reported,
      game: { ...game, remark: receipt.answer },
      delivery: withBoard(delivery, outdated),
    });
  },
};

/** The club stores whose turn it is only for games that wait long. Others would pay a row for every press. */
function listingFor({ game, table, channel, delivery }: TableState): Listing | undefined {
  return listingOf(
    game,
    table,
    channel,
    outlivesTokens(game) ? statusOf(game, delivery.board.id) : undefined,
  );
}

/** Keeps the club's listing of this game up to date, for `/dice games`. */
const listingJob: Job = {
  name: "listing",
  needsToken: false,

  due(state: TableState): number | undefined {
    const { game, delivery, listed } = state;
    const isStale = JSON.stringify(listingFor(state)) !== listed && clubNameOf(state) !== undefined;
    // A running game waits until its board has come to rest, so that one row serves a whole turn.
    const isAtRest = isShown(delivery) && pingJob.due(state) === undefined && game.stage.name !== "house";
    return isStale && (game.stage.name === "lobby" || isAtRest) ? 0 : undefined;
  },

  async run(store: TableStore, env: Env): Promise<void> {
    const { table } = store.state;
    const listing = listingFor(store.state);
    // Until the club answers, it may have either listing.
    store.keep({ ...store.state, listed: "unknown" });
    if (await tellClub(store, env, "listing", (club) => club.listGame(table, listing)))
      store.keep({ ...store.state, listed: JSON.stringify(listing) });
  },
};

const MOST_CHART_TRIES = 3;
const CHART_RETRY_WAIT = 5 * SECOND;

/** A chart that cannot be drawn is left out. */
async function sendChart(store: TableStore, env: Env): Promise<SendResult> {
  try {
    const bytes = await renderPng(chartSvg(sceneFor(store.state, env)));
    const scene = { ...sceneFor(store.state, env), withChart: true };
    const file = { name: CHART_FILE, type: "image/png", bytes, description: describeChart(scene) };
    const content = { message: boardMessage(scene), file };
    return (await sendEdit(store, env, "chart", store.state.delivery.board, content)).result;
  } catch (error) {
    logError("chart", error, store.state.table);
    return { trouble: "rejected", wait: 0 };
  }
}

/** The chart follows the result in one last edit. Nothing that happens to that edit can touch the result. */
const chartJob: Job = {
  name: "chart",
  needsToken: true,

  due({ game, delivery }: TableState): number | undefined {
    const canFollow = !delivery.chart && !delivery.plain && isShown(delivery) && canEdit(delivery.board);
    return canFollow && hasChart(game) ? 0 : undefined;
  },

  async run(store: TableStore, env: Env): Promise<void> {
    const { trouble, wait } = await sendChart(store, env);
    const tries = (store.state.delivery.retries.chart?.tries ?? 0) + 1;
    const mayWorkLater = (trouble === "limited" || trouble === "unanswered") && tries < MOST_CHART_TRIES;
    store.keepDelivery((delivery) =>
      mayWorkLater
        ? withRetry(delivery, "chart", { tries, at: Date.now() + Math.max(wait, CHART_RETRY_WAIT) })
        : { ...withRetry(delivery, "chart", undefined), chart: trouble ? "left out" : "shown" },
    );
  },
};

/**
 * Of the jobs that are due, the first runs. Two messages should not both have buttons, so an old one goes first. A
 * ping carries the board, and so saves an edit. The chart follows the report, as the club's answer may add a line to the result.
 */
export const JOBS: readonly Job[] = [
  retireJob,
  pingJob,
  boardJob,
  noticeJob,
  reportJob,
  chartJob,
  listingJob,
];

export function dueAt(job: Job, state: TableState): number | undefined {
  const { retries, notBefore } = state.delivery;
  const time = job.due(state);
  return time === undefined ? undefined : Math.max(time, retries[job.name]?.at ?? 0, notBefore);
}
