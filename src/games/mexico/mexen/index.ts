import { defineVariant, type Variant } from "../../variant.ts";
import { livesAtTable, type MexicoStakes } from "../pot.ts";
import { everyTurn, type PlayedRound, type TurnByTurn } from "../turn-by-turn.ts";
import { board } from "./board.ts";
import { controls } from "./controls.ts";
import { review } from "./review.ts";
import { mexenRules } from "./rules.ts";
import { mexenView } from "./view.ts";

export const mexen: Variant = defineVariant<MexicoStakes, TurnByTurn, PlayedRound>({
  kind: "live",
  word: "mexen",
  help: (text) => text.mexen.help,
  scoring: (text) => text.mexen.scoring,
  rules: mexenRules,
  view: mexenView,
  controls,
  board,
  review,
  turnsOf: everyTurn,
  roundsToAllow: livesAtTable,
});
