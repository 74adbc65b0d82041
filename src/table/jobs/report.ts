import type { Env } from "../../env.ts";
import { isRecorded, resultOf } from "../../features/records/result.ts";
import { modeOf } from "../../setup/modes.ts";
import { HOUR, logError, SECOND, until } from "../../util.ts";
import { canEdit, outdate } from "../delivery/posted.ts";
import { backoff } from "../delivery/retry.ts";
import { isShown, withBoard, withRetry } from "../delivery/state.ts";
import type { Remark } from "../flow/game.ts";
import type { TableState } from "../state.ts";
import { TableStore } from "../store.ts";
import type { Job } from "./job.ts";

// Tells the club the result, until the club confirms it. The club ignores a repeat, so its answer may be lost.

const TIMEOUT = 5 * SECOND;
const LONGEST_WAIT = 8 * HOUR;

/** Nothing if the club did not answer. */
async function report({ CLUBS }: Env, { table, game }: TableState): Promise<{ remark?: Remark } | undefined> {
  const record = async (): Promise<{ remark?: Remark }> => ({
    remark: await CLUBS.getByName(game.guild ?? "").recordResult(resultOf(table, game)),
  });
  try {
    const receipt = await until(Date.now() + TIMEOUT, record());
    if (!receipt) throw new Error("The club was slow");
    return receipt;
  } catch (error) {
    logError("report", error, table);
    return undefined;
  }
}

/** Nobody gets a title that the channel never saw them win. */
function wasSeen({ game, delivery }: TableState): boolean {
  return modeOf(game).kind === "party"
    ? delivery.endShownAt !== undefined
    : delivery.reachedChannel !== false;
}

export const reportJob: Job = {
  name: "report",
  needsToken: false,
  // It waits until the result is shown, so that it can never delay a message.
  due: (state: TableState): number | undefined =>
    !state.reported && isRecorded(state.game) && wasSeen(state) && isShown(state.delivery) ? 0 : undefined,

  async run(store: TableStore, env: Env): Promise<void> {
    const receipt = await report(env, store.state);
    const { game, delivery } = store.state;
    if (!receipt) {
      const tries = (delivery.retries.report?.tries ?? 0) + 1;
      const retry = { tries, at: Date.now() + backoff(tries, LONGEST_WAIT) };
      return store.keep({ ...store.state, delivery: withRetry(delivery, "report", retry) });
    }
    const reported = { ...store.state, reported: true, delivery: withRetry(delivery, "report", undefined) };
    // The chart is the last edit, so a remark that comes after it, or after the tokens, is not shown.
    const isTooLate =
      !canEdit(delivery.board) || delivery.chart !== undefined || delivery.retries.chart !== undefined;
    if (!receipt.remark || isTooLate) return store.keep(reported);
    store.save({
      ...reported,
      game: { ...game, remark: receipt.remark },
      delivery: withBoard(reported.delivery, outdate),
    });
  },
};
