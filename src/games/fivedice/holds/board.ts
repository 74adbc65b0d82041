import type { Formatter } from "../../../cards/card.ts";
import { heldDice, lastDice, type Round } from "../../../engine/rules.ts";
import type { Catalogue } from "../../../text/catalogue.ts";
import { at } from "../../../util/lists.ts";
import { STAND } from "../../throw-or-stand.ts";
import type { Board } from "../../variant.ts";
import { handLine, raceLines } from "../lines.ts";
import { heldBy } from "../moves.ts";
import { addScores, type RaceRound } from "../race.ts";
import { handOf } from "../scoring.ts";
import { bestMove, type HoldsState, throwsLeft } from "./rules.ts";

function roundSoFar({ turns, tallies, target }: HoldsState, format: Formatter, lastRound?: Round): string[] {
  const played = [...(lastRound?.turns ?? []), ...turns];
  const previous = played.at(-1);
  const describe = (seat: number): string => {
    const score = played.findLast((turn) => turn.seat === seat)?.score;
    return `${seat === turns.length ? "👉 " : ""}${format.label(seat)}${score ? ` *+${score}*` : ""}`;
  };
  return [
    ...raceLines(addScores(tallies, turns), target, describe),
    ...(previous ? [format.text.fiveDice.lastTurn, handLine(previous, format)] : []),
  ];
}

function goalLine({ turns, tallies, target }: HoldsState, format: Formatter): string {
  const text = format.text.fiveDice;
  const totals = addScores(tallies, turns);
  const mine = at(totals, turns.length);
  const rivals = totals.with(turns.length, -1);
  const best = Math.max(...rivals);
  const leader = format.name(rivals.indexOf(best));
  if (best >= target) return text.lastRound(best, leader, best - mine + 1);
  return best > mine ? text.behind(target, leader, best - mine) : text.firstTo(target, mine);
}

function handLines({ turn }: HoldsState, held: number, format: Formatter): string[] {
  if (!turn) return [];
  const text = format.text.fiveDice;
  const dice = lastDice(turn);
  return [
    `## ${format.dice(dice)}`,
    turn.score > 0 ? text.worth(turn.score, text.hands[handOf(dice)]) : text.worthNothing,
    held === 0 ? text.howToHold : text.holding(format.dice(heldDice({ dice, held }))),
  ];
}

function hint(state: HoldsState, { fiveDice: text }: Catalogue): string {
  const dice = state.turn ? lastDice(state.turn) : [];
  const { move, points, chance } = bestMove(state);
  if (move === STAND) return text.hintStand(points, chance);
  return text.hintThrow(heldDice({ dice, held: heldBy(move) }), points, chance);
}

export const board: Board<HoldsState, RaceRound> = {
  roundSoFar,
  turn: (state: HoldsState, held: number, format: Formatter): string[] => [
    ...handLines(state, held, format),
    goalLine(state, format),
  ],
  status: (state: HoldsState, text: Catalogue): string => text.board.throwsLeft(throwsLeft(state)),
  hint,
};
