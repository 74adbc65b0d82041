import { uncertain } from "../../engine/chance.ts";
import type { Rules, Turn } from "../../engine/rules.ts";
import { at, range, sum } from "../../util.ts";
import { defineVariant, type Variant } from "../variant.ts";
import {
  buyIn,
  getLowest,
  livesAtTable,
  type MexicoRound,
  type MexicoStakes,
  type MexicoState,
  playOneRound,
  seatsWithChips,
  settleRound,
} from "./scoring.ts";
import { roundCard, roundLine, standings, transcribeOutcome, transcribeTurns } from "./view.ts";

export interface ClassicState extends MexicoState {
  /** Everyone with chips, or after a tie only those tied for lowest. */
  readonly throwers: readonly number[];
}

/** Ends a round in which the throwers made these turns. After a tie for lowest, nobody pays. */
export function endClassicRound(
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
  const { state: paid, round } = settleRound(state, turns, at(lowest, 0), 1);
  return { state: { ...paid, throwers: seatsWithChips(paid.tallies) }, round };
}

export const classicRules: Rules<MexicoStakes, ClassicState, MexicoRound> = {
  id: "classic",
  start: (stakes, seats) => ({ ...buyIn(stakes, seats), throwers: range(seats) }),
  play: (state, dice) =>
    endClassicRound(
      state,
      state.throwers.map((seat) => playOneRound(seat, dice)),
    ),
};

// Every paying round costs one life, equally likely that of anyone throwing. That is the order in which lives would go
// if each seat lost them independently, at random times and the same rate. The winner is the seat that would last
// longest, so its chance is an integral over time: of losing its last life just then, with every other seat out.

/** The integral runs over the square root of time, in which every seat's end has about the same spread, one half. */
const REACH = 4;
/** Near time 0, which only a game with few lives reaches, the curve needs finer steps. */
const [FINE_STEP, COARSE_STEP] = [0.04, 0.16];

/** Entry k is the chance of having lost exactly k lives by this time, which is Poisson's distribution. */
function livesLost(time: number, logFactorials: readonly number[]): Float64Array {
  const chances = new Float64Array(logFactorials.length);
  // Fewer are too unlikely to matter, and starting from none would underflow.
  const fewest = Math.max(0, Math.floor(time - 8 * Math.sqrt(time)));
  let chance = Math.exp(fewest * Math.log(time) - time - (logFactorials[fewest] ?? Infinity));
  for (let lost = fewest; lost < chances.length; lost++) {
    chances[lost] = chance;
    chance *= time / (lost + 1);
  }
  return chances;
}

export function survivalChances(lives: readonly number[]): number[] {
  const most = Math.max(...lives);
  const logFactorials = [0];
  for (let count = 1; count < most; count++) logFactorials.push(at(logFactorials, -1) + Math.log(count));

  const wins = lives.map(() => 0);
  const stillIn = new Float64Array(most + 1);
  const step = sum(lives) > 12 ? COARSE_STEP : FINE_STEP;
  for (let root = Math.max(step, Math.sqrt(most) - REACH); root < Math.sqrt(most) + REACH; root += step) {
    const lost = livesLost(root * root, logFactorials);
    for (let count = 0; count < most; count++)
      stillIn[count + 1] = (stillIn[count] ?? 0) + (lost[count] ?? 0);
    const out = lives.map((count) => Math.max(0, 1 - (stillIn[count] ?? 0)));
    for (const [seat, count] of lives.entries()) {
      const othersOut = out.reduce((all, chance, other) => (other === seat ? all : all * chance), 1);
      wins[seat] = at(wins, seat) + root * (lost[count - 1] ?? 0) * othersOut;
    }
  }
  const total = sum(wins);
  return wins.map((win, seat) => (at(lives, seat) > 0 ? uncertain(win / total) : 0));
}

export function odds({ tallies, turns, payment }: MexicoRound, { bet }: MexicoStakes): number[] {
  const lives = tallies.map((chips) => chips / bet);
  if (payment) return survivalChances(lives);
  // After a tie, the next life is lost by one of those who tied.
  const outcomes = getLowest(turns).map((seat) => survivalChances(lives.with(seat, at(lives, seat) - 1)));
  return lives.map((_, seat) => sum(outcomes.map((chances) => at(chances, seat))) / outcomes.length);
}

/** A tied round costs nobody a life. */
const ROUNDS_A_LIFE = 1.25;

export const classic: Variant = defineVariant<MexicoStakes, ClassicState, MexicoRound>({
  kind: "classic",
  rules: classicRules,
  view: {
    roundCard: (round, _stakes, format, _age, chances) => roundCard(round, format, { chances }),
    roundLine,
    standings,
    transcribe: (round, names) => [
      ...transcribeTurns(round.turns, names),
      ...transcribeOutcome(round, names),
    ],
  },
  odds,
  isUneventful: () => false,
  turnsOf: ({ turns }) => turns,
  roundsToAllow: (stakes, seats) => livesAtTable(stakes, seats) * ROUNDS_A_LIFE,
});
