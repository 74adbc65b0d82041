import { describe, expect, test } from "vitest";
import { seededDice } from "../../src/engine/dice.ts";
import { Match } from "../../src/engine/match.ts";
import { costOf, luckOf } from "../../src/engine/review.ts";
import type { Stakes } from "../../src/engine/rules.ts";
import { defaultVariant } from "../../src/games/game.ts";
import { GAMES } from "../../src/games/list.ts";
import { mexico } from "../../src/games/mexico/index.ts";
import type { Variant } from "../../src/games/variant.ts";
import { newSetup } from "../../src/setup/setup.ts";
import type { TableGame } from "../../src/table/flow/game.ts";
import { reviewOf } from "../../src/table/flow/review.ts";
import { at, highest, range, sum } from "../../src/util.ts";
import { pig } from "../../docs/extend/pig.ts";
import { orderOf, RUNS, seeds, sha256 } from "./fixtures.ts";
import fc from "fast-check";

const seatCounts = fc.integer({ min: 2, max: 10 });
const mexicoStakes = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 1_000_000_000 }))
  .map(([lives, bet]) => ({ buyIn: lives * bet, bet }));
const STAKES: Record<string, fc.Arbitrary<Stakes>> = {
  mexico: mexicoStakes,
  fivedice: fc.record({ target: fc.integer({ min: 10, max: 200 }) }),
  pig: fc.record({ target: fc.integer({ min: 10, max: 100 }) }),
};

/** The house and a player who picks moves blindly take turns at choosing. */
function playedOut({ rules }: Variant, stakes: Stakes, seats: number, seed: string) {
  const match = new Match(rules, stakes, seats, seededDice(seed));
  for (let { choice } = match; choice; { choice } = match) {
    const blind = at(
      choice.moves,
      (match.moves.length * 7 + (match.moves.length >> 2)) % choice.moves.length,
    );
    expect(match.advance(choice.seat % 2 === 0 ? choice.best(0.5) : blind)).toBe(true);
  }
  return match;
}

describe.each([...GAMES, pig])("$name", (game) => {
  const anyStakes = STAKES[game.name];
  if (!anyStakes) throw new Error(`Add stakes for ${game.name}`);

  test.each(game.variants)("$rules.id ends, numbers its rounds and is won by the best finish", (variant) => {
    fc.assert(
      fc.property(anyStakes, seatCounts, seeds, (stakes, seats, seed) => {
        const { rounds, state, moves } = playedOut(variant, stakes, seats, seed);
        const replay = new Match(variant.rules, stakes, seats, seededDice(seed));
        expect(replay.replay(moves) && replay.state).toEqual(state);
        const finishes = game.stats.finishes(rounds);
        expect(rounds.map(({ number }) => number - 1)).toEqual(range(rounds.length));
        expect(at(rounds, -1).tallies).toEqual(state.tallies);
        expect(state.winners).toEqual(highest(range(seats), (seat) => at(finishes, seat)));
      }),
      { ...RUNS, numRuns: 30 },
    );
  });

  test("has a word for every variant but the first of its kind", () => {
    const unreachable = game.variants.filter((one) => !one.word && one !== defaultVariant(game, one.kind));
    expect(unreachable).toEqual([]);
  });

  test("reads back the stakes that it writes", () => {
    fc.assert(
      fc.property(anyStakes, seatCounts, (stakes, seats) => {
        expect(orderOf(game, game.setup.write(stakes), { seats }).setup.stakes).toEqual(stakes);
      }),
      RUNS,
    );
  });
});

test.each(
  GAMES.flatMap((game) =>
    game.variants.filter((one) => one.kind === "live" && one.review).map((variant) => ({ game, variant })),
  ),
)("in $variant.rules.id, the house's moves cost nothing and its luck averages out", ({ game, variant }) => {
  const stakes = orderOf(game, "").setup.stakes;
  const decisions = range(12).flatMap((number) => {
    const [seed, seats] = [sha256(`${number}`), 2 + (number % 3)];
    const match = new Match(variant.rules, stakes, seats, seededDice(seed));
    match.housePlays();
    const { moves } = match;
    const played = {
      setup: newSetup(game, "live", variant, stakes),
      seats: range(seats),
      seed,
      moves,
      madeBy: "p".repeat(moves.length),
    };
    return reviewOf(played as unknown as TableGame).seats.flatMap(({ all }) => all);
  });
  expect(costOf(decisions)).toBe(0);
  const spread = Math.sqrt(sum(decisions.map(({ thrown }) => (thrown?.luck ?? 0) ** 2)));
  expect(Math.abs(luckOf(decisions))).toBeLessThan(3 * spread);
});

test.each(mexico.variants.filter(({ kind }) => kind !== "party"))(
  "in $rules.id Mexico, chips and pot always add up to the buy-ins",
  (variant) => {
    fc.assert(
      fc.property(mexicoStakes, seatCounts, seeds, (stakes, seats, seed) => {
        const { rounds } = playedOut(variant, stakes, seats, seed);
        const totals = rounds.map((round) => sum(round.tallies) + ("pot" in round ? Number(round.pot) : NaN));
        expect(new Set(totals)).toEqual(new Set([stakes.buyIn * seats]));
        expect(Math.min(...rounds.flatMap(({ tallies }) => tallies))).toBe(0);
      }),
      RUNS,
    );
  },
);
