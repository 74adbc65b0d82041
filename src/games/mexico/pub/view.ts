import type { Formatter } from "../../../cards/card.ts";
import { en } from "../../../text/en/index.ts";
import { transcriptText } from "../../../text/en/transcript.ts";
import { at } from "../../../util/lists.ts";
import type { RoundsView } from "../../variant.ts";
import type { MexicoStakes } from "../pot.ts";
import { transcribePayment, transcribeTurns, transcribeWinners } from "../transcribe.ts";
import { leadOffWinner } from "../turn-by-turn.ts";
import { roundCard, standings, throwLine } from "../view.ts";
import type { PubRound } from "./rules.ts";

/** Only the throw that settled it: the transcript has any before. */
function tieBreakLines({ tieBreaks }: PubRound, format: Formatter): string[] {
  const last = tieBreaks.at(-1) ?? [];
  return last.length > 0
    ? [format.text.mexico.tiedForLowest, ...last.map((turn) => throwLine(turn, format)), ""]
    : [];
}

function transcribe(round: PubRound, names: readonly string[]): string[] {
  const { leadOff, doubled, turns, tieBreaks } = round;
  return [
    ...(leadOff ?? []).flat().map(({ seat, score }) => transcriptText.rolledForLead(at(names, seat), score)),
    ...(leadOff ? [transcriptText.leads(at(names, leadOffWinner(leadOff).seat))] : []),
    ...transcribeTurns(turns, names),
    ...(doubled ? [transcriptText.doubled] : []),
    ...tieBreaks.flatMap((tied) => [en.mexico.tie, ...transcribeTurns(tied, names)]),
    ...transcribeWinners(round, names),
    ...transcribePayment(round, names),
  ];
}

export const pubView: RoundsView<MexicoStakes, PubRound> = {
  roundCard: (round, _stakes, format) =>
    roundCard(round, format, {
      beforeOutcome: tieBreakLines(round, format),
      pays: round.doubled ? format.text.mexico.paysDouble : format.text.mexico.pays,
    }),
  standings,
  transcribe,
};
