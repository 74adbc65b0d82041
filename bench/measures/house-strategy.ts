import { SEED_BYTES, seededDice, seededLuck } from "../../src/engine/dice.ts";
import { Match } from "../../src/engine/match.ts";
import { STAND, THROW } from "../../src/games/controls.ts";
import { gameNamed } from "../../src/games/list.ts";
import { ANNOUNCE, GIVE_UP, LIFT, type Seen } from "../../src/games/mexico/mia-house.ts";
import { NOTHING, TOP } from "../../src/games/mexico/mia-solver.ts";
import { type MiaState, miaRules, rankOf, seenBySeatToPlay } from "../../src/games/mexico/mia.ts";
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
    if (!match.advance(seat === house ? match.choice.best(0) : byRule)) throw new Error("A move was illegal");
  }
  return match.state.winners.includes(house);
}

/** Players of Mia, by the announcements that they lift. Each tells the truth, or if it must, the smallest lie. */
const MIA_PLAYERS: Readonly<Record<string, (toBeat: number) => boolean>> = {
  "never lie": (toBeat) => toBeat >= rankOf(11),
  "always lift": () => true,
  "lift above 54": (toBeat) => toBeat > rankOf(54),
};
const MIA_GAMES = 4000;
const MIA_SEATS = [3, 4, 10];

function simpleMove({ toBeat, own }: Seen, lifts: (toBeat: number) => boolean): string {
  if (own !== undefined) return ANNOUNCE.charAt(Math.max(own, toBeat + 1));
  if (toBeat !== NOTHING && lifts(toBeat)) return LIFT;
  return toBeat === TOP ? GIVE_UP : THROW;
}

/** How often one house player wins among the others, as a multiple of an even share, and the margin of that. */
function miaShare(seats: number, lifts: (toBeat: number) => boolean): { share: number; margin: number } {
  const wins = times(MIA_GAMES, (number) => {
    const seed = number.toString(16).padStart(2 * SEED_BYTES, "0");
    const match = new Match(miaRules, { buyIn: 3, bet: 1 }, seats, seededDice(seed), seededLuck(seed));
    const house = number % seats;
    while (match.choice) {
      if (match.choice.seat === house) match.houseMoves();
      else if (!match.advance(simpleMove(seenBySeatToPlay(match.state as MiaState), lifts)))
        throw new Error("A move was illegal");
    }
    return match.state.winners.includes(house);
  });
  const rate = wins.filter(Boolean).length / MIA_GAMES;
  return { share: seats * rate, margin: seats * Z_95 * Math.sqrt((rate * (1 - rate)) / MIA_GAMES) };
}

function miaRow(): Row {
  const against = Object.entries(MIA_PLAYERS).map(([name, lifts]) => ({
    name,
    tables: MIA_SEATS.map((seats) => miaShare(seats, lifts)),
  }));
  return {
    measure: `The house's wins at Mia, as a multiple of an even share, with ${MIA_SEATS.join(", ")} seats`,
    target: "over 1",
    result: against
      .map(({ name, tables }) => `${name}: ${tables.map(({ share }) => formatNumber(share, 2)).join(", ")}`)
      .join("; "),
    met: against.every(({ tables }) => tables.every(({ share, margin }) => share - margin > 1)),
  };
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
    miaRow(),
  ];
}
