import { defineVariant, type Variant } from "../../variant.ts";
import { type Race, type RaceRound, type RaceStakes, roundsToReach } from "../race.ts";
import { raceView } from "../view.ts";
import { raceChances } from "./odds.ts";
import { classicRules } from "./rules.ts";

export const classic: Variant = defineVariant<RaceStakes, Race, RaceRound>({
  kind: "classic",
  rules: classicRules,
  view: raceView,
  odds: ({ tallies }, { target }) => raceChances(tallies, target),
  isUneventful: ({ turns }) => turns.every(({ score }) => score === 0),
  turnsOf: ({ turns }) => turns,
  roundsToAllow: (stakes) => roundsToReach(stakes, 4),
});
