import type { Game } from "../game.ts";
import { classic } from "./classic/index.ts";
import { party } from "./party/index.ts";
import type { MexicoStakes } from "./pot.ts";
import { mexen } from "./mexen/index.ts";
import { pub } from "./pub/index.ts";
import { setup } from "./setup.ts";
import { stats } from "./stats.ts";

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
