import type { Rules, Turn } from "../../../engine/rules.ts";
import { at, range } from "../../../util/lists.ts";
import { buyIn, type MexicoRound, type MexicoStakes, type MexicoState, pay, seatsWithChips } from "../pot.ts";
import { getLowest, getWinner, playOneRound } from "../scoring.ts";

export interface ClassicState extends MexicoState {
  /** Everyone with chips, or after a tie only those tied for lowest. */
  readonly throwers: readonly number[];
}

/** Ends a round in which the throwers made these turns. */
export function settleRound(
  state: ClassicState,
  turns: readonly Turn[],
): { state: ClassicState; round: MexicoRound } {
  const number = state.round;
  const lowest = getLowest(turns);
  if (lowest.length > 1) {
    return {
      state: { ...state, round: number + 1, throwers: lowest },
      round: { number, turns, tallies: state.tallies, pot: state.pot, best: [] },
    };
  }
  const payment = { seat: at(lowest, 0), chips: state.bet };
  const paid = pay(state, payment.seat, payment.chips);
  const best = turns.length === seatsWithChips(state.tallies).length ? getWinner(turns) : [];
  return {
    state: { ...paid, throwers: seatsWithChips(paid.tallies) },
    round: { number, turns, tallies: paid.tallies, pot: paid.pot, best, payment },
  };
}

export const classicRules: Rules<MexicoStakes, ClassicState, MexicoRound> = {
  id: "classic",
  start: (stakes, seats) => ({ ...buyIn(stakes, seats), throwers: range(seats) }),
  play: (state, dice) =>
    settleRound(
      state,
      state.throwers.map((seat) => playOneRound(seat, dice)),
    ),
};
