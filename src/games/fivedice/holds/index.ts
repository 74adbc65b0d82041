import { defineVariant, type Variant } from "../../variant.ts";
import { type RaceRound, type RaceStakes, roundsToReach } from "../race.ts";
import { raceView } from "../view.ts";
import { board } from "./board.ts";
import { controls } from "./controls.ts";
import { holdsRules, type HoldsState } from "./rules.ts";

export const holds: Variant = defineVariant<RaceStakes, HoldsState, RaceRound>({
  kind: "live",
  rules: holdsRules,
  view: raceView,
  controls,
  board,
  turnsOf: ({ turns }) => turns,
  roundsToAllow: (stakes) => roundsToReach(stakes, 12),
});
