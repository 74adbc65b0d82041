import type { Formatter } from "../../cards/card.ts";
import { en } from "../../text/en/index.ts";
import { transcriptText } from "../../text/en/transcript.ts";
import { at } from "../../util/lists.ts";
import { transcribePayment, transcribeTurns, transcribeWinners } from "./transcribe.ts";
import { leadOffWinner, type PlayedRound } from "./turn-by-turn.ts";
import { mexicoShouts, throwLine } from "./view.ts";

// A finished round that was played one turn at a time: its card and its transcript.

/** Only the throw that settled it: the transcript has any before. */
export function tieBreakLines({ tieBreaks }: PlayedRound, format: Formatter): string[] {
  const last = tieBreaks.at(-1) ?? [];
  return last.length > 0
    ? [
        format.text.mexico.tiedForLowest,
        ...last.map((turn) => throwLine(turn, format)),
        ...mexicoShouts(tieBreaks.flat(), format),
        "",
      ]
    : [];
}

/** `stakeLines` say why the round cost more than the bet. */
export function transcribeRound(
  round: PlayedRound,
  names: readonly string[],
  stakeLines: readonly string[],
  writeTurns: typeof transcribeTurns = transcribeTurns,
): string[] {
  const { leadOff, turns, tieBreaks } = round;
  return [
    ...(leadOff ?? []).flat().map(({ seat, score }) => transcriptText.rolledForLead(at(names, seat), score)),
    ...(leadOff ? [transcriptText.leads(at(names, leadOffWinner(leadOff).seat))] : []),
    ...writeTurns(turns, names),
    ...stakeLines,
    ...tieBreaks.flatMap((tied) => [en.mexico.tie, ...writeTurns(tied, names)]),
    ...transcribeWinners(round, names),
    ...transcribePayment(round, names),
  ];
}
