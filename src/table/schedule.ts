import { afterMidnight, earliest, MINUTE, SECOND } from "../util.ts";
import { lastExpiry } from "./delivery/posted.ts";
import { firstExpiry } from "./delivery/state.ts";
import { due } from "./flow/advance.ts";
import { endedAt, KEPT_FOR, outlivesTokens } from "./flow/game.ts";
import { dueAt } from "./jobs/job.ts";
import { JOBS } from "./jobs/list.ts";
import type { TableState } from "./state.ts";

/** Cloudflare drops an idle object's memory after ten seconds. */
const STAYS_IN_MEMORY = 9 * SECOND;

/** Deleting writes rows, so it happens when the day's quota is new. */
export function deleteAt({ game }: TableState): number {
  return afterMidnight((endedAt(game) ?? Infinity) + KEPT_FOR);
}

/** When a running game has to be played to its end, while its result can still be shown. */
export function finishBy({ game, delivery }: TableState): number | undefined {
  if (endedAt(game) !== undefined || outlivesTokens(game)) return undefined;
  return lastExpiry(delivery.board) - 2 * MINUTE;
}

/** The one alarm follows from the stored state alone, so a restart cannot forget anything. */
function wakeAt(state: TableState): number {
  const { game, delivery } = state;
  const gameDue = delivery.awaitsPressUntil ?? earliest(due(game), finishBy(state));
  return earliest(gameDue, ...JOBS.map((job) => dueAt(job, state)), firstExpiry(delivery)) ?? deleteAt(state);
}

/** A time that is already past is put just ahead, because an alarm set to exactly now can stall. */
export function alarmTime(state: TableState, now: number): number {
  return Math.max(Math.min(wakeAt(state), deleteAt(state)), now + 1);
}

/**
 * How long the Worker should wait before its next call, if one is worth making. A running game is called even with
 * nothing due: that keeps it in memory, so the next press can save what has happened since the last.
 */
export function callBackWait(state: TableState, now: number): number | undefined {
  const wait = alarmTime(state, now) - now;
  if (wait <= STAYS_IN_MEMORY) return wait;
  return endedAt(state.game) === undefined ? STAYS_IN_MEMORY : undefined;
}

/** After the table's work has thrown. It backs off: the longer since anything last worked, the longer the wait. */
export function retryTime(state: TableState | undefined, now: number): number {
  const lastWorked =
    state && Math.max(state.game.opened, state.presses[0]?.at ?? 0, state.delivery.board.confirmedAt);
  return Math.min(now + Math.max(SECOND, now - (lastWorked ?? 0)), afterMidnight(now));
}
