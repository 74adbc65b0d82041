import { type Chips, ONE_CHIP, typedChips } from "../../engine/chips.ts";
import { type Refusal, refuse, withExample } from "../../text/refusal.ts";
import type { Amount, GameSetup } from "../game.ts";
import type { VariantKind } from "../variant.ts";
import type { MexicoStakes } from "./pot.ts";
import { canPlay } from "./scoring.ts";

const EXAMPLE = "/mexico 10 5";
const usage: Refusal = withExample(refuse("twoAmounts"), EXAMPLE);

const USUAL: MexicoStakes = { buyIn: 25 * ONE_CHIP, bet: 5 * ONE_CHIP };
const MOST_BUY_IN: Chips = 1_000_000_000 * ONE_CHIP;
const MOST_LIVES = 2000;
const MOST_LIVE_LIVES = 20;

function write({ buyIn, bet }: MexicoStakes): string {
  return `${typedChips(buyIn)} ${typedChips(bet)}`;
}

/** A command with the same bet and this many lives, where that is within the limits. */
function suggest(bet: Chips, lives: number): string {
  const buyIn = bet * lives;
  return canPlay(buyIn, bet) && buyIn <= MOST_BUY_IN ? `/mexico ${write({ buyIn, bet })}` : EXAMPLE;
}

/** A command with the same buy-in, where the bet is missing or of no use. */
function suggestBet(buyIn: Chips): string {
  const bet = [USUAL.bet, buyIn / 5, buyIn / 2, buyIn].find(
    (one) => Number.isInteger(one) && canPlay(buyIn, one) && buyIn / one <= MOST_LIVE_LIVES,
  );
  return bet === undefined ? EXAMPLE : suggest(bet, buyIn / bet);
}

function whyUnplayable({ buyIn, bet }: MexicoStakes): Refusal {
  if (buyIn <= 0) return refuse("noBuyIn");
  return bet > buyIn ? refuse("betOverBuyIn") : refuse("notAMultiple", buyIn, bet);
}

function read(amounts: readonly Amount[]): MexicoStakes | Refusal {
  if (amounts.length === 0) return USUAL;
  const [buyIn, bet] = amounts;
  if (typeof buyIn === "number" && typeof bet === "number") return { buyIn, bet };
  const cause = bet === undefined ? usage : refuse("tooManyDecimals");
  if (typeof buyIn === "number") return withExample(cause, suggestBet(buyIn));
  return withExample(cause, typeof bet === "number" ? suggest(bet, 5) : EXAMPLE);
}

function check({ buyIn, bet }: MexicoStakes, seats: number, kind: VariantKind): Refusal | undefined {
  if (buyIn > MOST_BUY_IN) return withExample(refuse("buyInTooHigh", MOST_BUY_IN), suggest(bet, 10));
  if (bet <= 0) return withExample(refuse("noBet"), suggestBet(buyIn));
  const mostLives = kind === "live" ? MOST_LIVE_LIVES : Math.floor(MOST_LIVES / seats);
  if (!canPlay(buyIn, bet)) {
    // The two may only be the wrong way round.
    const [meantBuyIn, meantBet] = canPlay(bet, buyIn) ? [bet, buyIn] : [buyIn, bet];
    const lives = Math.min(mostLives, Math.max(2, Math.ceil(meantBuyIn / meantBet)));
    return withExample(whyUnplayable({ buyIn, bet }), suggest(meantBet, lives));
  }
  const lives = buyIn / bet;
  if (lives <= mostLives) return undefined;
  return withExample(
    kind === "live"
      ? refuse("tooManyLivesEach", lives, mostLives)
      : refuse("tooManyLives", lives * seats, MOST_LIVES),
    suggest(bet, 10),
  );
}

export const setup: GameSetup<MexicoStakes> = {
  fewestSeats: 2,
  labels: [["buyin"], ["bet"]],
  usage,

  read,
  check,
  write,
};
