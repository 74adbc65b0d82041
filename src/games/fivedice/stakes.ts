import type { Amount } from "../amounts.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { RaceStakes } from "./race.ts";

export const usage: Refusal = refuse("The target is one whole number from 10 to 1,000.", "/fivedice 100");

export function readStakes(amounts: readonly Amount[]): RaceStakes | Refusal {
  const [hundredths] = amounts;
  if (hundredths === undefined) return { target: 200 };
  const target = hundredths === "too fine" ? NaN : hundredths / 100;
  return Number.isInteger(target) && target >= 10 && target <= 1000 ? { target } : usage;
}

export function typedStakes({ target }: RaceStakes): string {
  return String(target);
}
