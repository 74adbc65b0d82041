import type { Formatter } from "../../../cards/card.ts";
import { heldDice, type Throw, type Turn } from "../../../engine/rules.ts";
import { transcriptText } from "../../../text/en/transcript.ts";
import { at } from "../../../util/lists.ts";
import type { RoundsView } from "../../variant.ts";
import { tieBreakLines, transcribeRound } from "../live-view.ts";
import type { MexicoStakes } from "../pot.ts";
import type { PlayedRound } from "../turn-by-turn.ts";
import { roundCard, standings } from "../view.ts";
import { betsAtStake } from "./rules.ts";
import { counts } from "./throws.ts";

/** Names those who threw a 31 in these turns, if any did. */
export function thrownAgainLines(turns: readonly Turn[], format: Formatter): string[] {
  const names = new Set(
    turns.filter(({ throws }) => !throws.every(counts)).map(({ seat }) => format.name(seat)),
  );
  return names.size > 0 ? [format.text.mexen.thrownAgain([...names])] : [];
}

function transcribeThrow(name: string, thrown: Throw): string[] {
  return [
    ...(thrown.held ? [transcriptText.held(name, heldDice(thrown))] : []),
    transcriptText.rolled(name, thrown.dice),
    ...(counts(thrown) ? [] : [transcriptText.doesNotCount]),
  ];
}

function transcribeThrows(turns: readonly Turn[], names: readonly string[]): string[] {
  return turns.flatMap(({ seat, throws, score }) => [
    ...throws.flatMap((thrown) => transcribeThrow(at(names, seat), thrown)),
    transcriptText.score(at(names, seat), score),
  ]);
}

export const mexenView: RoundsView<MexicoStakes, PlayedRound> = {
  roundCard: (round, { bet }, format) =>
    roundCard(round, format, {
      beforeOutcome: [
        ...tieBreakLines(round, format),
        ...thrownAgainLines([round.turns, ...round.tieBreaks].flat(), format),
      ],
      pays: round.payment.chips > bet ? format.text.mexen.paysRaised : format.text.mexico.pays,
    }),
  standings,
  transcribe: (round, names) => {
    const bets = betsAtStake(round.turns);
    return transcribeRound(round, names, bets > 1 ? [transcriptText.raised(bets)] : [], transcribeThrows);
  },
};
