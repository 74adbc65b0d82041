import type { Game } from "../game.ts";
import { classic } from "./classic.ts";
import { mexen } from "./mexen.ts";
import { party } from "./party.ts";
import { pub } from "./pub.ts";
import { type MexicoStakes, stats } from "./scoring.ts";
import { setup } from "./stakes.ts";

export const mexico: Game<MexicoStakes> = {
  name: "mexico",
  variants: [classic, pub, mexen, party],
  setup,
  view: {
    text: (text) => text.mexico,
    stakesLine: ({ buyIn, bet }, text) => text.mexico.stakes(buyIn, bet),
  },
  stats,
};
