import type { Card, Formatter } from "../../../cards/card.ts";
import { dotted, medal, nameList, placed } from "../../../cards/layout.ts";
import { lastDice } from "../../../engine/rules.ts";
import { transcriptText } from "../../../text/en/transcript.ts";
import { at, highest } from "../../../util/lists.ts";
import type { RoundsView } from "../../variant.ts";
import { type MexicoRound, type MexicoStakes, seatsWithChips } from "../pot.ts";
import { MEXICO, strength } from "../scoring.ts";
import { finishes } from "../stats.ts";
import { transcribeOutcome, transcribeTurns } from "../transcribe.ts";
import { roundCard } from "../view.ts";
import { FINALISTS, PARTY_STAKES, type PartyRound } from "./rules.ts";

/** Longer lists end in "and 5 more". A third of a hundred must fit, as everyone looks for their name among the out. */
const MOST_LUCKY_NAMES = 8;
const MOST_NAMES_LEFT = 12;

function alphabetical(names: readonly string[]): string[] {
  return names.toSorted((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
}

function heatCard({ number, turns, tallies }: MexicoRound, out: readonly number[], format: Formatter): Card {
  const text = format.text.party;
  const lucky = turns.filter(({ score }) => score === MEXICO).map(({ seat }) => format.name(seat));
  const losers = turns.filter(({ seat }) => out.includes(seat));
  const onTheLine = highest(losers, ({ score }) => strength(score));
  const [line] = onTheLine;
  const outOn = onTheLine.length < losers.length ? text.outOn : text.outOnExactly;
  const left = seatsWithChips(tallies);
  const lines = [
    ...(lucky.length > 0
      ? [text.mexicoFor(lucky.slice(0, MOST_LUCKY_NAMES), Math.max(0, lucky.length - MOST_LUCKY_NAMES))]
      : []),
    ...(line ? [outOn(line.score), nameList(alphabetical(out.map(format.name)))] : [text.nobodyOut]),
    left.length > FINALISTS ? text.left(left.length) : text.finalists,
    ...(left.length <= MOST_NAMES_LEFT ? [nameList(alphabetical(left.map(format.name)))] : []),
  ];
  return {
    title: dotted(format.text.table.round(number), text.heatOf(turns.length)),
    lines,
    tone: line ? "out" : "quiet",
  };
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
    return [dotted(table.round(number), `${format.dice(lastDice(turn))} **${turn.score}**`, fate)];
  });
}

function finalCard(round: PartyRound, format: Formatter): Card {
  const text = format.text.party;
  return roundCard(round, format, {
    stage: text.final,
    holding: (chips) => text.lives(chips / PARTY_STAKES.bet),
    pays: text.losesLife,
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
