import { STAND } from "../../throw-or-stand.ts";
import type { Reviewer } from "../../variant.ts";
import type { TurnByTurn } from "../turn-by-turn.ts";
import { riskOfMove, riskOfTurn } from "./strategy.ts";
import { faceKept } from "./throws.ts";

export const review: Reviewer<TurnByTurn> = {
  aim: "notPaying",
  ofMove: (state, move) => 1 - riskOfMove(state, move),
  ofTurn: (state, turn) => 1 - riskOfTurn(state, turn),
  describeMove: (move, dice, text) => {
    const kept = faceKept(move, dice);
    if (kept) return text.review.keep([kept]);
    return move === STAND ? text.review.stand : text.mexen.throwBoth;
  },
};
