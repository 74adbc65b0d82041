import { defineVariant, type Variant } from "../../variant.ts";
import { livesAtTable, type MexicoRound, type MexicoStakes } from "../pot.ts";
import { transcribeOutcome, transcribeTurns } from "../transcribe.ts";
import { roundCard, standings } from "../view.ts";
import { odds } from "./odds.ts";
import { classicRules, type ClassicState } from "./rules.ts";

/** A tied round costs nobody a life. */
const ROUNDS_A_LIFE = 1.25;

export const classic: Variant = defineVariant<MexicoStakes, ClassicState, MexicoRound>({
  kind: "classic",
  rules: classicRules,
  view: {
    roundCard: (round, _stakes, format, _age, chances) => roundCard(round, format, { chances }),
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
