import { lastDice, type Round, type Turn } from "../../engine/rules.ts";
import { at } from "../../util/lists.ts";
import type { GameStats } from "../game.ts";
import { handOf } from "./scoring.ts";

export const stats: GameStats = {
  finishes: (rounds: readonly Round[]): number[] => [...at(rounds, -1).tallies],
  bestHands: ["five of a kind", "full house", "four of a kind"],
  handOf: (turn: Turn): string => handOf(lastDice(turn)),
};
