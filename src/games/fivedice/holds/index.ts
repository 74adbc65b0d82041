import { defineVariant, type Variant } from "../../variant.ts";
import { type RaceRound, type RaceStakes, roundsToReach } from "../race.ts";
import { describeMove, outlookOfMove, outlookOfTurn } from "../valuation.ts";
import { raceView } from "../view.ts";
import { board } from "./board.ts";
import { controls } from "./controls.ts";
import { planToWin } from "./house.ts";
import { holdsRules, type HoldsState, positionOf } from "./rules.ts";

export const holds: Variant = defineVariant<RaceStakes, HoldsState, RaceRound>({
  kind: "live",
  rules: holdsRules,
  view: raceView,
  controls,
  board,
  review: {
    aim: "winning",
    ofMove: (state, move) => outlookOfMove(state.turn, move, planToWin(positionOf(state))).chance,
    ofTurn: (state, turn) => outlookOfTurn(turn, planToWin(positionOf(state))).chance,
    describeMove,
  },
  turnsOf: ({ turns }) => turns,
  roundsToAllow: (stakes) => roundsToReach(stakes, 12),
});
