import { type Chips, grouped, ONE_CHIP, showChips, typedChips } from "../../engine/chips.ts";
import type { Amount } from "../amounts.ts";
import type { Mode } from "../game.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { MexicoStakes } from "./pot.ts";
import { canPlay } from "./scoring.ts";

const EXAMPLE = "/mexico 10 5";
export const usage: Refusal = refuse(
  "Give a buy-in and a bet: two amounts, with a space between them.",
  EXAMPLE,
);
export const INSUFFICIENT_FUNDS = "Insufficient funds. The game cannot be played.";

const USUAL: MexicoStakes = { buyIn: 25 * ONE_CHIP, bet: 5 * ONE_CHIP };
const MOST_BUY_IN: Chips = 1_000_000_000 * ONE_CHIP;
const MOST_LIVES = 2000;
const MOST_LIVE_LIVES = 20;

export function typedStakes({ buyIn, bet }: MexicoStakes): string {
  return `${typedChips(buyIn)} ${typedChips(bet)}`;
}

/** A command with the same bet and this many lives, where that is within the limits. */
function suggest(bet: Chips, lives: number): string {
  const buyIn = bet * lives;
  return canPlay(buyIn, bet) && buyIn <= MOST_BUY_IN ? `/mexico ${typedStakes({ buyIn, bet })}` : EXAMPLE;
}

function shortfall({ buyIn, bet }: MexicoStakes): string {
  if (bet <= 0) return "The bet must be more than 0.";
  if (buyIn <= 0) return "The buy-in must be more than 0.";
  if (bet > buyIn) return "The bet is more than the buy-in, which comes first.";
  return `The buy-in must be a multiple of the bet, and ${showChips(buyIn)} is not a multiple of ${showChips(bet)}.`;
}

export function readStakes(amounts: readonly Amount[], seats: number, mode: Mode): MexicoStakes | Refusal {
  if (amounts.length === 0) return USUAL;
  const [buyIn, bet] = amounts;
  if (buyIn === undefined || bet === undefined) return usage;
  if (buyIn === "too fine" || bet === "too fine") {
    return refuse("An amount has two decimals at most. For a thousand, write 1000.", "/mexico 1000 250");
  }
  if (buyIn > MOST_BUY_IN) return refuse(`The buy-in can be ${showChips(MOST_BUY_IN)} at most.`, EXAMPLE);

  const mostLives = mode === "live" ? MOST_LIVE_LIVES : Math.floor(MOST_LIVES / seats);
  if (!canPlay(buyIn, bet)) {
    // The two may only be the wrong way round.
    const [meantBuyIn, meantBet] = canPlay(bet, buyIn) ? [bet, buyIn] : [buyIn, bet];
    const lives = Math.min(mostLives, Math.max(2, Math.ceil(meantBuyIn / meantBet)));
    return refuse(`${INSUFFICIENT_FUNDS} ${shortfall({ buyIn, bet })}`, suggest(meantBet, lives));
  }
  if (buyIn / bet > mostLives) {
    const cause =
      mode === "live"
        ? `That makes ${grouped(buyIn / bet)} lives each, and the limit in a live game is ${MOST_LIVE_LIVES}.`
        : `That makes ${grouped((buyIn / bet) * seats)} lives at the table, and the limit is ${grouped(MOST_LIVES)}.`;
    return refuse(`${cause} Raise the bet or lower the buy-in.`, suggest(bet, 10));
  }
  return { buyIn, bet };
}
