import { transcriptText } from "../../../text/en/transcript.ts";
import type { RoundsView } from "../../variant.ts";
import { tieBreakLines, transcribeRound } from "../live-view.ts";
import type { MexicoStakes } from "../pot.ts";
import { roundCard, standings } from "../view.ts";
import type { PubRound } from "./rules.ts";

export const pubView: RoundsView<MexicoStakes, PubRound> = {
  roundCard: (round, _stakes, format) =>
    roundCard(round, format, {
      beforeOutcome: tieBreakLines(round, format),
      pays: round.doubled ? format.text.mexico.paysDouble : format.text.mexico.pays,
    }),
  standings,
  transcribe: (round, names) => transcribeRound(round, names, round.doubled ? [transcriptText.doubled] : []),
};
