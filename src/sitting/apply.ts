import { gameNamed } from "../games/list.ts";
import type { Refusal } from "../games/refusal.ts";
import { seatTable } from "./seats.ts";
import { NO_SERIES } from "./series.ts";
import { showNext, showResult, skip, startShowing } from "./showing.ts";
import { type Actor, endedAt, type Pace, pingedBy, type Plan, type Sitting } from "./sitting.ts";

/** What a person can do to a sitting. */
export type Action = { readonly kind: "skip" };

/** What happens to a sitting without anyone's doing. */
export type Happening =
  /** The time that `due` gave may have come. */
  | "tick"
  /** The board can be shown only a little longer. */
  | "hurry"
  /** The board can no longer be shown. */
  | "lost";

export function sitDown(plan: Plan, seed: string, pace: Pace, now: number): Sitting {
  const { setup, starter, people, series = NO_SERIES } = plan;
  const pinged = pingedBy(plan);
  const seats = seatTable(people, gameNamed(setup.game).fewestSeats);
  return startShowing({ setup, pace, seed, starter, seats, pinged, series, shown: 0 }, now);
}

/** Gives back the same sitting where nothing changes. */
export function act(sitting: Sitting, _action: Action, by: Actor, now: number): Sitting | Refusal {
  return skip(sitting, by, now);
}

/** When the next tick will change something. */
export function due({ stage }: Sitting): number | undefined {
  return "next" in stage ? stage.next : undefined;
}

/** Gives back the same sitting where nothing changes. */
export function apply(sitting: Sitting, happening: Happening, now: number): Sitting {
  if (endedAt(sitting) !== undefined) return sitting;
  if (happening !== "tick") return showResult(sitting, now);
  return now >= (due(sitting) ?? Infinity) ? showNext(sitting, now) : sitting;
}
