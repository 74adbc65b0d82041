import type { Card, Formatter } from "../../../cards/card.ts";
import { dotted, nameList } from "../../../cards/layout.ts";
import { lastDice, type Turn } from "../../../engine/rules.ts";
import { at, highest } from "../../../util/lists.ts";
import { type MexicoRound, seatsWithChips } from "../pot.ts";
import { getScore, MEXICO, strength } from "../scoring.ts";
import { FINALISTS, outOfHeat } from "./rules.ts";

/** Longer lists are cut or left out. Throw tells each person their own fate. */
const MOST_NAMES = 6;

function namesIfFew(seats: readonly number[], format: Formatter): string[] {
  const names = seats.map(format.name).toSorted((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
  return names.length <= MOST_NAMES ? [nameList(names)] : [];
}

/** The turn as it would have been without its second throw. */
function standing(turn: Turn): Turn {
  const first = at(turn.throws, 0);
  return { seat: turn.seat, throws: [first], score: getScore(at(first.dice, 0), at(first.dice, 1)) };
}

export function thrownDice({ throws, score }: Turn, format: Formatter): string {
  return `${throws.map(({ dice }) => format.dice(dice)).join(" → ")} **${score}**`;
}

/** Of the second throws that changed someone's fate, those that gave up the best score. */
function rethrowLines(turns: readonly Turn[], out: readonly number[], format: Formatter): string[] {
  const decisive = turns.filter(
    (turn, place) =>
      turn.throws.length > 1 &&
      outOfHeat(turns.with(place, standing(turn))).includes(turn.seat) !== out.includes(turn.seat),
  );
  const boldest = (wentOut: boolean, line: (name: string) => string): string[] =>
    highest(
      decisive.filter(({ seat }) => out.includes(seat) === wentOut),
      (turn) => strength(standing(turn).score),
    )
      .slice(0, 1)
      .map((turn) => `${thrownDice(turn, format)} ${line(format.name(turn.seat))}`);
  return [...boldest(false, format.text.party.saved), ...boldest(true, format.text.party.sank)];
}

function mexicoLines(turns: readonly Turn[], format: Formatter): string[] {
  const lucky = turns.filter(({ score }) => score === MEXICO).map(({ seat }) => format.name(seat));
  const line = format.text.party.mexicoFor(
    lucky.slice(0, MOST_NAMES),
    Math.max(0, lucky.length - MOST_NAMES),
  );
  return lucky.length > 0 ? [`${format.dice([2, 1])} ${line}`] : [];
}

export function heatCard(
  { number, turns, tallies }: MexicoRound,
  out: readonly number[],
  format: Formatter,
): Card {
  const text = format.text.party;
  const losers = turns.filter(({ seat }) => out.includes(seat));
  const onTheLine = highest(losers, ({ score }) => strength(score));
  const [line] = onTheLine;
  const outOn = onTheLine.length < losers.length ? text.outOn : text.outOnExactly;
  const left = seatsWithChips(tallies);
  const lines = [
    ...mexicoLines(turns, format),
    ...rethrowLines(turns, out, format),
    ...(line
      ? [outOn(out.length, `${format.dice(lastDice(line))} ${line.score}`), ...namesIfFew(out, format)]
      : [text.nobodyOut]),
    left.length > FINALISTS ? text.left(left.length) : text.finalists,
    ...namesIfFew(left, format),
  ];
  return {
    title: dotted(format.text.table.round(number), text.heatOf(turns.length)),
    lines,
    tone: line ? "out" : "quiet",
  };
}
