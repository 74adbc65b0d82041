import type { Env } from "../env.ts";
import { MINUTE } from "../util.ts";
import { canEdit, type Token } from "./delivery/posted.ts";
import { isShown, pruned, withBoard, withRetry } from "./delivery/state.ts";
import { endedAt, outlivesTokens, type TableGame } from "./flow/game.ts";
import { startClock } from "./flow/turns.ts";
import { dueAt } from "./jobs/job.ts";
import { JOBS } from "./jobs/list.ts";
import { deleteAt, finishBy } from "./schedule.ts";
import { advanced, giveUp, type TableState } from "./state.ts";
import { TableStore } from "./store.ts";

// What a table does when the Worker calls back or its alarm rings. It can be cut off at any point and run again.

function moveGameOn(state: TableState, now: number): TableState {
  const { awaitsPressUntil } = state.delivery;
  if (awaitsPressUntil !== undefined) return now < awaitsPressUntil ? state : giveUp(state, now);
  return advanced(state, now >= (finishBy(state) ?? Infinity) ? "hurry" : "tick", now);
}

/** After this long a lobby's Joins come far apart, and waking to drop each one's token would double their rows. */
const LOBBY_IS_BUSY_FOR = 15 * MINUTE;

function isWaitingLong(game: TableGame, now: number): boolean {
  const { name } = game.stage;
  return (
    outlivesTokens(game) &&
    (name === "choosing" || (name === "lobby" && now > game.opened + LOBBY_IS_BUSY_FOR))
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

/** With the board right, the turn's clock can start, and the tokens that are done with can go. */
function atRest(state: TableState, now: number): TableState {
  if (!isShown(state.delivery)) return state;
  const delivery = withBoard(state.delivery, (board) => ({ ...board, tokens: tokensToKeep(state, now) }));
  const game = canEdit(delivery.board) ? startClock(state.game, now) : state.game;
  return { ...state, game, delivery: withRetry(delivery, "board", undefined) };
}

function withoutExpired(state: TableState): TableState {
  return { ...state, delivery: pruned(state.delivery, Date.now()) };
}

/** Moves the game on, and then does every job that is due. No job changes the moves, so no retry can change a die. */
export async function work(store: TableStore, env: Env): Promise<void> {
  const before = withoutExpired(store.state);
  if (Date.now() >= deleteAt(before)) return store.erase();

  const moved = moveGameOn(before, Date.now());
  // A change is saved before it is shown, unless it is a classic step, which the time alone gives.
  const followsFromTime = moved.game.stage.name === "showing" && before.game.roundsShown > 0;
  if (moved.game === before.game || followsFromTime) store.keep(moved);
  else store.save(moved);

  while (store.load()) {
    store.keep(withoutExpired(store.state));
    const job = JOBS.find((one) => Date.now() >= (dueAt(one, store.state) ?? Infinity));
    if (!job) break;
    await job.run(store, env);
  }
  if (store.load()) store.keep(atRest(store.state, Date.now()));
}

/** Before the table is left to its alarm. Forgetting what Discord confirmed of a classic step costs only a repeated edit. */
export function saveForAlarm(store: TableStore): void {
  if (store.state.game.stage.name !== "showing") store.save(store.state);
}
