import type { Env } from "../env.ts";
import { afterMidnight, earliest, MINUTE, SECOND } from "../util.ts";
import { dueAt, JOBS } from "./delivery/jobs.ts";
import { firstExpiry, isShown, pruned, type Token, withRetry } from "./delivery/messages.ts";
import { advance, due } from "./flow/advance.ts";
import { endedAt, KEPT_FOR, outlivesTokens, type TableGame } from "./flow/game.ts";
import { QUIET_TIME } from "./flow/turns.ts";
import { finishBy, giveUp, type TableState, type TableStore, withGame } from "./state.ts";
import { noticesOf } from "./views/notices.ts";

// When a table's one alarm rings, and what it does then. The time follows from the state alone, so a restart forgets
// nothing, and the work can be cut off at any point and run again.

/** After this long a lobby's Joins come far apart, and waking to drop each one's token would double their rows. */
const LOBBY_IS_BUSY_FOR = 15 * MINUTE;

/** Deleting writes rows, so it happens when the day's quota is new. */
function deleteAt({ game }: TableState): number {
  return afterMidnight((endedAt(game) ?? Infinity) + KEPT_FOR);
}

/** When the game moves on by itself. Nobody loses a turn until the board is known to be right. */
function gameDue(state: TableState): number | undefined {
  const { game, delivery } = state;
  const waitsForBoard = ["choosing", "throwing"].includes(game.stage.name) && !isShown(delivery);
  return delivery.awaitsPressUntil ?? earliest(waitsForBoard ? undefined : due(game), finishBy(state));
}

export function alarmTime(state: TableState, now: number): number {
  const next = earliest(gameDue(state), ...JOBS.map((job) => dueAt(job, state)), firstExpiry(state.delivery));
  // An alarm that is set to exactly now can stall.
  return Math.max(Math.min(next ?? Infinity, deleteAt(state)), now + 1);
}

/** After the table's work has thrown. It backs off: the longer since anyone pressed, the longer the wait. */
export function retryTime(state: TableState | undefined, now: number): number {
  const lastPress = state?.presses[0]?.at ?? state?.game.opened ?? 0;
  return Math.min(now + Math.max(SECOND, now - lastPress), afterMidnight(now));
}

function moveGameOn(state: TableState, now: number): TableState {
  if (now < (gameDue(state) ?? Infinity)) return state;
  if (state.delivery.awaitsPressUntil !== undefined) return giveUp(state, now);
  const event = now >= (finishBy(state) ?? Infinity) ? "hurry" : "tick";
  return withGame(state, advance(state.game, event, now), now);
}

function isWaitingLong(game: TableGame, now: number): boolean {
  const { name } = game.stage;
  return (
    outlivesTokens(game) &&
    (name === "choosing" ||
      name === "deserted" ||
      (name === "lobby" && now > game.opened + LOBBY_IS_BUSY_FOR))
  );
}

/** A game that is over keeps no token. Nor does one that waits long for a press, unless a menu is open. */
function tokensToKeep(state: TableState, now: number): readonly Token[] {
  const { game, delivery } = state;
  const { tokens } = delivery.board;
  if (JOBS.some((job) => job.needsToken && job.due(state) !== undefined)) return tokens;
  if (endedAt(game) !== undefined) return [];
  return isWaitingLong(game, now) ? tokens.filter(({ forMenu }) => forMenu) : tokens;
}

/** Moves the game on, and then does every job that is due. Gives the next alarm's time, unless the table is gone. */
export async function work(store: TableStore, env: Env): Promise<number | undefined> {
  if (Date.now() >= deleteAt(store.state)) await store.erase();
  if (!store.load()) return undefined;

  store.keepDelivery((delivery) => pruned(delivery, Date.now()));
  // A notice that is no longer called for may be called for again, as when a player is on autopilot a second time.
  const calledFor = noticesOf(store.state.game).map(({ name }) => name);
  store.keepDelivery((delivery) => ({
    ...delivery,
    noticesSent: delivery.noticesSent.filter((name) => calledFor.includes(name)),
  }));
  const moved = moveGameOn(store.state, Date.now());
  // A change is saved before it is shown, unless it is a classic step, which the time alone gives.
  if (moved === store.state || moved.game.stage.name === "showing") store.keep(moved);
  else store.save(moved);

  for (;;) {
    const job = JOBS.find((one) => Date.now() >= (dueAt(one, store.state) ?? Infinity));
    if (!job) break;
    await job.run(store, env);
    if (!store.load()) return undefined;
    store.keepDelivery((delivery) => pruned(delivery, Date.now()));
  }

  const now = Date.now();
  if (isShown(store.state.delivery)) {
    const board = { ...store.state.delivery.board, tokens: tokensToKeep(store.state, now) };
    store.keepDelivery((delivery) => withRetry({ ...delivery, board }, "board", undefined));
  }
  const next = alarmTime(store.state, now);
  // A table that wakes soon stays in memory. If it restarts after all, it only repeats an edit.
  if (next > now + QUIET_TIME) store.save(store.state);
  return next;
}
