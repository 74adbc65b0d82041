import { ONE_CHIP } from "../../../engine/chips.ts";
import type { Dice } from "../../../engine/dice.ts";
import {
  type Choice,
  lastDice,
  type Move,
  type Played,
  type Rules,
  type Turn,
} from "../../../engine/rules.ts";
import { at } from "../../../util/lists.ts";
import { ALL_STAND_TO_END, REST_STAND, STAND, THROW } from "../../throw-or-stand.ts";
import { classicRules, type ClassicState, settleRound } from "../classic/rules.ts";
import { type MexicoRound, type MexicoStakes, seatsWithChips } from "../pot.ts";
import { playOneRound, strength } from "../scoring.ts";

export const FINALISTS = 4;
/** Two lives each, which count only in the final. */
export const PARTY_STAKES: MexicoStakes = { buyIn: 2 * ONE_CHIP, bet: ONE_CHIP };

/** People choose at once, but their choices are played in seat order when the round closes. */
export interface PartyState extends ClassicState {
  /** This round's first throws, once they are drawn. */
  readonly firstThrows: readonly Turn[];
  /** Whether each thrower so far throws again. */
  readonly throwsAgain: readonly boolean[];
  readonly allStandToEnd: boolean;
}

export type PartyRound = MexicoRound &
  ({ readonly stage: "heat"; readonly out: readonly number[] } | { readonly stage: "final" });

export function isHeat({ tallies }: PartyState): boolean {
  return seatsWithChips(tallies).length > FINALISTS;
}

/** About a third, but never so many that fewer than four are left. */
export function mostOutOf(throwers: number): number {
  return Math.min(Math.ceil(throwers / 3), throwers - FINALISTS);
}

/** The lowest go out. A tie across the line is safe. */
export function outOfHeat(turns: readonly Turn[]): number[] {
  const strengths = turns.map(({ score }) => strength(score)).toSorted((a, b) => a - b);
  const lowestSafe = at(strengths, mostOutOf(turns.length));
  return turns.filter(({ score }) => strength(score) < lowestSafe).map(({ seat }) => seat);
}

function settleHeat(state: PartyState, turns: readonly Turn[]): { state: ClassicState; round: PartyRound } {
  const out = outOfHeat(turns);
  const tallies = state.tallies.map((chips, seat) => (out.includes(seat) ? 0 : chips));
  return {
    state: { ...state, round: state.round + 1, tallies, throwers: seatsWithChips(tallies) },
    round: { number: state.round, turns, tallies, pot: 0, best: [], stage: "heat", out },
  };
}

function settleFinal(state: PartyState, turns: readonly Turn[]): { state: ClassicState; round: PartyRound } {
  const settled = settleRound(state, turns);
  return { state: settled.state, round: { ...settled.round, stage: "final" } };
}

function closeRound(state: PartyState, dice: Dice): Played<PartyState, PartyRound> {
  const turns = state.firstThrows.map((first, place) => {
    if (!state.throwsAgain[place]) return first;
    const second = playOneRound(first.seat, dice);
    return { ...second, throws: [...first.throws, ...second.throws] };
  });
  const { state: next, round } = (isHeat(state) ? settleHeat : settleFinal)(state, turns);
  return { state: { ...next, firstThrows: [], throwsAgain: [], allStandToEnd: state.allStandToEnd }, round };
}

export const partyRules: Rules<MexicoStakes, PartyState, PartyRound> = {
  id: "party",

  start(stakes: MexicoStakes, seats: number, dice: Dice): PartyState {
    return {
      ...classicRules.start(stakes, seats, dice),
      firstThrows: [],
      throwsAgain: [],
      allStandToEnd: false,
    };
  },

  choice({ firstThrows, throwsAgain, allStandToEnd, tallies }: PartyState): Choice | undefined {
    const turn = firstThrows[throwsAgain.length];
    if (!turn || allStandToEnd) return undefined;
    return {
      seat: turn.seat,
      playing: seatsWithChips(tallies),
      dice: lastDice(turn),
      moves: [THROW, STAND, REST_STAND, ALL_STAND_TO_END],
      best: (): Move => ALL_STAND_TO_END,
    };
  },

  play(state: PartyState, dice: Dice, move: Move): Played<PartyState, PartyRound> {
    if (state.firstThrows.length === 0)
      return { state: { ...state, firstThrows: state.throwers.map((seat) => playOneRound(seat, dice)) } };
    if (move === ALL_STAND_TO_END) return closeRound({ ...state, allStandToEnd: true }, dice);
    if (move !== THROW && move !== STAND) return closeRound(state, dice);
    const chosen = { ...state, throwsAgain: [...state.throwsAgain, move === THROW] };
    return chosen.throwsAgain.length < state.firstThrows.length
      ? { state: chosen }
      : closeRound(chosen, dice);
  },
};
