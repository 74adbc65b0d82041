import type { Catalogue } from "../../../text/catalogue.ts";
import { STAND } from "../../throw-or-stand.ts";
import type { Board } from "../../variant.ts";
import { roundSoFar, turnLines } from "../live-board.ts";
import { positionOf } from "../turn-by-turn.ts";
import { type PubRound, type PubState, throwsLeft } from "./rules.ts";
import { advise, openingRisk } from "./strategy.ts";

function stakeLine({ doubled, bet, pot }: PubState, { mexico: text }: Catalogue): string {
  return doubled ? text.betDoubled(2 * bet) : text.betAndPot(bet, pot);
}

function hint(state: PubState, { mexico: text }: Catalogue): string {
  const { turn } = state;
  const position = positionOf(state);
  if (!turn) return text.hintFirstThrow(openingRisk(position));
  const { move, standing, throwing } = advise(position, turn.score, turn.throws.length);
  return (move === STAND ? text.hintStand : text.hintThrow)(turn.score, standing, throwing);
}

export const board: Board<PubState, PubRound> = {
  roundSoFar: (state, format, lastRound) =>
    roundSoFar(state, stakeLine(state, format.text), format, lastRound),
  turn: turnLines,
  status: (state: PubState, text: Catalogue): string => text.board.throwsLeft(throwsLeft(state)),
  hint,
};
