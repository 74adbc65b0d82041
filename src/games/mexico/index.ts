import { type Chips, ONE_CHIP, typedChips } from "../../engine/chips.ts";
import type { Turn } from "../../engine/rules.ts";
import { type Refusal, refuse, withExample } from "../../text/refusal.ts";
import { range } from "../../util.ts";
import type { Amount, Amounts, Game, GameSetup, GameStats } from "../game.ts";
import type { VariantKind } from "../variant.ts";
import { classic } from "./classic.ts";
import { mexen } from "./mexen.ts";
import { mia } from "./mia-view.ts";
import { party } from "./party.ts";
import { pub } from "./pub.ts";
import { canPlay, finishes, isDouble, MEXICO, type MexicoStakes } from "./scoring.ts";

// The game as a whole: how its stakes are typed, what its records count, and its variants.

const EXAMPLE = "/mexico 10 5";
const usage: Refusal = withExample(refuse("twoAmounts"), EXAMPLE);

const USUAL: MexicoStakes = { buyIn: 25 * ONE_CHIP, bet: 5 * ONE_CHIP };
const USUAL_LIVES = USUAL.buyIn / USUAL.bet;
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

/** The whole number of chips that comes nearest to giving this many lives. */
function wholeBet(buyIn: Chips, lives: number): Chips {
  return Math.max(1, Math.round(buyIn / lives / ONE_CHIP)) * ONE_CHIP;
}

/** A command for a buy-in whose bet is missing or of no use. Whole chips get a bet of whole chips. */
function suggestBet(buyIn: Chips): string {
  if (buyIn <= 0) return EXAMPLE;
  const smallest = buyIn % ONE_CHIP === 0 ? ONE_CHIP : 1;
  const lives = [buyIn / USUAL.bet, USUAL_LIVES, 4, 3, ...range(MOST_LIVE_LIVES + 1)].find(
    (count) =>
      Number.isInteger(count) && count > 1 && count <= MOST_LIVE_LIVES && buyIn % (count * smallest) === 0,
  );
  return lives ? suggest(buyIn / lives, lives) : suggest(wholeBet(buyIn, USUAL_LIVES), USUAL_LIVES);
}

function whyUnplayable({ buyIn, bet }: MexicoStakes): Refusal {
  if (buyIn <= 0) return refuse("noBuyIn");
  return bet > buyIn ? refuse("betOverBuyIn") : refuse("notAMultiple", buyIn, bet);
}

/** Works out whichever of the buy-in and the bet was left out from the number of lives. */
function withLives(count: Amount, buyIn: Chips | undefined, bet: Chips | undefined): MexicoStakes | Refusal {
  const lives = count === "too fine" ? 0 : count / 100;
  if (!Number.isInteger(lives) || lives < 1)
    return withExample(refuse("livesNotWhole"), suggest(bet ?? USUAL.bet, USUAL_LIVES));
  if (buyIn === undefined) return { buyIn: (bet ?? USUAL.bet) * lives, bet: bet ?? USUAL.bet };
  const share = buyIn / lives;
  if (Number.isInteger(share) && share === (bet ?? share)) return { buyIn, bet: share };
  return withExample(
    refuse("livesDoNotFit", lives),
    suggest(bet ?? wholeBet(buyIn, lives), Math.min(lives, MOST_LIVE_LIVES)),
  );
}

function read([buyIn, bet, lives]: Amounts): MexicoStakes | Refusal {
  const isTooFine = buyIn === "too fine" || bet === "too fine";
  if (lives !== undefined && !isTooFine) return withLives(lives, buyIn, bet);
  if (buyIn === undefined && bet === undefined) return USUAL;
  if (typeof buyIn === "number" && typeof bet === "number") return { buyIn, bet };
  const cause = isTooFine && bet !== undefined ? refuse("tooManyDecimals") : usage;
  if (typeof buyIn === "number") return withExample(cause, suggestBet(buyIn));
  return withExample(cause, typeof bet === "number" ? suggest(bet, USUAL_LIVES) : EXAMPLE);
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

const setup: GameSetup<MexicoStakes> = {
  fewestSeats: 2,
  labels: ["buyIn", "bet"],
  units: ["lives"],
  usage,
  read,
  check,
  write,
};

const stats: GameStats = {
  finishes,
  bestHands: ["Mexico", "double"],
  handOf({ score }: Turn): string | undefined {
    if (score === MEXICO) return "Mexico";
    return isDouble(score) ? "double" : undefined;
  },
};

export const mexico: Game<MexicoStakes> = {
  name: "mexico",
  variants: [classic, pub, mexen, mia, party],
  setup,
  view: {
    text: (text) => text.mexico,
    stakesLine: ({ buyIn, bet }, text) => text.mexico.stakes(buyIn, bet),
  },
  stats,
};
