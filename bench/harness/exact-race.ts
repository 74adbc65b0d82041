import { planToWin } from "../../src/games/fivedice/holds.ts";
import { scoreChances } from "../../src/games/fivedice/solver.ts";
import { at, range, sum } from "../../src/util.ts";

/** The chance of each score, in this seat's turn. */
type Play = (totals: readonly number[], seat: number) => ReadonlyMap<number, number>;
/** A share of the win, with `seat` to throw. One past the last seat is the end of the round. */
type Share = (totals: readonly number[], seat: number) => number;

/** The share of seat `mine` in a live race, found by walking every total, and not by the house's own method. */
export function walkRace(target: number, mine: number, play: Play): Share {
  const known = new Map<string, number>();

  function solve(totals: readonly number[], seat: number): number {
    const top = Math.max(...totals);
    const seats = range(totals.length);
    const toThrow = top >= target ? seats.slice(seat) : seats.map((step) => (seat + step) % seats.length);
    let [won, blank] = [0, 1];
    for (const next of toThrow) {
      const chances = play(totals, next);
      for (const [score, chance] of chances)
        if (score > 0) won += blank * chance * share(totals.with(next, at(totals, next) + score), next + 1);
      blank *= chances.get(0) ?? 0;
    }
    // Once nobody has scored, the same position comes round again.
    if (top < target) return won / (1 - blank);
    return totals[mine] === top ? won + blank / totals.filter((total) => total === top).length : won;
  }

  function share(totals: readonly number[], seat: number): number {
    const key = `${seat} ${totals.join()}`;
    const found = known.get(key) ?? solve(totals, seat);
    known.set(key, found);
    return found;
  }

  return share;
}

/** The house's exact share heads-up against play for points, with seats alternating. */
export function exactDuel(target: number): number {
  const forPoints = scoreChances();
  const shares = range(2).map((house) => {
    const play: Play = (totals, seat) =>
      seat === house ? scoreChances(planToWin({ target, totals, seat })) : forPoints;
    return walkRace(target, house, play)([0, 0], 0);
  });
  return sum(shares) / shares.length;
}
