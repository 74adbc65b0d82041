import type { SendResult } from "../../discord/webhook.ts";
import type { Env } from "../../env.ts";
import { logError, SECOND } from "../../util.ts";
import { canEdit } from "../delivery/posted.ts";
import { deliver, editOf } from "../delivery/send.ts";
import { isShown, withRetry } from "../delivery/state.ts";
import { sceneFor, type TableState } from "../state.ts";
import { TableStore } from "../store.ts";
import { renderPng } from "../views/chart-png.ts";
import { CHART_FILE, chartSvg, describeChart, hasChart } from "../views/chart.ts";
import { newestPage } from "../views/rounds.ts";
import type { Job } from "./job.ts";

// The chart follows the result in one last edit. Nothing that happens to that edit can touch the result.

const MOST_TRIES = 3;
const RETRY_WAIT = 5 * SECOND;

/** A chart that cannot be drawn is left out. */
async function sendChart(store: TableStore, env: Env): Promise<SendResult> {
  try {
    const bytes = await renderPng(chartSvg(sceneFor(store.state, env)));
    const { board } = store.state.delivery;
    const scene = { ...sceneFor(store.state, env), withChart: true };
    const file = { name: CHART_FILE, type: "image/png", bytes, description: describeChart(scene) };
    return await deliver(store, env, "chart", { ...editOf(board, newestPage(scene, board.from)), file });
  } catch (error) {
    logError("chart", error, store.state.table);
    return { trouble: "rejected", wait: 0 };
  }
}

export const chartJob: Job = {
  name: "chart",
  needsToken: true,

  due({ game, delivery }: TableState): number | undefined {
    const canFollow = !delivery.chart && !delivery.plain && isShown(delivery) && canEdit(delivery.board);
    return canFollow && hasChart(game) ? 0 : undefined;
  },

  async run(store: TableStore, env: Env): Promise<void> {
    const { trouble, wait } = await sendChart(store, env);
    const { delivery } = store.state;
    const tries = (delivery.retries.chart?.tries ?? 0) + 1;
    const mayWorkLater = (trouble === "limited" || trouble === "unanswered") && tries < MOST_TRIES;
    store.keep({
      ...store.state,
      delivery: mayWorkLater
        ? withRetry(delivery, "chart", { tries, at: Date.now() + Math.max(wait, RETRY_WAIT) })
        : { ...withRetry(delivery, "chart", undefined), chart: trouble ? "left out" : "shown" },
    });
  },
};
