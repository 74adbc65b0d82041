import { lastDice, type Round, type Turn } from "../../engine/rules.ts";
import { type Refusal, refuse, withExample } from "../../text/refusal.ts";
import { at } from "../../util.ts";
import type { Amounts, Game, GameSetup, GameStats } from "../game.ts";
import { classic } from "./classic.ts";
import { holds } from "./holds.ts";
import { handOf, type RaceStakes } from "./race.ts";

const USUAL_TARGET = 200;
const LEAST_TARGET = 10;
const MOST_TARGET = 1000;

const usage: Refusal = withExample(refuse("targetRange", LEAST_TARGET, MOST_TARGET), "/fivedice 100");

const setup: GameSetup<RaceStakes> = {
  fewestSeats: 5,
  labels: ["target"],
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

const stats: GameStats = {
  finishes: (rounds: readonly Round[]): number[] => [...at(rounds, -1).tallies],
  bestHands: ["five of a kind", "full house", "four of a kind"],
  handOf: (turn: Turn): string => handOf(lastDice(turn)),
};

export const fiveDice: Game<RaceStakes> = {
  name: "fivedice",
  variants: [classic, holds],
  setup,
  view: {
    text: (text) => text.fiveDice,
    stakesLine: ({ target }, text) => text.fiveDice.stakes(target),
  },
  stats,
};
