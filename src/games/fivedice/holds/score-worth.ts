import { at, range } from "../../../util/lists.ts";
import { cell, type Finish, Forecast, TOP_SCORE } from "../forecast.ts";
import { scoreChances } from "../strategy.ts";

// The chance of winning a live race after each score of this turn, if everyone plays for points afterwards. It is a
// sum over the round in which this seat reaches the target and its margin, of the chance that no rival has finished
// sooner or higher.

/** The race as the seat that is throwing sees it. Seats before it have had this round's turn, and the rest have not. */
export interface Position {
  readonly target: number;
  readonly totals: readonly number[];
  readonly seat: number;
}

/** Rounds less likely than this to see the seat finish are left out of the sum. */
const NEGLIGIBLE = 1e-9;
/** While a race goes on, nothing is certain. This keeps rounding from making it look so. */
const LEAST_DOUBT = 1e-7;

let forPoints: Forecast | undefined;

/** The share of the win that finishing in this round brings, by the margin. */
function winShares(rivals: readonly Finish[]): Float64Array {
  const shares = new Float64Array(TOP_SCORE);
  const below = Float64Array.from(rivals, ({ short }) => short);
  // The chance that so many rivals are level, and the rest below.
  const level = new Float64Array(rivals.length + 1);
  for (let margin = 0; margin < TOP_SCORE; margin++) {
    level[0] = 1;
    for (let rival = 0; rival < rivals.length; rival++) {
      const lower = cell(below, rival);
      const equal = rivals[rival]?.margins[margin] ?? 0;
      level[rival + 1] = 0;
      for (let count = rival + 1; count > 0; count--)
        level[count] = cell(level, count) * lower + cell(level, count - 1) * equal;
      level[0] *= lower;
      below[rival] = lower + equal;
    }
    let share = 0;
    for (let count = 0; count < level.length; count++) share += cell(level, count) / (count + 1);
    shares[margin] = share;
  }
  return shares;
}

/** The rivals in the round that comes `later` rounds after this one. */
function rivalsIn({ target, totals, seat }: Position, later: number, forecast: Forecast): Finish[] {
  return range(totals.length)
    .filter((rival) => rival !== seat)
    .map((rival) => forecast.finishAfter(rival < seat ? later : later + 1, target - at(totals, rival)));
}

/** The chance of winning with one more turn, by the points needed before it. */
function lastTurnWins(shares: Float64Array, { scores }: Forecast): Float64Array {
  const byNeed = new Float64Array(TOP_SCORE + 1);
  for (const { score, chance } of scores) {
    for (let need = 1; need <= score; need++)
      byNeed[need] = cell(byNeed, need) + chance * cell(shares, score - need);
  }
  return byNeed;
}

/** The chance of winning in a later round, by this turn's score. */
function laterWins(position: Position, need: number, forecast: Forecast): Float64Array {
  const wins = new Float64Array(TOP_SCORE + 1);
  for (let later = 1, goesOn = 1; goesOn > NEGLIGIBLE; later++) {
    if (forecast.shortAfter(later, need - TOP_SCORE) > 1 - NEGLIGIBLE) continue;
    const rivals = rivalsIn(position, later, forecast);
    const byNeed = lastTurnWins(winShares(rivals), forecast);
    const before = forecast.gainsAfter(later - 1);
    for (const { score } of forecast.scores) {
      const left = need - score;
      for (let last = Math.min(left, TOP_SCORE); last > 0; last--)
        wins[score] = cell(wins, score) + cell(before, left - last) * cell(byNeed, last);
    }
    goesOn = rivals.reduce((all, { short }) => all * short, forecast.shortAfter(later, need));
  }
  return wins;
}

/** The chance of winning, by this turn's score. A shared win is split. */
export function chancesByScore(position: Position): number[] {
  const { target, totals, seat } = position;
  const forecast = (forPoints ??= new Forecast(scoreChances()));
  forecast.prepare(target, totals);
  const need = target - at(totals, seat);
  const now = winShares(rivalsIn(position, 0, forecast));
  const later = Math.max(...totals) >= target ? undefined : laterWins(position, need, forecast);
  return range(TOP_SCORE + 1).map((score) => {
    if (score >= need) return cell(now, score - need);
    return later ? Math.min(1 - LEAST_DOUBT, Math.max(LEAST_DOUBT, cell(later, score))) : 0;
  });
}
