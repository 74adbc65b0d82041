import { type Card, dotted, type Formatter, medal, NO_MEDAL, placed, type Tone } from "../../cards.ts";
import type { Chips } from "../../engine/chips.ts";
import { lastDice, type Turn } from "../../engine/rules.ts";
import { en } from "../../text/en.ts";
import type { Catalogue } from "../../text/languages.ts";
import { transcriptText } from "../../text/transcript.ts";
import { at, sum } from "../../util.ts";
import {
  finishes,
  getLowest,
  isDouble,
  knockedOut,
  MEXICO,
  type MexicoRound,
  type MexicoStakes,
  seatsWithChips,
} from "./scoring.ts";

// The round card, the standings and the transcript that Mexico's variants share.

/** What a variant may add to a round's card, or word differently. */
interface RoundDetails {
  /** Follows the round's number in the title. */
  readonly stage?: string;
  readonly chances?: readonly number[];
  readonly holding?: (chips: Chips) => string;
  readonly beforeOutcome?: readonly string[];
  readonly pays?: (name: string, chips: Chips, pot: Chips) => string;
}

/** A double is marked, since 44 does not look better than 65. Mexen's 400 needs no mark. */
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
  const { headline, tone } = headlineOf(round, format.text.mexico);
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

/** Who lost and on what, and who threw a Mexico. `tieBreak` has the throws that decided, if others tied first. */
export function roundLine(round: MexicoRound, format: Formatter, tieBreak?: readonly Turn[]): string {
  const { turns, payment } = round;
  const text = format.text.mexico;
  const deciding = tieBreak ?? turns;
  const lowest = getLowest(deciding);
  const score = deciding.find(({ seat }) => seat === lowest[0])?.score ?? 0;
  const lost = knockedOut(round) === undefined ? text.lostOn : text.outOn;
  const lucky = turns.filter((turn) => turn.score === MEXICO).map(({ seat }) => format.name(seat));
  return dotted(
    payment ? lost(format.name(payment.seat), score) : text.tiedOn(lowest.map(format.name), score),
    tieBreak && `🔁 ${text.headlines.tieBreak}`,
    lucky.length > 0 && `🌶️ ${lucky.join(", ")}`,
  );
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

export function transcribeTurns(
  turns: readonly Turn[],
  names: readonly string[],
  writeThrow: typeof transcriptText.thrown = transcriptText.thrown,
): string[] {
  return turns.flatMap(({ seat, throws, score }) => [
    ...throws.flatMap((thrown) => writeThrow(at(names, seat), thrown)),
    transcriptText.score(at(names, seat), score),
  ]);
}

export function transcribeWinners({ best }: MexicoRound, names: readonly string[]): string[] {
  return best.length > 0 ? [en.mexico.winsRound(best.map((seat) => at(names, seat)))] : [];
}

export function transcribePayment(round: MexicoRound, names: readonly string[]): string[] {
  if (!round.payment) return [];
  const payer = at(names, round.payment.seat);
  const out = knockedOut(round) === undefined ? [] : [transcriptText.out(payer)];
  return [transcriptText.pays(payer, round.payment.chips), ...out];
}

/** The end of a round under classic rules. A game for two leaves out the payment, which is obvious. */
export function transcribeOutcome(round: MexicoRound, names: readonly string[]): string[] {
  if (!round.payment) return [en.mexico.tie];
  return [...transcribeWinners(round, names), ...(names.length > 2 ? transcribePayment(round, names) : [])];
}
