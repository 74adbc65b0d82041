import { SEED_BYTES, seededDice } from "../../src/engine/dice.ts";
import { Match } from "../../src/engine/match.ts";
import { STAND, THROW } from "../../src/games/controls.ts";
import { gameNamed } from "../../src/games/list.ts";
import { readSetup } from "../../src/setup/parse.ts";
import { variantOf } from "../../src/setup/setup.ts";
import { isRefusal } from "../../src/text/refusal.ts";
import { exactDuel } from "../harness/exact-race.ts";
import { formatNumber, times } from "../harness/numbers.ts";
import { isGoodEnough } from "../harness/player-strategy.ts";
import type { Row } from "../measure.ts";

const DUELS = 100_000;
const Z_95 = 1.96;

/** Whether the house wins this seed's game against someone who throws until 61 or better. */
function winsAtMexico(seed: number): boolean {
  const game = gameNamed("mexico");
  const order = readSetup(game, { text: "15 5 live" }, { seats: 2 });
  if (order === "help" || isRefusal(order)) throw new Error("The duel's setup was refused");
  const dice = seededDice(seed.toString(16).padStart(2 * SEED_BYTES, "0"));
  const match = new Match(variantOf(order.setup).rules, order.setup.stakes, 2, dice);
  const house = seed % 2;
  while (match.choice) {
    const { seat, dice: hand } = match.choice;
    const byRule = hand.length > 0 && isGoodEnough(hand) ? STAND : THROW;
    if (!match.advance(seat === house ? match.choice.best() : byRule)) throw new Error("A move was illegal");
  }
  return match.state.winners.includes(house);
}

export async function strategy(): Promise<Row[]> {
  const mexico = times(DUELS, winsAtMexico).filter(Boolean).length / DUELS;
  const margin = Z_95 * Math.sqrt((mexico * (1 - mexico)) / DUELS);
  const fiveDice = exactDuel(50);
  return [
    {
      measure: 'The house against "until 61", `/mexico 15 5`',
      target: "wins over 50%",
      result: `${formatNumber(100 * mexico, 1)}% ± ${formatNumber(100 * margin, 1)}`,
      met: mexico - margin > 0.5,
    },
    {
      measure: "The house against play for points, `/fivedice 50`",
      target: "wins over 50%",
      result: `${formatNumber(100 * fiveDice, 3)}%, exactly`,
      met: fiveDice > 0.5,
    },
  ];
}
