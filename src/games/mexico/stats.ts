import type { Round, Turn } from "../../engine/rules.ts";
import { at } from "../../util/lists.ts";
import type { GameStats } from "../game.ts";
import { isDouble, MEXICO } from "./scoring.ts";

/** A seat finishes by how many rounds it ended with chips. */
export function finishes(rounds: readonly Round[]): number[] {
  return at(rounds, 0).tallies.map((_, seat) => rounds.filter(({ tallies }) => at(tallies, seat) > 0).length);
}

export const stats: GameStats = {
  finishes,
  bestHands: ["Mexico", "double"],
  handOf({ score }: Turn): string | undefined {
    if (score === MEXICO) return "Mexico";
    return isDouble(score) ? "double" : undefined;
  },
};
