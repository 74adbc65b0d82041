import type { Game, Script } from "../game.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { playOut } from "../transcript.ts";
import { board } from "./board.ts";
import { classic } from "./classic.ts";
import { help } from "./help.ts";
import { finishes, type MexicoRound, type MexicoStakes, turnsOf } from "./pot.ts";
import { pub, type PubState } from "./pub.ts";
import { canPlay, handName } from "./scoring.ts";
import { INSUFFICIENT_FUNDS, readStakes, typedStakes, usage } from "./stakes.ts";
import { roundCard, scoringLine, stakesLine, standings, transcribe } from "./wording.ts";

export { canPlay, diceRoll, getScore, getWinner, playOneRound } from "./scoring.ts";

export function playMexico(stakes: MexicoStakes, script: Script): string | Refusal {
  return canPlay(stakes.buyIn, stakes.bet) ? playOut(mexico, stakes, script) : refuse(INSUFFICIENT_FUNDS);
}

export const mexico: Game<MexicoStakes, MexicoRound, PubState> = {
  name: "mexico",
  title: "Mexico",
  fewestSeats: 2,
  labels: [["buyin"], ["bet"]],
  usage,
  help,
  rules: { classic, live: pub },
  board,
  readStakes,
  typedStakes,
  play: playMexico,
  stakesLine,
  scoringLine,
  roundCard,
  standings,
  finishes,
  turnsOf,
  bestHands: ["Mexico", "double"],
  handName,
  transcribe,
};
