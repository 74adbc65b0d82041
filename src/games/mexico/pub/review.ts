import type { Move } from "../../../engine/rules.ts";
import { STAND } from "../../throw-or-stand.ts";
import type { Reviewer } from "../../variant.ts";
import { positionOf } from "../turn-by-turn.ts";
import type { PubState } from "./rules.ts";
import { advise, openingRisk, riskAfter } from "./strategy.ts";

function riskOfMove(state: PubState, move: Move): number {
  const { turn } = state;
  if (!turn) return openingRisk(positionOf(state));
  const { standing, throwing } = advise(positionOf(state), turn.score, turn.throws.length);
  return move === STAND ? standing : throwing;
}

export const review: Reviewer<PubState> = {
  aim: "notPaying",
  ofMove: (state, move) => 1 - riskOfMove(state, move),
  ofTurn: (state, { score, throws }) => 1 - riskAfter(positionOf(state), score, throws.length),
  describeMove: (move, _dice, { review: text }) => (move === STAND ? text.stand : text.throwAgain),
};
