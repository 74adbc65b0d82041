import { ONE_CHIP } from "../../../engine/chips.ts";
import type { Dice } from "../../../engine/dice.ts";
import type { Move, Played, Rules, Turn } from "../../../engine/rules.ts";
import { at } from "../../../util/lists.ts";
import { classicRules, type ClassicState } from "../classic/rules.ts";
import { type MexicoRound, type MexicoStakes, seatsWithChips } from "../pot.ts";
import { playOneRound, strength } from "../scoring.ts";

export const FINALISTS = 4;
/** Two lives each, which count only in the final. */
export const PARTY_STAKES: MexicoStakes = { buyIn: 2 * ONE_CHIP, bet: ONE_CHIP };

export type PartyRound = MexicoRound &
  ({ readonly stage: "heat"; readonly out: readonly number[] } | { readonly stage: "final" });

/** About the lowest third, but never so many that fewer than four are left. A tie across the line is safe. */
export function outOfHeat(turns: readonly Turn[]): number[] {
  const most = Math.min(Math.ceil(turns.length / 3), turns.length - FINALISTS);
  const strengths = turns.map(({ score }) => strength(score)).toSorted((a, b) => a - b);
  const lowestSafe = at(strengths, most);
  return turns.filter(({ score }) => strength(score) < lowestSafe).map(({ seat }) => seat);
}

function playHeat(state: ClassicState, dice: Dice): Played<ClassicState, PartyRound> {
  const turns = state.throwers.map((seat) => playOneRound(seat, dice));
  const out = outOfHeat(turns);
  const tallies = state.tallies.map((chips, seat) => (out.includes(seat) ? 0 : chips));
  return {
    state: { ...state, round: state.round + 1, tallies, throwers: seatsWithChips(tallies) },
    round: { number: state.round, turns, tallies, pot: 0, best: [], stage: "heat", out },
  };
}

export const partyRules: Rules<MexicoStakes, ClassicState, PartyRound> = {
  id: "party",

  start: (stakes: MexicoStakes, seats: number, dice: Dice): ClassicState =>
    classicRules.start(stakes, seats, dice),

  play(state: ClassicState, dice: Dice, move: Move): Played<ClassicState, PartyRound> {
    if (seatsWithChips(state.tallies).length > FINALISTS) return playHeat(state, dice);
    const played = classicRules.play(state, dice, move);
    return { state: played.state, round: played.round && { ...played.round, stage: "final" } };
  },
};
