import { defineVariant, type Variant } from "../../variant.ts";
import { livesAtTable, type MexicoStakes } from "../pot.ts";
import { PARTY_STAKES, type PartyRound, partyRules, type PartyState } from "./rules.ts";
import { firstThrow, ownThrows, partyView, roundTitle } from "./view.ts";

/** A heat has more to read than a round of the final. */
const STEPS_TO_READ = { heat: 4, final: 2 } as const;

export const party: Variant = defineVariant<MexicoStakes, PartyState, PartyRound>({
  kind: "party",
  help: (text) => text.party.help,
  scoring: (text) => text.party.scoring,
  rules: partyRules,
  stakes: PARTY_STAKES,
  view: partyView,
  throwers: ({ throwers }) => throwers,
  roundTitle,
  firstThrow,
  ownThrows,
  stepsToRead: ({ stage }) => STEPS_TO_READ[stage],
  turnsOf: ({ turns }) => turns,
  roundsToAllow: livesAtTable,
});
