import type { Chips } from "../../engine/chips.ts";
import type { Dice, Die } from "../../engine/dice.ts";
import type { Round, State, Turn } from "../../engine/rules.ts";
import { at, highest, range } from "../../util.ts";
import type { GameStats } from "../game.ts";

export const MEXICO = 21;

export function diceRoll(dice: Dice): Die {
  return dice();
}

export function getScore(first: Die, second: Die): number {
  return Math.max(first, second) * 10 + Math.min(first, second);
}

/** One seat's part in a round: two dice, thrown once. */
export function playOneRound(seat: number, dice: Dice): Turn {
  const first = diceRoll(dice);
  const second = diceRoll(dice);
  return { seat, throws: [{ dice: [first, second], held: 0 }], score: getScore(first, second) };
}

/** Two fours score 44, or 400 in Mexen. */
export function isDouble(score: number): boolean {
  return score % 11 === 0 || score % 100 === 0;
}

/** Orders scores: a Mexico above the doubles, and the doubles above the rest. */
export function strength(score: number): number {
  if (score === MEXICO) return 1000;
  return isDouble(score) ? 100 + score : score;
}

/** The seats with the best score. More than one is a tie. */
export function getWinner(turns: readonly Turn[]): number[] {
  return highest(turns, ({ score }) => strength(score)).map(({ seat }) => seat);
}

/** The seats with the worst score. */
export function getLowest(turns: readonly Turn[]): number[] {
  return highest(turns, ({ score }) => -strength(score)).map(({ seat }) => seat);
}

export function canPlay(buyIn: Chips, bet: Chips): boolean {
  return bet > 0 && buyIn > 0 && buyIn % bet === 0;
}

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

/** A seat finishes by how many rounds it ended with chips. */
export function finishes(rounds: readonly Round[]): number[] {
  return at(rounds, 0).tallies.map((_, seat) => rounds.filter(({ tallies }) => at(tallies, seat) > 0).length);
}

export const stats: GameStats = {
  finishes,
  bestHands: ["Mexico", "double"],
  handOf({ score }: Turn): string | undefined {
    if (score === MEXICO) return "Mexico";
    return isDouble(score) ? "double" : undefined;
  },
};
