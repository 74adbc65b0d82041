import type { Chips } from "../../engine/chips.ts";
import { type Dice, type Die, FACES } from "../../engine/dice.ts";
import type { Round, State, Turn } from "../../engine/rules.ts";
import { at, highest, range } from "../../util.ts";

// The scores and the chips that every variant of Mexico shares.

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

/** The 21 scores, from worst to best. */
export const SCORES: readonly number[] = FACES.flatMap((high) =>
  FACES.slice(0, high).map((low) => getScore(high, low)),
).toSorted((a, b) => strength(a) - strength(b));

export function chanceOfScore(score: number): number {
  return (isDouble(score) ? 1 : 2) / 36;
}

/** The seats with the best score. More than one is a tie. */
export function getWinner(turns: readonly Turn[]): number[] {
  return highest(turns, ({ score }) => strength(score)).map(({ seat }) => seat);
}

/** The seats with the worst score. */
export function getLowest(turns: readonly Turn[]): number[] {
  return highest(turns, ({ score }) => -strength(score)).map(({ seat }) => seat);
}

export type MexicoStakes = { readonly buyIn: Chips; readonly bet: Chips };

export function canPlay(buyIn: Chips, bet: Chips): boolean {
  return bet > 0 && buyIn > 0 && buyIn % bet === 0;
}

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

/** Ends a round with the loser paying this many bets, or all they have. The last seat with chips wins the game. */
export function settleRound(
  state: MexicoState,
  turns: readonly Turn[],
  loser: number,
  bets: number,
): { state: MexicoState; round: Required<MexicoRound> } {
  const payment = { seat: loser, chips: Math.min(state.bet * bets, at(state.tallies, loser)) };
  const tallies = state.tallies.with(loser, at(state.tallies, loser) - payment.chips);
  const pot = state.pot + payment.chips;
  const left = seatsWithChips(tallies);
  const everyoneThrew = turns.length === seatsWithChips(state.tallies).length;
  const allTied = getLowest(turns).length === turns.length;
  const best = everyoneThrew && !allTied ? getWinner(turns) : [];
  return {
    state: { round: state.round + 1, tallies, winners: left.length === 1 ? left : [], bet: state.bet, pot },
    round: { number: state.round, turns, tallies, pot, best, payment },
  };
}

export function knockedOut({ payment, tallies }: MexicoRound): number | undefined {
  return payment && at(tallies, payment.seat) === 0 ? payment.seat : undefined;
}

/** The most rounds in which someone pays. */
export function livesAtTable({ buyIn: chips, bet }: MexicoStakes, seats: number): number {
  return (chips / bet) * seats;
}

/** For each seat, how many rounds it ended with chips. The more, the better its place. */
export function finishes(rounds: readonly Round[]): number[] {
  return at(rounds, 0).tallies.map((_, seat) => rounds.filter(({ tallies }) => at(tallies, seat) > 0).length);
}
