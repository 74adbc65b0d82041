import type { Card, Formatter } from "../../../cards/card.ts";
import { dotted, medal, placed } from "../../../cards/layout.ts";
import { lastDice } from "../../../engine/rules.ts";
import type { Catalogue } from "../../../text/catalogue.ts";
import { transcriptText } from "../../../text/en/transcript.ts";
import { at } from "../../../util/lists.ts";
import type { RoundsView } from "../../variant.ts";
import { type MexicoRound, type MexicoStakes, seatsWithChips } from "../pot.ts";
import { finishes } from "../stats.ts";
import { transcribeOutcome, transcribeTurns } from "../transcribe.ts";
import { roundCard } from "../view.ts";
import { heatCard, thrownDice } from "./heat-card.ts";
import { riskInFinal, riskInHeat } from "./risk.ts";
import { FINALISTS, isHeat, PARTY_STAKES, type PartyRound, type PartyState } from "./rules.ts";

export function roundTitle(state: PartyState, { table, party: text }: Catalogue): string {
  return dotted(table.round(state.round), isHeat(state) ? text.heatOf(state.throwers.length) : text.final);
}

export function firstThrow(state: PartyState, seat: number, format: Formatter): string[] {
  const turn = state.firstThrows.find((one) => one.seat === seat);
  if (!turn) return [];
  const text = format.text.party;
  const { length } = state.throwers;
  return [
    `## ${format.dice(lastDice(turn))} ${turn.score}`,
    isHeat(state)
      ? text.riskOut(riskInHeat(turn.score, length))
      : text.riskLife(riskInFinal(turn.score, length)),
  ];
}

function partyStandings(rounds: readonly MexicoRound[], _stakes: MexicoStakes, format: Formatter): string[] {
  const lasted = finishes(rounds);
  const finalists = placed(lasted).slice(0, FINALISTS);
  return [
    format.text.party.championOf(lasted.length),
    "",
    ...finalists.map(({ seat, place }) =>
      dotted(
        `${medal(place)} ${format.label(seat)}`,
        place > 0 && format.text.mexico.outInRound(at(lasted, seat) + 1),
      ),
    ),
  ];
}

export function ownThrows(rounds: readonly MexicoRound[], seat: number, format: Formatter): string[] {
  const { table, party: text } = format.text;
  return rounds.flatMap(({ number, turns, tallies, payment }) => {
    const turn = turns.find((one) => one.seat === seat);
    if (!turn) return [];
    const fate = at(tallies, seat) === 0 ? text.youAreOut : payment?.seat === seat && text.youLostALife;
    return [dotted(table.round(number), thrownDice(turn, format), fate)];
  });
}

function finalCard(round: PartyRound, format: Formatter): Card {
  const text = format.text.party;
  return roundCard(round, format, {
    stage: text.final,
    holding: (chips) => text.lives(chips / PARTY_STAKES.bet),
    pays: text.losesLife,
    beforeOutcome: round.turns
      .filter(({ throws }) => throws.length > 1)
      .map(({ seat, throws }) => text.gaveUp(format.name(seat), format.dice(at(throws, 0).dice))),
  });
}

function transcribe(round: PartyRound, names: readonly string[]): string[] {
  const throws = transcribeTurns(round.turns, names);
  if (round.stage === "final") return [...throws, ...transcribeOutcome(round, names)];
  const out = round.out.map((seat) => transcriptText.out(at(names, seat)));
  return [...throws, ...out, transcriptText.left(seatsWithChips(round.tallies).length)];
}

export const partyView: RoundsView<MexicoStakes, PartyRound> = {
  roundCard: (round, _stakes, format) =>
    round.stage === "heat" ? heatCard(round, round.out, format) : finalCard(round, format),
  standings: partyStandings,
  transcribe,
};
