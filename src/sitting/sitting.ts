import { seededDice } from "../engine/dice.ts";
import { Match } from "../engine/match.ts";
import { gameNamed } from "../games/list.ts";
import type { Setup } from "../games/setup.ts";
import type { Person, Seat } from "./seats.ts";
import { DAY } from "./time.ts";

/** How long a game answers its buttons after it ends. */
export const KEPT_FOR = 30 * DAY;

/** In milliseconds. */
export interface Pace {
  readonly step: number;
  /** The limit on one throw in a live game. */
  readonly turn: number;
}

export interface Lobby {
  readonly name: "lobby";
  readonly next: number;
  readonly invited: readonly Person[];
}

export type Cancellation = "empty" | "expired" | "called off" | "ended" | "unshown";

/** `next` is when the stage moves on by itself. */
export type Stage =
  | Lobby
  | { readonly name: "showing"; readonly next: number }
  /** A person is to throw. `countdown` is what the board says; `next` is set once the board is known to say it. */
  | { readonly name: "choosing"; readonly held: number; readonly countdown: number; readonly next?: number }
  /** The house is to throw, for its own seat or for one on autopilot. */
  | { readonly name: "house"; readonly next: number }
  /** Every person still in the game is on autopilot. */
  | { readonly name: "deserted"; readonly next: number }
  | { readonly name: "finished"; readonly at: number }
  | { readonly name: "cancelled"; readonly at: number; readonly why: Cancellation };

/** The games that this table's players have finished in a row. */
export interface Series {
  readonly games: number;
  /** By a person's id or a house player's name. */
  readonly wins: Readonly<Record<string, number>>;
}

/** Something in the server's records that is worth a line under the result. */
export type Remark =
  | { readonly seat: number; readonly streak: number }
  | { readonly seat: number; readonly rival: number; readonly ahead: number; readonly behind: number };

/** One game at one table. Its throws are not stored: they follow from the seed and the moves. */
export interface Sitting {
  readonly setup: Setup;
  readonly pace: Pace;
  readonly opened: number;
  readonly seed: string;
  readonly moves: string;
  /** The server, unless the game is in a DM. */
  readonly guild?: string;
  readonly starter: Person;
  readonly seats: readonly Seat[];
  /** The people whom the first message pings. */
  readonly pinged: readonly string[];
  /** Before this game. */
  readonly series: Series;
  readonly stage: Stage;
  /** How many rounds the players have been let see. */
  readonly shown: number;
  /** What `shown` was when Skip was pressed. */
  readonly skippedAt?: number;
  /** Each person's timeouts in a row, by id. */
  readonly misses: Readonly<Record<string, number>>;
  /** The seat whose time ran out, until the next person moves. */
  readonly timedOut?: number;
  /** A line for the opening, in the bot's own words. */
  readonly note?: string;
  /** The tagged people whose opt-outs the club could not be asked about. */
  readonly unchecked?: readonly string[];
  readonly remark?: Remark;
}

/** Who is asked to a new table, and to play what. */
export interface Plan {
  readonly setup: Setup;
  readonly starter: Person;
  /** In seat order. The starter is among them, except in a demo. */
  readonly people: readonly Person[];
  readonly ping: boolean;
  readonly guild?: string;
  readonly series?: Series;
  readonly unchecked?: readonly string[];
  readonly note?: string;
}

export interface Actor extends Person {
  readonly moderator: boolean;
}

export function friendsIn({ people, starter }: Plan): string[] {
  return people.map(({ id }) => id).filter((id) => id !== starter.id);
}

export function pingedBy(plan: Plan): string[] {
  return plan.ping ? friendsIn(plan) : [];
}

export function endedAt({ stage }: Sitting): number | undefined {
  return "at" in stage ? stage.at : undefined;
}

export function cancel(sitting: Sitting, why: Cancellation, now: number): Sitting {
  return { ...sitting, stage: { name: "cancelled", at: now, why } };
}

export function seatOf(sitting: Sitting, id: string): number {
  return sitting.seats.findIndex((seat) => seat.id === id);
}

export function takesPart(sitting: Sitting, id: string): boolean {
  return sitting.starter.id === id || seatOf(sitting, id) >= 0;
}

function replayOf({ setup, seats, seed, moves }: Sitting): Match {
  const match = new Match(
    gameNamed(setup.game).rules[setup.mode],
    setup.stakes,
    seats.length,
    seededDice(seed),
  );
  if (!match.replay(moves)) throw new RangeError("The stored moves do not replay");
  return match;
}

let latest: { key: string; match: Readonly<Match> } | undefined;

function keyOf({ setup, seats, seed, moves }: Sitting): string {
  return JSON.stringify([setup, seats.length, seed, moves]);
}

/** One step asks for the same match many times, so the latest is kept. Keeping only one bounds memory. */
export function matchOf(sitting: Sitting): Readonly<Match> {
  const key = keyOf(sitting);
  if (latest?.key !== key) latest = { key, match: replayOf(sitting) };
  return latest.match;
}

/** Plays on a match of its own, since callers may still hold the latest. That match then takes its place. */
export function playedOn(sitting: Sitting, play: (match: Match) => void): Sitting {
  const match = replayOf(sitting);
  play(match);
  const played = { ...sitting, moves: match.moves };
  latest = { key: keyOf(played), match };
  return played;
}

/** Empty until the result may be shown. */
export function winnersOf(sitting: Sitting): readonly number[] {
  return sitting.stage.name === "finished" ? matchOf(sitting).state.winners : [];
}
