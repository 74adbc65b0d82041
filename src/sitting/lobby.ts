import { MOST_SEATS } from "../games/game.ts";
import { gameNamed } from "../games/list.ts";
import { type Refusal, refuse } from "../games/refusal.ts";
import { isPerson, type Person, seatTable } from "./seats.ts";
import { type Actor, cancel, endedAt, seatOf, type Sitting } from "./sitting.ts";
import { MINUTE } from "./time.ts";
import { passTurn } from "./turns.ts";

export interface LobbyAction {
  readonly kind: "join" | "leave" | "bot" | "start" | "cancel";
}

const OPEN_FOR = 10 * MINUTE;
const FULL = refuse("All ten seats are taken.");

export function openLobby(sitting: Omit<Sitting, "stage">, invited: readonly Person[], now: number): Sitting {
  return { ...sitting, stage: { name: "lobby", next: now + OPEN_FOR, invited } };
}

function start(sitting: Sitting, now: number): Sitting {
  const size = Math.max(sitting.seats.length, gameNamed(sitting.setup.game).fewestSeats);
  return passTurn({ ...sitting, seats: seatTable(sitting.seats.filter(isPerson), size) }, now);
}

function join(sitting: Sitting, invited: readonly Person[], by: Person, now: number): Sitting | Refusal {
  const { seats } = sitting;
  if (seatOf(sitting, by.id) >= 0) return refuse("You already have a seat.");
  const people = [...seats.filter(isPerson), by];
  // Bots cannot be removed, so one gives way to an invited friend.
  const taken = invited.some(({ id }) => id === by.id) ? people.length - 1 : seats.length;
  if (taken === MOST_SEATS) return FULL;
  const joined = { ...sitting, seats: seatTable(people, Math.min(MOST_SEATS, seats.length + 1)) };
  return invited.length > 0 && invited.every(({ id }) => seatOf(joined, id) >= 0)
    ? start(joined, now)
    : joined;
}

function leave(sitting: Sitting, by: Person, now: number): Sitting | Refusal {
  if (seatOf(sitting, by.id) < 0) return refuse("You have no seat to leave.");
  const people = sitting.seats.filter(isPerson).filter(({ id }) => id !== by.id);
  const [starter] = people;
  if (!starter) return cancel(sitting, "empty", now);
  return { ...sitting, starter, seats: seatTable(people, sitting.seats.length - 1) };
}

export function actInLobby(
  sitting: Sitting,
  { kind }: LobbyAction,
  by: Actor,
  now: number,
): Sitting | Refusal {
  const { stage, seats, starter } = sitting;
  if (stage.name !== "lobby") {
    if (endedAt(sitting) === undefined && seatOf(sitting, by.id) >= 0)
      return refuse("The game has started, and you are in it.");
    return refuse("That lobby has closed. You can open your own.", `/${sitting.setup.game} live`);
  }
  if (kind === "join") return join(sitting, stage.invited, by, now);
  if (kind === "leave") return leave(sitting, by, now);
  if (kind === "cancel") {
    return by.id === starter.id || by.moderator
      ? cancel(sitting, "called off", now)
      : refuse(`Only ${starter.name} or a moderator can cancel this game.`);
  }
  if (by.id !== starter.id)
    return refuse(`Only ${starter.name} can ${kind === "bot" ? "add a bot" : "start this game"}.`);
  if (kind === "start") return start(sitting, now);
  return seats.length === MOST_SEATS
    ? FULL
    : { ...sitting, seats: seatTable(seats.filter(isPerson), seats.length + 1) };
}
