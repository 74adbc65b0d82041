import { at } from "../../engine/lists.ts";
import { heldBy, heldDice, lastDice, STAND } from "../../engine/rules.ts";
import type { Board, Look } from "../game.ts";
import { percent } from "../words.ts";
import { type HoldsState, throwsLeft } from "./holds.ts";
import { addScores } from "./race.ts";
import { HAND_SIZE, handOf } from "./scoring.ts";
import { advise, outlook } from "./strategy.ts";
import { handLine, raceLines } from "./wording.ts";

function roundSoFar({ turns, tallies, target }: HoldsState, look: Look): string[] {
  const hands = turns.map((turn) => handLine(turn, look));
  return [...hands, ...(hands.length > 0 ? [""] : []), ...raceLines(addScores(tallies, turns), target, look)];
}

function goal({ turns, tallies, target }: HoldsState, look: Look): string[] {
  const totals = addScores(tallies, turns);
  const mine = at(totals, turns.length);
  const rivals = totals.with(turns.length, -1);
  const best = Math.max(...rivals);
  const beat = `**${best}** (${look.name(rivals.indexOf(best))})`;
  if (best >= target) return [`🎯 **Last round!** Beat ${beat}: you need ${best - mine + 1}`];
  return [
    best > mine
      ? `🎯 Beat ${beat}: you are ${best - mine} behind`
      : `🎯 First to **${target}**: you have ${mine}`,
  ];
}

function hand({ turn }: HoldsState, held: number, look: Look): string[] {
  if (!turn) return [];
  const dice = lastDice(turn);
  return [
    `## ${look.dice(dice)}`,
    turn.score > 0 ? `Worth **${turn.score}**: ${handOf(dice)}` : "Worth **0** so far",
    held === 0
      ? "🔓 Tap a number below to hold that die"
      : `🔒 Holding ${look.dice(heldDice({ dice, held }))}`,
  ];
}

function hint(state: HoldsState): string {
  const { turn } = state;
  const dice = turn ? lastDice(turn) : [];
  const best = turn
    ? advise(dice, throwsLeft(state))
    : { ...outlook([], throwsLeft(state) - 1), move: undefined };
  if (best.move === STAND)
    return `Stand: a sure ${best.points} points is at least as good as any throw's average.`;
  const kept = heldDice({ dice, held: best.move ? heldBy(best.move) : 0 });
  const move = kept.length > 0 ? `Hold ${kept.join(" ")} and throw the rest` : "Throw all five";
  return `${move}: that scores ${percent(best.scoring)} of the time and averages ${best.points.toFixed(1)} points.`;
}

export const board: Board<HoldsState> = { holdable: HAND_SIZE, roundSoFar, goal, hand, hint };
