import type { Chips } from "../../engine/chips.ts";
import type { Round, State } from "../../engine/rules.ts";
import { at, range } from "../../util/lists.ts";

export type MexicoStakes = { readonly buyIn: Chips; readonly bet: Chips };

/** A seat's tally is its chips. */
export interface MexicoState extends State {
  readonly bet: Chips;
  readonly pot: Chips;
}

export interface MexicoRound extends Round {
  readonly pot: Chips;
  /** Who took the round. Empty in a tie, and where only part of the table threw. */
  readonly best: readonly number[];
  /** Missing in a tie. */
  readonly payment?: { readonly seat: number; readonly chips: Chips };
}

export function buyIn(stakes: MexicoStakes, seats: number): MexicoState {
  return { round: 1, tallies: range(seats).map(() => stakes.buyIn), winners: [], bet: stakes.bet, pot: 0 };
}

export function seatsWithChips(tallies: readonly Chips[]): number[] {
  return range(tallies.length).filter((seat) => tallies[seat] !== 0);
}

/** Ends a round with one seat paying into the pot, and the game if that leaves one seat with chips. */
export function pay(state: MexicoState, seat: number, chips: Chips): MexicoState {
  const tallies = state.tallies.with(seat, at(state.tallies, seat) - chips);
  const left = seatsWithChips(tallies);
  const winners = left.length === 1 ? left : [];
  return { round: state.round + 1, tallies, winners, bet: state.bet, pot: state.pot + chips };
}

export function knockedOut({ payment, tallies }: MexicoRound): number | undefined {
  return payment && at(tallies, payment.seat) === 0 ? payment.seat : undefined;
}

/** The most rounds in which someone pays. */
export function livesAtTable({ buyIn: chips, bet }: MexicoStakes, seats: number): number {
  return (chips / bet) * seats;
}
