import { defineVariant, type Variant } from "../../variant.ts";
import { livesAtTable, type MexicoStakes } from "../pot.ts";
import { board } from "./board.ts";
import { controls } from "./controls.ts";
import { review } from "./review.ts";
import { type PubRound, pubRules, type PubState } from "./rules.ts";
import { pubView } from "./view.ts";

export const pub: Variant = defineVariant<MexicoStakes, PubState, PubRound>({
  kind: "live",
  rules: pubRules,
  view: pubView,
  controls,
  board,
  review,
  turnsOf: ({ leadOff = [], turns, tieBreaks }) => [...leadOff, turns, ...tieBreaks].flat(),
  roundsToAllow: livesAtTable,
});
