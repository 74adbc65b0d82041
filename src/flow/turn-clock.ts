import { modeOf, MODES } from "../setup/modes.ts";
import { DAY, MINUTE, SECOND } from "../util/time.ts";
import { cancel, type Choosing, type TableGame } from "./table-game.ts";

// The time limit of a live turn, the ping that brings the board to the player, and the limits of a slow game.

/** The clock always starts a few seconds after a press. Redrawing for so little would make the countdown jump. */
const COUNTDOWN_SLACK = 4 * SECOND;
const LATEST_PING = 10 * SECOND;
/** A slow game pings at once, as soon as the token of the press before is likely to work. */
const SLOW_PING = SECOND;

const SLOW_IDLE_LIMIT = 14 * DAY;
export const SLOW_AGE_LIMIT = 90 * DAY;
export const SLOW_TURN = DAY;

function withStage(game: TableGame, change: (stage: Choosing) => Partial<Choosing> | false): TableGame {
  const { stage } = game;
  if (stage.name !== "choosing") return game;
  const changes = change(stage);
  return changes ? { ...game, stage: { ...stage, ...changes } } : game;
}

export function awaitMove({ setup, pace }: TableGame, startsTurn: boolean, now: number): Choosing {
  const pingAt = now + (MODES[setup.mode].overDays ? SLOW_PING : Math.min(pace.turn / 3, LATEST_PING));
  return {
    name: "choosing",
    since: now,
    held: 0,
    countdown: now + pace.turn,
    pingAt: startsTurn ? Math.ceil(pingAt) : undefined,
  };
}

/** The board is known to be right, so the player's time can run. */
export function startClock(game: TableGame, now: number): TableGame {
  return withStage(
    game,
    ({ dueAt }) => dueAt === undefined && !modeOf(game).overDays && { dueAt: now + game.pace.turn },
  );
}

/** The board may be wrong. The player gets their whole time again once it is right. */
export function stopClock(game: TableGame): TableGame {
  return withStage(game, ({ dueAt }) => dueAt !== undefined && { dueAt: undefined });
}

/** Alarms run up to a minute late. One that is later still means that storage was down, and presses failed too. */
export function wasHeldUp({ dueAt = Infinity }: Choosing, now: number): boolean {
  return now > dueAt + MINUTE;
}

/** A board that was held up must not arrive with its countdown half gone. */
export function refreshCountdown(game: TableGame, now: number): TableGame {
  const countdown = now + game.pace.turn;
  return withStage(
    game,
    (stage) =>
      !modeOf(game).overDays &&
      stage.dueAt === undefined &&
      countdown - stage.countdown > COUNTDOWN_SLACK && { countdown },
  );
}

export function pingAtOf({ stage }: TableGame): number | undefined {
  return stage.name === "choosing" ? stage.pingAt : undefined;
}

export function withPingAt(game: TableGame, pingAt: number | undefined): TableGame {
  return withStage(game, (stage) => stage.pingAt !== pingAt && { pingAt });
}

/** The player's time starts again from their ping. */
export function afterPing(game: TableGame, pingedAt: number): TableGame {
  return withStage(game, () => ({
    pingAt: undefined,
    countdown: pingedAt + game.pace.turn,
    dueAt: undefined,
  }));
}

export function abandon(game: TableGame, now: number): TableGame {
  return cancel(game, now >= game.opened + SLOW_AGE_LIMIT ? "too old" : "abandoned", now);
}

/** When a slow game is cancelled, unless someone presses first. */
export function abandonedAt({ opened }: TableGame, { since, heldAt = since }: Choosing): number {
  return Math.min(heldAt + SLOW_IDLE_LIMIT, opened + SLOW_AGE_LIMIT);
}
