import type { Catalogue } from "../text/catalogue.ts";
import { en } from "../text/en/index.ts";
import { distinctNames } from "../util/names.ts";

export const HOUSE_NAMES: readonly string[] = [
  "Giulia",
  "David",
  "Marta",
  "Kenji",
  "Amara",
  "Noor",
  "Mateo",
  "Ingrid",
  "Tariq",
  "Lucia",
];

export interface Person {
  readonly id: string;
  readonly name: string;
}

export interface Seat {
  /** When a person took it in a lobby. The others have had theirs since the game was opened. */
  readonly joinedAt?: number;
  /** Missing where the house plays the seat. */
  readonly id?: string;
  readonly name: string;
}

export function isPerson(seat: Seat): seat is Seat & Person {
  return seat.id !== undefined;
}

/** A game can last long enough for a player to change their name. */
export function withNameOf<Game extends { readonly seats: readonly Seat[]; readonly starter: Person }>(
  game: Game,
  { id, name }: Person,
): Game {
  const renamed = <S extends Seat>(seat: S): S => (seat.id === id && name !== "" ? { ...seat, name } : seat);
  return { ...game, seats: game.seats.map(renamed), starter: renamed(game.starter) };
}

/** People first, then house players up to the table's size. */
export function seatTable(people: readonly Seat[], size: number): Seat[] {
  return [
    ...people.map(({ id, name, joinedAt }) => ({ id, name, joinedAt })),
    ...HOUSE_NAMES.slice(0, Math.max(0, size - people.length)).map((name) => ({ name })),
  ];
}

/** A person whose name is not known gets their seat's number. */
export function namesOf(seats: readonly Seat[], text: Catalogue = en): string[] {
  return distinctNames(seats.map(({ name }, seat) => name || text.table.unnamedSeat(seat + 1)));
}
