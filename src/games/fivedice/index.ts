import { lastDice, type Turn } from "../../engine/rules.ts";
import type { Game, Script } from "../game.ts";
import type { Refusal } from "../refusal.ts";
import { playOut } from "../transcript.ts";
import { board } from "./board.ts";
import { classic } from "./classic.ts";
import { help } from "./help.ts";
import { holds, type HoldsState } from "./holds.ts";
import type { RaceRound, RaceStakes } from "./race.ts";
import { handOf } from "./scoring.ts";
import { readStakes, typedStakes, usage } from "./stakes.ts";
import { finishes, roundCard, scoringLine, stakesLine, standings, transcribe } from "./wording.ts";

export const fiveDice: Game<RaceStakes, RaceRound, HoldsState> = {
  name: "fivedice",
  title: "Five Dice",
  fewestSeats: 5,
  labels: [["target", "to"]],
  usage,
  help,
  rules: { classic, live: holds },
  board,
  readStakes,
  typedStakes,
  play: (stakes: RaceStakes, script: Script): string | Refusal => playOut(fiveDice, stakes, script),
  stakesLine,
  scoringLine,
  roundCard,
  standings,
  finishes,
  turnsOf: ({ turns }: RaceRound): readonly Turn[] => turns,
  bestHands: ["five of a kind", "full house", "four of a kind"],
  handName: (turn: Turn): string => handOf(lastDice(turn)),
  transcribe,
};
