import type { Die } from "../../../engine/dice.ts";
import { THROW } from "../../throw-or-stand.ts";
import { type Advice, advise, outlook, planTurn, type TurnPlan } from "../strategy.ts";
import { chancesByScore, type Position } from "./score-worth.ts";

/** A turn's decisions share one plan. Keeping only the latest keeps memory bounded. */
let latest: { readonly key: string; readonly plan: TurnPlan } | undefined;

export function planToWin(position: Position): TurnPlan {
  const key = [position.target, position.seat, ...position.totals].join();
  if (latest?.key !== key) latest = { key, plan: planTurn(chancesByScore(position)) };
  return latest.plan;
}

/** The move with the best chance of winning. Before a turn's first throw there are no dice. */
export function adviseToWin(position: Position, dice: readonly Die[], throwsLeft: number): Advice {
  const plan = planToWin(position);
  return dice.length > 0
    ? advise(dice, throwsLeft, plan)
    : { ...outlook([], throwsLeft - 1, plan), move: THROW };
}
