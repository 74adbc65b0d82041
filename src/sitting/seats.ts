import { distinctNames, HOUSE_NAMES } from "../games/names.ts";

export interface Person {
  readonly id: string;
  readonly name: string;
}

export interface Seat {
  /** Missing where the house plays the seat. */
  readonly id?: string;
  readonly name: string;
}

export function isPerson(seat: Seat): seat is Person {
  return seat.id !== undefined;
}

/** People first, then house players up to the table's size. A person with no known name gets their number. */
export function seatTable(people: readonly Person[], size: number): Seat[] {
  return [
    ...people.map(({ id, name }, seat) => ({ id, name: name || `Player ${seat + 1}` })),
    ...HOUSE_NAMES.slice(0, Math.max(0, size - people.length)).map((name) => ({ name })),
  ];
}

export function namesOf(seats: readonly Seat[]): string[] {
  return distinctNames(seats.map(({ name }) => name));
}
