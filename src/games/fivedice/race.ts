import { type Die, FACES } from "../../engine/dice.ts";
import type { Move, Round, State, Turn } from "../../engine/rules.ts";
import { at, highest, range, sum } from "../../util.ts";
import { STAND, THROW } from "../controls.ts";

export const HAND_SIZE = 5;

type Hand = "five of a kind" | "full house" | "four of a kind" | "three of a kind" | "nothing";

export function handOf(dice: readonly Die[]): Hand {
  const counts = FACES.map((face) => dice.filter((die) => die === face).length);
  if (counts.includes(5)) return "five of a kind";
  if (counts.includes(4)) return "four of a kind";
  if (!counts.includes(3)) return "nothing";
  return counts.includes(2) ? "full house" : "three of a kind";
}

export function scoreOf(dice: readonly Die[]): number {
  const hand = handOf(dice);
  if (hand === "five of a kind") return 50;
  if (hand === "full house") return 25;
  return hand === "nothing" ? 0 : sum(dice);
}

/** The move that throws every die but the held ones: their bits, as one base-32 digit. */
export function throwHolding(held: number): Move {
  return held === 0 ? THROW : held.toString(32);
}

/** Every move after a turn's first throw. */
export const LATER_MOVES: readonly Move[] = [STAND, ...range(2 ** HAND_SIZE - 1).map(throwHolding)];

export function heldBy(move: Move): number {
  return move === THROW ? 0 : parseInt(move, 32);
}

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
