import { seededDice } from "../engine/dice.ts";
import { Match } from "../engine/match.ts";
import { gameNamed } from "../games/list.ts";
import type { Setup } from "../games/setup.ts";
import type { Person, Seat } from "./seats.ts";

/** In milliseconds. */
export interface Pace {
  readonly step: number;
}

export type Stage =
  | { readonly name: "showing"; readonly next: number }
  | { readonly name: "finished"; readonly at: number };

/** The games that this table's players have finished in a row. */
export interface Series {
  readonly games: number;
  /** By a person's id or a house player's name. */
  readonly wins: Readonly<Record<string, number>>;
}

/** One game at one table. Its throws are not stored: they follow from the seed. */
export interface Sitting {
  readonly setup: Setup;
  readonly pace: Pace;
  readonly seed: string;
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
}

/** Who is asked to a new table, and to play what. */
export interface Plan {
  readonly setup: Setup;
  readonly starter: Person;
  /** In seat order. The starter is among them, except in a demo. */
  readonly people: readonly Person[];
  readonly ping: boolean;
  readonly series?: Series;
}

export interface Actor extends Person {
  readonly moderator: boolean;
}

export function pingedBy({ ping, people, starter }: Plan): string[] {
  return ping ? people.map(({ id }) => id).filter((id) => id !== starter.id) : [];
}

export function endedAt({ stage }: Sitting): number | undefined {
  return "at" in stage ? stage.at : undefined;
}

export function seatOf(sitting: Sitting, id: string): number {
  return sitting.seats.findIndex((seat) => seat.id === id);
}

export function takesPart(sitting: Sitting, id: string): boolean {
  return sitting.starter.id === id || seatOf(sitting, id) >= 0;
}

let latest: { key: string; match: Readonly<Match> } | undefined;

/** One step asks for the same match many times, so the latest is kept. Keeping only one bounds memory. */
export function matchOf({ setup, seats, seed }: Sitting): Readonly<Match> {
  const key = JSON.stringify([setup, seats.length, seed]);
  if (latest?.key !== key) {
    const rules = gameNamed(setup.game).rules[setup.mode];
    latest = { key, match: new Match(rules, setup.stakes, seats.length, seededDice(seed)) };
  }
  return latest.match;
}

/** Empty until the result may be shown. */
export function winnersOf(sitting: Sitting): readonly number[] {
  return sitting.stage.name === "finished" ? matchOf(sitting).state.winners : [];
}
