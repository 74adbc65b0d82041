import type { Round, State, Turn } from "../../engine/rules.ts";
import { at, highest, range } from "../../util/lists.ts";

export type RaceStakes = { readonly target: number };

/** A seat's tally is its total. */
export interface Race extends State {
  readonly target: number;
}

export interface RaceRound extends Round {
  /** The seat that this round put ahead alone. */
  readonly newLeader?: number;
}

export function startRace({ target }: RaceStakes, seats: number): Race {
  return { round: 1, tallies: range(seats).map(() => 0), winners: [], target };
}

function leaders(tallies: readonly number[]): number[] {
  return highest(range(tallies.length), (seat) => at(tallies, seat));
}

function soleLeader(tallies: readonly number[]): number | undefined {
  const seats = leaders(tallies);
  return seats.length === 1 ? seats[0] : undefined;
}

export function addScores(tallies: readonly number[], turns: readonly Turn[]): number[] {
  return tallies.map((total, seat) => total + (turns[seat]?.score ?? 0));
}

/** Ends a round in which every seat has had its turn, and the game if anyone has reached the target. */
export function endRound(race: Race, turns: readonly Turn[]): { state: Race; round: RaceRound } {
  const { round: number, target } = race;
  const tallies = addScores(race.tallies, turns);
  const leader = soleLeader(tallies);
  const winners = Math.max(...tallies) >= target ? leaders(tallies) : [];
  return {
    state: { round: number + 1, tallies, winners, target },
    round: { number, turns, tallies, newLeader: leader === soleLeader(race.tallies) ? undefined : leader },
  };
}

const SPARE_ROUNDS = 3;

/** `pointsARound` is a little under what the leader scores. */
export function roundsToReach({ target }: RaceStakes, pointsARound: number): number {
  return target / pointsARound + SPARE_ROUNDS;
}
