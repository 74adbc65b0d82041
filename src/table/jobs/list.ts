import { boardJob } from "./board.ts";
import { chartJob } from "./chart.ts";
import type { Job } from "./job.ts";
import { noticeJob } from "./notice.ts";
import { pingJob } from "./ping.ts";
import { reportJob } from "./report.ts";
import { retireJob } from "./retire.ts";

/**
 * Of the jobs that are due, the first runs. Two messages should not both have buttons, so an old one goes first. A
 * ping carries the board, and so saves an edit. The chart is last, as the club's answer may add a line to the result.
 */
export const JOBS: readonly Job[] = [retireJob, pingJob, boardJob, noticeJob, reportJob, chartJob];
