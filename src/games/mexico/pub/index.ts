import { defineVariant, type Variant } from "../../variant.ts";
import { livesAtTable, type MexicoStakes } from "../pot.ts";
import { everyTurn } from "../turn-by-turn.ts";
import { board } from "./board.ts";
import { controls } from "./controls.ts";
import { review } from "./review.ts";
import { type PubRound, pubRules, type PubState } from "./rules.ts";
import { pubView } from "./view.ts";

export const pub: Variant = defineVariant<MexicoStakes, PubState, PubRound>({
  kind: "live",
  word: "pub",
  rules: pubRules,
  view: pubView,
  controls,
  board,
  review,
  turnsOf: everyTurn,
  roundsToAllow: livesAtTable,
});
