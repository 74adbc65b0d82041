import type { Game, Script } from "../game.ts";
import { playOut } from "../transcript.ts";
import { classic } from "./classic.ts";
import { help } from "./help.ts";
import type { RaceRound, RaceStakes } from "./race.ts";
import { readStakes, typedStakes, usage } from "./stakes.ts";
import { finishes, roundCard, scoringLine, stakesLine, standings, transcribe } from "./wording.ts";

export const fiveDice: Game<RaceStakes, RaceRound> = {
  name: "fivedice",
  title: "Five Dice",
  fewestSeats: 5,
  labels: [["target", "to"]],
  usage,
  help,
  rules: { classic },
  readStakes,
  typedStakes,
  play: (stakes: RaceStakes, script: Script): string => playOut(fiveDice, stakes, script),
  stakesLine,
  scoringLine,
  roundCard,
  standings,
  finishes,
  transcribe,
};
