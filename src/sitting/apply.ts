import { gameNamed } from "../games/list.ts";
import type { Refusal } from "../games/refusal.ts";
import { actInLobby, type LobbyAction, openLobby } from "./lobby.ts";
import { comeBack, endGame, move, type MoveAction } from "./moves.ts";
import { seatTable } from "./seats.ts";
import { NO_SERIES } from "./series.ts";
import { showNext, showResult, skip, startShowing } from "./showing.ts";
import { type Actor, cancel, endedAt, type Pace, pingedBy, type Plan, type Sitting } from "./sitting.ts";
import { playHouseTurns, playToEnd, timeOut } from "./turns.ts";

/** What a person can do to a sitting. */
export type Action = { readonly kind: "skip" | "back" | "end" } | LobbyAction | MoveAction;

/** What happens to a sitting without anyone's doing. */
export type Happening =
  /** The time that `due` gave may have come. */
  | "tick"
  /** Discord has confirmed that the board is up to date. */
  | "seen"
  /** The board can be shown only a little longer. */
  | "hurry"
  /** The board cannot be shown. */
  | "lost";

export function sitDown(plan: Plan, seed: string, pace: Pace, now: number): Sitting {
  const { setup, starter, people, guild, note, series = NO_SERIES } = plan;
  const table = {
    setup,
    pace,
    seed,
    starter,
    guild,
    note,
    opened: now,
    pinged: pingedBy(plan),
    series,
    shown: 0,
    moves: "",
    misses: {},
  };
  if (setup.mode === "classic") {
    return startShowing(
      { ...table, seats: seatTable(people, gameNamed(setup.game).fewestSeats), unchecked: plan.unchecked },
      now,
    );
  }
  const invited = people.filter(({ id }) => id !== starter.id);
  return openLobby({ ...table, seats: seatTable([starter], 1) }, invited, now);
}

export function act(sitting: Sitting, action: Action, by: Actor, now: number): Sitting | Refusal {
  if ("step" in action) return move(sitting, action, by, now);
  const { kind } = action;
  if (kind === "skip") return skip(sitting, by, now);
  if (kind === "back") return comeBack(sitting, by, now);
  return kind === "end" ? endGame(sitting, by, now) : actInLobby(sitting, { kind }, by, now);
}

/** When the next tick will change something. */
export function due({ stage }: Sitting): number | undefined {
  return "next" in stage ? stage.next : undefined;
}

function tick(sitting: Sitting, now: number): Sitting {
  const { stage, pace } = sitting;
  if (stage.name === "choosing" && stage.next === undefined) {
    // A board that was held up must not arrive with its countdown half gone.
    const stale = stage.countdown < now + 0.9 * pace.turn;
    return stale ? { ...sitting, stage: { ...stage, countdown: now + pace.turn } } : sitting;
  }
  if (now < (due(sitting) ?? Infinity)) return sitting;
  switch (stage.name) {
    case "showing":
      return showNext(sitting, now);
    case "lobby":
      return cancel(sitting, "expired", now);
    case "choosing":
      return timeOut(sitting, now);
    case "house":
      return playHouseTurns(sitting, now);
    default:
      return playToEnd(sitting, now);
  }
}

/** Gives back the same sitting where nothing changes. */
export function apply(sitting: Sitting, happening: Happening, now: number): Sitting {
  const { stage, pace } = sitting;
  if (endedAt(sitting) !== undefined) return sitting;
  if (happening === "tick") return tick(sitting, now);
  if (happening === "seen") {
    const waiting = stage.name === "choosing" && stage.next === undefined;
    return waiting ? { ...sitting, stage: { ...stage, next: now + pace.turn } } : sitting;
  }
  if (stage.name === "showing") return showResult(sitting, now);
  if (stage.name === "lobby") return cancel(sitting, "expired", now);
  return happening === "hurry" ? playToEnd(sitting, now) : cancel(sitting, "unshown", now);
}
