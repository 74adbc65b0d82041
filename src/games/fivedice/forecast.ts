import { uncertain } from "../../engine/chance.ts";
import { at, range, sum } from "../../util.ts";
import { planTurn, scoreChances } from "./solver.ts";

// Forecasts a race. The seats' totals are independent, so the result follows from when each seat first reaches
// the target, and by how much.

export const TOP_SCORE = 50;

interface ScoreChance {
  readonly score: number;
  readonly chance: number;
}

/** Where a seat stands after some number of turns. */
export interface Finish {
  /** The chance of still being short of the target. */
  readonly short: number;
  /** The chance of first reaching it in the last of those turns. */
  readonly passes: number;
  /** That chance, split by how many points the seat ends above the target. */
  readonly margins: Float64Array;
}

/** What some number of turns add to a total. */
interface Gains {
  readonly exactly: Float64Array;
  readonly atMost: Float64Array;
}

export function cell(cells: Float64Array, index: number): number {
  return cells[index] ?? 0;
}

function gainsOf(exactly: Float64Array): Gains {
  const atMost = exactly.slice();
  for (let gain = 1; gain < atMost.length; gain++) atMost[gain] = cell(atMost, gain) + cell(atMost, gain - 1);
  return { exactly, atMost };
}

/** What the turns to come may bring, for one way of playing a turn. */
export class Forecast {
  readonly scores: readonly ScoreChance[];
  /** By the number of turns. It grows to the longest race met, which is a few megabytes. */
  #gains: Gains[] = [];
  /** By the points that a seat needs, and then by the number of turns. */
  #finishes = new Map<number, Finish[]>();

  constructor(scoreChances: ReadonlyMap<number, number>) {
    this.scores = Array.from(scoreChances, ([score, chance]) => ({ score, chance }));
  }

  /** Call this first for each position. Most totals are those of the position before, so their finishes are kept. */
  prepare(target: number, totals: readonly number[]): void {
    if (target > (this.#gains[0]?.exactly.length ?? 0))
      this.#gains = [gainsOf(new Float64Array(target).fill(1, 0, 1))];
    const needs = totals.map((total) => target - total);
    this.#finishes = new Map(needs.map((needed) => [needed, this.#finishes.get(needed) ?? []]));
  }

  /** The chance of each gain below the target. */
  gainsAfter(turns: number): Float64Array {
    return this.#gainsAfter(turns).exactly;
  }

  /** The chance of gaining less than `needed`. */
  shortAfter(turns: number, needed: number): number {
    return needed > 0 ? cell(this.#gainsAfter(turns).atMost, needed - 1) : 0;
  }

  finishAfter(turns: number, needed: number): Finish {
    const known = this.#finishes.get(needed) ?? [];
    return (known[turns] ??= this.#finishAfter(turns, needed));
  }

  #finishAfter(turns: number, needed: number): Finish {
    const margins = new Float64Array(TOP_SCORE);
    if (needed <= 0) return { short: 0, passes: 1, margins: margins.fill(1, -needed, 1 - needed) };
    if (turns === 0) return { short: 1, passes: 0, margins };
    const before = this.gainsAfter(turns - 1);
    let passes = 0;
    for (const { score, chance } of this.scores) {
      for (let margin = Math.max(0, score - needed); margin < score; margin++) {
        const way = chance * cell(before, needed + margin - score);
        margins[margin] = cell(margins, margin) + way;
        passes += way;
      }
    }
    return { short: this.shortAfter(turns, needed), passes, margins };
  }

  #gainsAfter(turns: number): Gains {
    while (this.#gains.length <= turns) {
      const before = at(this.#gains, -1).exactly;
      const after = new Float64Array(before.length);
      for (const { score, chance } of this.scores) {
        for (let gain = score; gain < after.length; gain++)
          after[gain] = cell(after, gain) + chance * cell(before, gain - score);
      }
      this.#gains.push(gainsOf(after));
    }
    return at(this.#gains, turns);
  }
}

// The chance of winning a live race after each score of this turn, if everyone plays for points afterwards. It is a
// sum over the round in which this seat reaches the target and its margin, of the chance that no rival has finished
// sooner or higher. Only when this turn reaches the target do the rivals play otherwise: they go all out to pass it.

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

/** The chances that a rival ends below a total, and level with it. */
type Chase = readonly [lower: number, level: number];

const chases = new Map<number, Chase>();

/** For a rival who is `gap` behind with one turn left, and plays it to pass. */
function chaseOf(gap: number): Chase {
  if (gap > TOP_SCORE) return [1, 0];
  let chase = chases.get(gap);
  if (!chase) {
    const scores = scoreChances(
      planTurn(range(TOP_SCORE + 1).map((score) => (Math.sign(score - gap) + 1) / 2)),
    );
    chase = [sum(range(gap).map((score) => scores.get(score) ?? 0)), scores.get(gap) ?? 0];
    chases.set(gap, chase);
  }
  return chase;
}

/** The share of the win that ending this turn on `total`, at or past the target, brings. */
function finishingShare({ totals, seat }: Position, total: number): number {
  // The chance that so many rivals are level, and the rest below.
  let shared = [1];
  for (const [rival, theirs] of totals.entries()) {
    if (rival === seat) continue;
    const [lower, level] =
      rival < seat ? [Number(theirs < total), Number(theirs === total)] : chaseOf(total - theirs);
    const before = shared;
    shared = [...before, 0].map((chance, count) => chance * lower + (before[count - 1] ?? 0) * level);
  }
  return sum(shared.map((chance, count) => chance / (count + 1)));
}

/** The chance of winning, by this turn's score. A shared win is split. */
export function chancesByScore(position: Position): number[] {
  const { target, totals, seat } = position;
  const forecast = (forPoints ??= new Forecast(scoreChances()));
  forecast.prepare(target, totals);
  const need = target - at(totals, seat);
  const later = Math.max(...totals) >= target ? undefined : laterWins(position, need, forecast);
  return range(TOP_SCORE + 1).map((score) => {
    if (score >= need) return finishingShare(position, at(totals, seat) + score);
    return later ? uncertain(cell(later, score), LEAST_DOUBT) : 0;
  });
}
