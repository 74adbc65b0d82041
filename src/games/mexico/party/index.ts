import { defineVariant, type Variant } from "../../variant.ts";
import type { ClassicState } from "../classic/rules.ts";
import { livesAtTable, type MexicoStakes } from "../pot.ts";
import { PARTY_STAKES, type PartyRound, partyRules } from "./rules.ts";
import { ownThrows, partyView } from "./view.ts";

/** A heat stays long enough to find a name in it. */
const STEPS_TO_READ = { heat: 4, final: 2 } as const;

export const party: Variant = defineVariant<MexicoStakes, ClassicState, PartyRound>({
  kind: "party",
  help: (text) => text.party.help,
  rules: partyRules,
  stakes: PARTY_STAKES,
  view: partyView,
  ownThrows,
  stepsToRead: ({ stage }) => STEPS_TO_READ[stage],
  turnsOf: ({ turns }) => turns,
  roundsToAllow: livesAtTable,
});
