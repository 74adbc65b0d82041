import { uncertain } from "../../engine/chance.ts";
import { type Dice, type Die, FACES } from "../../engine/dice.ts";
import type { Played, Rules } from "../../engine/rules.ts";
import { range } from "../../util.ts";
import { defineVariant, type Variant } from "../variant.ts";
import { cell, type Finish, Forecast, TOP_SCORE } from "./forecast.ts";
import {
  endRound,
  HAND_SIZE,
  type Race,
  type RaceRound,
  type RaceStakes,
  roundsToReach,
  scoreOf,
  startRace,
} from "./race.ts";
import { raceView } from "./view.ts";

const classicRules: Rules<RaceStakes, Race, RaceRound> = {
  id: "classic",

  start: startRace,

  play(race: Race, dice: Dice): Played<Race, RaceRound> {
    const turns = race.tallies.map((_, seat) => {
      const hand = range(HAND_SIZE).map(() => dice());
      return { seat, throws: [{ dice: hand, held: 0 }], score: scoreOf(hand) };
    });
    return endRound(race, turns);
  },
};

// Every seat's chance of winning a classic race.

const POINTS_PER_STRIDE = 80;
/** Rounds and seats that are less likely than this to end the game are left out. */
const NEGLIGIBLE = 1e-8;

/** Gauss's two points on 0 to 1. They are exact for ties of up to four seats, and larger ties are too rare to show. */
const LOW_POINT = 0.5 - Math.sqrt(3) / 6;
const HIGH_POINT = 1 - LOW_POINT;

let oneThrow: Forecast | undefined;

/** Dice in another order score the same, so each sorted hand is scored once, and counted as often as it can fall. */
function chancesOfOneThrow(): Map<number, number> {
  const chances = new Map<number, number>();
  const visit = (hand: readonly Die[], chance: number): void => {
    if (hand.length === HAND_SIZE)
      return void chances.set(scoreOf(hand), (chances.get(scoreOf(hand)) ?? 0) + chance);
    for (const die of FACES.slice((hand.at(-1) ?? 1) - 1)) {
      const alike = hand.filter((other) => other === die).length;
      visit([...hand, die], (chance * (hand.length + 1)) / (alike + 1) / FACES.length);
    }
  };
  visit([], 1);
  return chances;
}

/**
 * Adds each seat's chance of winning in this round. A win shared with k others is worth 1/(k+1), the integral of x^k
 * from 0 to 1. So a seat that is level counts as x, and one integral over x covers every tie.
 */
function addWins(wins: Float64Array, finishes: readonly Finish[], x: number): void {
  const noneAhead = new Float64Array(TOP_SCORE).fill(1);
  for (const { short, margins } of finishes) {
    for (let margin = 0, behind = short; margin < TOP_SCORE; margin++) {
      const level = cell(margins, margin);
      noneAhead[margin] = cell(noneAhead, margin) * (behind + x * level);
      behind += level;
    }
  }
  finishes.forEach(({ short, margins }, seat) => {
    let win = 0;
    for (let margin = 0, behind = short; margin < TOP_SCORE; margin++) {
      const level = cell(margins, margin);
      if (level > 0) win += (level * cell(noneAhead, margin)) / (behind + x * level);
      behind += level;
    }
    wins[seat] = cell(wins, seat) + win / 2;
  });
}

export function raceChances(totals: readonly number[], target: number): number[] {
  const forecast = (oneThrow ??= new Forecast(chancesOfOneThrow()));
  forecast.prepare(target, totals);
  const needs = totals.map((total) => target - total);
  const wins = new Float64Array(totals.length);
  // Far from the target, the chance of ending changes so smoothly from round to round that one in a few stands for all.
  const stride = Math.max(1, Math.floor(Math.min(...needs) / POINTS_PER_STRIDE));
  for (let rounds = 1, open = 1; open > NEGLIGIBLE; rounds += stride) {
    const finishes = needs.map((needed) => forecast.finishAfter(rounds, needed));
    open = finishes.reduce((all, { short }) => all * short, 1);
    if (finishes.every(({ passes }) => passes < NEGLIGIBLE)) continue;
    addWins(wins, finishes, LOW_POINT);
    addWins(wins, finishes, HIGH_POINT);
  }
  return Array.from(wins, (win) => uncertain(win * stride));
}

export const classic: Variant = defineVariant<RaceStakes, Race, RaceRound>({
  kind: "classic",
  rules: classicRules,
  view: raceView,
  odds: ({ tallies }, { target }) => raceChances(tallies, target),
  isUneventful: ({ turns }) => turns.every(({ score }) => score === 0),
  turnsOf: ({ turns }) => turns,
  roundsToAllow: (stakes) => roundsToReach(stakes, 4),
});
