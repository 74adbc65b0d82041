import type { Formatter } from "../../../cards/card.ts";
import { lastDice, type Move, type Turn } from "../../../engine/rules.ts";
import type { Catalogue } from "../../../text/catalogue.ts";
import type { Board } from "../../variant.ts";
import { roundSoFar, turnLines } from "../live-board.ts";
import { MOST_THROWS } from "../solver.ts";
import type { PlayedRound, TurnByTurn } from "../turn-by-turn.ts";
import { mexicoShouts } from "../view.ts";
import { review } from "./review.ts";
import { betsAtStake } from "./rules.ts";
import { bestMove, movesIn, riskOfMove } from "./strategy.ts";
import { throwsUsed } from "./throws.ts";
import { thrownAgainLines } from "./view.ts";

function stakeLine({ turns, bet, pot }: TurnByTurn, text: Catalogue): string {
  const bets = betsAtStake(turns);
  return bets > 1 ? text.mexen.raised(bets * bet) : text.mexico.betAndPot(bet, pot);
}

function remarksOn(turns: readonly Turn[], format: Formatter): string[] {
  return [...mexicoShouts(turns, format), ...thrownAgainLines(turns, format)];
}

function hint(state: TurnByTurn, text: Catalogue): string {
  const { turn } = state;
  const best = bestMove(state);
  if (!turn) return text.mexico.hintFirstThrow(riskOfMove(state, best));
  const describe = (move: Move): string => review.describeMove(move, lastDice(turn), text);
  // Keeping either die of a double is the same move.
  const others = new Set(
    movesIn(state)
      .filter((move) => describe(move) !== describe(best))
      .map((move) => text.mexen.otherMove(describe(move), riskOfMove(state, move))),
  );
  return text.mexen.hint(describe(best), riskOfMove(state, best), [...others]);
}

export const board: Board<TurnByTurn, PlayedRound> = {
  roundSoFar: (state, format, lastRound) =>
    roundSoFar(state, stakeLine(state, format.text), format, lastRound, remarksOn),
  turn: turnLines,
  status: ({ turn, limit = MOST_THROWS }, text) => text.board.throwsLeft(limit - throwsUsed(turn)),
  hint,
};
