import type { Formatter } from "../../../cards/card.ts";
import { dotted } from "../../../cards/layout.ts";
import { lastDice } from "../../../engine/rules.ts";
import type { Catalogue } from "../../../text/catalogue.ts";
import { at } from "../../../util/lists.ts";
import { STAND } from "../../throw-or-stand.ts";
import type { Board } from "../../variant.ts";
import { knockedOut } from "../pot.ts";
import { getLowest, MEXICO, strength } from "../scoring.ts";
import { throwLine } from "../view.ts";
import { leadOffWinner, positionOf, type PubRound, type PubState, throwsLeft } from "./rules.ts";
import { advise, openingRisk } from "./strategy.ts";

function paymentLines(round: PubRound, format: Formatter): string[] {
  const { payment, turns, tieBreaks } = round;
  const deciding = tieBreaks.at(-1) ?? turns;
  const lost = deciding.find(({ seat }) => seat === payment.seat);
  if (!lost) return [];
  const text = format.text.mexico;
  const paid = knockedOut(round) === undefined ? text.paid : text.paidAndOut;
  const others = deciding.filter((turn) => turn !== lost).map(({ score }) => score);
  const why = tieBreaks.length > 0 ? text.lostTieBreak(lost.score, others) : text.lostWith(lost.score);
  return [`-# ${dotted(paid(format.name(payment.seat), payment.chips), why)}`];
}

/** A seat that has yet to throw shows its score of the round before, since several house turns can pass at once. */
function seatLines({ order, turns, tallies }: PubState, format: Formatter, lastRound?: PubRound): string[] {
  const text = format.text.mexico;
  return order.map((seat, place) => {
    const chips = text.chips(at(tallies, seat));
    const turn = turns[place];
    if (turn) return dotted(throwLine(turn, format), chips);
    const before = lastRound?.turns.find((one) => one.seat === seat);
    const mark = place === turns.length ? "👉" : "▫️";
    return dotted(`${mark} ${format.label(seat)}`, chips, before && text.had(before.score));
  });
}

function roundSoFar(state: PubState, format: Formatter, lastRound?: PubRound): string[] {
  const { turns, doubled, bet, pot, leadOff } = state;
  const text = format.text.mexico;
  const leader = leadOff && leadOffWinner(leadOff);
  const lines = [
    ...(leader ? [text.leadsOff(format.name(leader.seat), leader.score)] : []),
    ...(lastRound ? paymentLines(lastRound, format) : []),
    ...seatLines(state, format, lastRound),
  ];
  // Until this round has a turn to show, the last one of the round before takes the bet's line.
  const previous = turns.length === 0 ? lastRound?.turns.at(-1) : undefined;
  if (previous) return [text.lastTurn(throwLine(previous, format)), ...lines];
  return [...lines, doubled ? text.betDoubled(2 * bet) : text.betAndPot(bet, pot)];
}

/** Says when the throw is good enough, since 11 does not look better than 65. */
function goalAgainst(lowest: number, score: number | undefined): keyof Catalogue["mexico"]["goals"] {
  if (score === lowest) return "level";
  if (score !== undefined && strength(score) > strength(lowest)) return "beaten";
  return lowest === MEXICO ? "match" : "beat";
}

function turnLines(state: PubState, _held: number, format: Formatter): string[] {
  const { turn, turns, limit } = state;
  const { goals, youLead } = format.text.mexico;
  const { lowest, sharing, after } = positionOf(state);
  return [
    ...(turn ? [`## ${format.dice(lastDice(turn))} ${turn.score}`] : []),
    ...(sharing > 0
      ? [goals[goalAgainst(lowest, turn?.score)](lowest, getLowest(turns).map(format.name))]
      : []),
    ...(limit === undefined && after > 0 ? [youLead] : []),
  ];
}

function hint(state: PubState, { mexico: text }: Catalogue): string {
  const { turn } = state;
  const position = positionOf(state);
  if (!turn) return text.hintFirstThrow(openingRisk(position));
  const { move, standing, throwing } = advise(position, turn.score, turn.throws.length);
  return (move === STAND ? text.hintStand : text.hintThrow)(turn.score, standing, throwing);
}

export const board: Board<PubState, PubRound> = {
  roundSoFar,
  turn: turnLines,
  status: (state: PubState, text: Catalogue): string => text.board.throwsLeft(throwsLeft(state)),
  hint,
};
