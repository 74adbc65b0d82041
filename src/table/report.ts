import type { Env } from "../env.ts";
import { logError } from "../log.ts";
import { resultOf } from "../records/result.ts";
import { endedAt } from "../sitting/sitting.ts";
import { HOUR, SECOND } from "../sitting/time.ts";
import { until } from "../until.ts";
import { fallBehind } from "./delivery.ts";
import type { Shelf } from "./shelf.ts";
import { reportDue } from "./stored.ts";

const TIMEOUT = 5 * SECOND;
const LONGEST_WAIT = 6 * HOUR;

/** Tells the club of a finished game, if that is due. The club ignores a repeat, so its answer may be lost. */
export async function report(shelf: Shelf, env: Env): Promise<void> {
  const before = shelf.load();
  const guild = before?.sitting.guild;
  if (!before || guild === undefined || Date.now() < (reportDue(before) ?? Infinity)) return;

  const { table, sitting } = before;
  const record = async (): Promise<Pick<typeof sitting, "remark">> => ({
    remark: await env.CLUBS.getByName(guild).record(resultOf(table, sitting)),
  });
  const answer = await until(Date.now() + TIMEOUT, record())
    .then((said) => said ?? Promise.reject(new Error("The club was slow")))
    .catch((error: unknown) => logError("report", error, table));

  const after = shelf.load();
  if (!after) return;
  const now = Date.now();
  if (!answer) {
    const wait = Math.min(LONGEST_WAIT, Math.max(2 * SECOND, now - (endedAt(sitting) ?? now)));
    return shelf.note({ ...after, report: now + wait });
  }
  const delivery = answer.remark ? fallBehind(after.delivery, now) : after.delivery;
  shelf.note({ ...after, sitting: { ...after.sitting, ...answer }, delivery, report: "done" });
}
