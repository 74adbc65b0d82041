import type { Formatter } from "../../cards/card.ts";
import { bar, placed } from "../../cards/layout.ts";
import { lastDice, type Turn } from "../../engine/rules.ts";
import { at } from "../../util/lists.ts";
import { handOf } from "./scoring.ts";

// The lines that rounds, the live board and the standings share.

export function handLine(turn: Turn, format: Formatter): string {
  const dice = lastDice(turn);
  const hand = handOf(dice);
  const start = `${format.dice(dice)} ${format.label(turn.seat)}`;
  return hand === "nothing"
    ? `${start} · 0`
    : `${start} **+${turn.score}** ${format.text.fiveDice.shortHands[hand]}`;
}

function paddedTotal(total: number, target: number): string {
  return String(total).padStart(String(target + 50).length);
}

export function raceBar(total: number, target: number): string {
  return `\`${bar(total / target)} ${paddedTotal(total, target)}\``;
}

/** `describe` gives what follows a seat's bar. */
export function raceLines(
  tallies: readonly number[],
  target: number,
  describe: (seat: number) => string,
): string[] {
  return placed(tallies).map(({ seat, place }) => {
    const total = at(tallies, seat);
    return `${raceBar(total, target)} ${describe(seat)}${place === 0 && total > 0 ? " 👑" : ""}`;
  });
}
