import type { Card, Formatter, Tone } from "../../cards/card.ts";
import { dotted, medal, NO_MEDAL, placed } from "../../cards/layout.ts";
import type { Chips } from "../../engine/chips.ts";
import { lastDice, type Turn } from "../../engine/rules.ts";
import type { Catalogue } from "../../text/catalogue.ts";
import { at, sum } from "../../util/lists.ts";
import { knockedOut, type MexicoRound, type MexicoStakes, seatsWithChips } from "./pot.ts";
import { getLowest, isDouble, MEXICO } from "./scoring.ts";
import { finishes } from "./stats.ts";

// The round card and the standings that Mexico's variants share.

/** What a variant may add to a round's card, or word differently. */
export interface RoundDetails {
  /** Follows the round's number in the title. */
  readonly stage?: string;
  readonly chances?: readonly number[];
  readonly holding?: (chips: Chips) => string;
  readonly beforeOutcome?: readonly string[];
  readonly pays?: (name: string, chips: Chips, pot: Chips) => string;
}

/** A double is marked, since 44 does not look better than 65. Mexen's 400 does. */
export function scoreText(score: number, { mexico }: Catalogue): string {
  return isDouble(score) && score < 100 ? `**${score}** *${mexico.hands.double}*` : `**${score}**`;
}

export function throwLine(turn: Turn, format: Formatter): string {
  return `${format.dice(lastDice(turn))} ${scoreText(turn.score, format.text)} ${format.label(turn.seat)}`;
}

/** A shout for those of these turns that made a Mexico, if any did. */
export function mexicoShouts(turns: readonly Turn[], format: Formatter): string[] {
  const lucky = new Set(turns.filter(({ score }) => score === MEXICO).map(({ seat }) => format.name(seat)));
  return lucky.size > 0 ? [format.text.mexico.mexicoFor([...lucky])] : [];
}

function outcomeLines(
  round: MexicoRound,
  format: Formatter,
  { pays = format.text.mexico.pays }: RoundDetails,
): string[] {
  const { best, payment, turns, tallies, pot } = round;
  const text = format.text.mexico;
  if (!payment) {
    const tied = getLowest(turns).map(format.name);
    const everyone = tied.length === seatsWithChips(tallies).length;
    return [`🔁 **${text.tie}**`, ...(everyone ? [] : [text.onlyTheyThrow(tied)])];
  }
  const payer = format.name(payment.seat);
  return [
    ...(best.length > 0 ? [`👑 **${text.winsRound(best.map(format.name))}**`] : []),
    pays(payer, payment.chips, pot),
    ...(knockedOut(round) === undefined ? [] : [text.isOut(payer)]),
  ];
}

function headlineOf(
  round: MexicoRound,
  { headlines }: Catalogue["mexico"],
): { headline?: string; tone: Tone } {
  if (round.turns.some(({ score }) => score === MEXICO)) return { headline: headlines.mexico, tone: "lucky" };
  if (knockedOut(round) !== undefined) return { headline: headlines.knockout, tone: "out" };
  if (!round.payment) return { headline: headlines.tie, tone: "quiet" };
  return { headline: round.best.length === 0 ? headlines.tieBreak : undefined, tone: "plain" };
}

/** Where chances are shown, the seats that sat out a tie-break get a line too. */
function seatLines(
  { turns, tallies }: MexicoRound,
  format: Formatter,
  { chances, holding = format.text.mexico.chips }: RoundDetails,
): string[] {
  const { table } = format.text;
  const line = (seat: number, start: string): string =>
    dotted(start, holding(at(tallies, seat)), chances && table.chance(at(chances, seat)));
  const waiting = chances
    ? seatsWithChips(tallies).filter((seat) => turns.every((turn) => turn.seat !== seat))
    : [];
  return [
    ...turns.map((turn) => line(turn.seat, throwLine(turn, format))),
    ...waiting.map((seat) => line(seat, `${NO_MEDAL} ${format.label(seat)}`)),
  ];
}

export function roundCard(round: MexicoRound, format: Formatter, details: RoundDetails): Card {
  const text = format.text.mexico;

  const { headline, tone } = headlineOf(round, text);
  const lines = [
    ...mexicoShouts(round.turns, format),
    ...seatLines(round, format, details),
    "",
    ...(details.beforeOutcome ?? []),
    ...outcomeLines(round, format, details),
  ];
  return {
    title: dotted(format.text.table.round(round.number), details.stage, headline),
    lines,
    tone,
  };
}

export function standings(
  rounds: readonly MexicoRound[],
  _stakes: MexicoStakes,
  format: Formatter,
): string[] {
  const text = format.text.mexico;
  const { pot, tallies } = at(rounds, -1);
  const lasted = finishes(rounds);
  const fate = (seat: number): string =>
    at(tallies, seat) > 0 ? `**${text.chips(pot + sum(tallies))}**` : text.outInRound(at(lasted, seat) + 1);
  return [
    text.takesPot(sum(tallies), pot, rounds.length),
    "",
    ...placed(lasted).map(({ seat, place }) => `${medal(place)} ${format.label(seat)} · ${fate(seat)}`),
  ];
}
