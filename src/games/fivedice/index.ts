import type { Game } from "../game.ts";
import { classic } from "./classic/index.ts";
import { holds } from "./holds/index.ts";
import type { RaceStakes } from "./race.ts";
import { setup } from "./setup.ts";
import { stats } from "./stats.ts";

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
