import { at } from "../engine/lists.ts";
import type { Match } from "../engine/match.ts";
import type { Choice } from "../engine/rules.ts";
import { isPerson } from "./seats.ts";
import { matchOf, playedOn, type Sitting } from "./sitting.ts";

const MISSES_FOR_AUTOPILOT = 2;
const TURNS_TO_COME_BACK = 4;

export function onAutopilot({ misses }: Sitting, id: string | undefined): boolean {
  return id !== undefined && (misses[id] ?? 0) >= MISSES_FOR_AUTOPILOT;
}

function isPresent(sitting: Sitting, seat: number): boolean {
  const { id } = at(sitting.seats, seat);
  return id !== undefined && !onAutopilot(sitting, id);
}

/** People are still in the game, and every one of them is on autopilot. */
function isDeserted(sitting: Sitting, { playing }: Choice): boolean {
  const people = playing.filter((seat) => isPerson(at(sitting.seats, seat)));
  return people.length > 0 && !people.some((seat) => isPresent(sitting, seat));
}

/** Sets the stage for whatever the match needs next. */
export function passTurn(sitting: Sitting, now: number): Sitting {
  const { choice, rounds } = matchOf(sitting);
  const { step, turn } = sitting.pace;
  const staged = (stage: Sitting["stage"]): Sitting => ({ ...sitting, shown: rounds.length, stage });
  if (!choice) return staged({ name: "finished", at: now });
  if (isPresent(sitting, choice.seat)) return staged({ name: "choosing", held: 0, countdown: now + turn });
  if (isDeserted(sitting, choice)) return staged({ name: "deserted", next: now + TURNS_TO_COME_BACK * turn });
  return staged({ name: "house", next: now + step });
}

export function playing(sitting: Sitting, play: (match: Match) => void, now: number): Sitting {
  return passTurn(playedOn(sitting, play), now);
}

export function playHouseTurns(sitting: Sitting, now: number): Sitting {
  const forHouse = (choice: Choice): boolean =>
    !isPresent(sitting, choice.seat) && !isDeserted(sitting, choice);
  return playing(sitting, (match) => match.housePlays(forHouse), now);
}

export function playToEnd(sitting: Sitting, now: number): Sitting {
  return playing(sitting, (match) => match.housePlays(), now);
}

/** The house finishes this one turn, and it counts as a miss. */
export function timeOut(sitting: Sitting, now: number): Sitting {
  const timedOut = matchOf(sitting).choice?.seat ?? 0;
  const { id = "" } = at(sitting.seats, timedOut);
  const missed = { ...sitting, timedOut, misses: { ...sitting.misses, [id]: (sitting.misses[id] ?? 0) + 1 } };
  const finishTurn = (match: Match): void =>
    match.housePlays(({ dice }) => dice.length > 0 || match.moves === sitting.moves);
  return playing(missed, finishTurn, now);
}
