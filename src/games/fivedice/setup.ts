import { labelsFor } from "../../text/typed-words.ts";
import { type Refusal, refuse, withExample } from "../../text/refusal.ts";
import type { Amounts, GameSetup } from "../game.ts";
import type { RaceStakes } from "./race.ts";

const USUAL_TARGET = 200;
const LEAST_TARGET = 10;
const MOST_TARGET = 1000;

const usage: Refusal = withExample(refuse("targetRange", LEAST_TARGET, MOST_TARGET), "/fivedice 100");

export const setup: GameSetup<RaceStakes> = {
  fewestSeats: 5,
  labels: [labelsFor("target")],
  usage,

  read([hundredths]: Amounts): RaceStakes | Refusal {
    if (hundredths === undefined) return { target: USUAL_TARGET };
    if (hundredths === "too fine") return withExample(refuse("targetHasDecimals"), usage.example);
    const target = hundredths / 100;
    const nearest = Math.min(MOST_TARGET, Math.max(LEAST_TARGET, Math.round(target)));
    return target === nearest ? { target } : withExample(usage, `/fivedice ${nearest}`);
  },

  write: ({ target }: RaceStakes): string => String(target),
};
