import { expect, test } from "vitest";
import { lastDice } from "../../src/engine/rules.ts";
import { STAND, THROW } from "../../src/games/controls.ts";
import { planToWin } from "../../src/games/fivedice/holds.ts";
import { addScores } from "../../src/games/fivedice/race.ts";
import { advise } from "../../src/games/fivedice/solver.ts";
import { gameNamed } from "../../src/games/list.ts";
import { adviseInFinal, adviseInHeat, PARTY_STAKES, partyRules } from "../../src/games/mexico/party.ts";
import { getScore } from "../../src/games/mexico/scoring.ts";
import { variantOf } from "../../src/setup/setup.ts";
import { range, sum } from "../../src/util.ts";
import { allThrows, orderOf } from "./fixtures.ts";

// Each chance that a player is shown, against what happens in games played through the rules.

/** The Lehmer generator, since the real dice stream would take most of the time. */
function quickDice(seed = 1) {
  return () => 1 + Math.floor((6 * (seed = (seed * 48271) % 2147483647)) / 2147483647);
}

/** Compares what was said with what happened, in groups. */
function tally() {
  const groups = new Map<string | number, { count: number; error: number }>();
  return {
    add(name: string | number, said: number, happened: number | boolean) {
      const group = groups.get(name) ?? groups.set(name, { count: 0, error: 0 }).get(name);
      group.count++;
      group.error += said - Number(happened);
    },
    expectWithin(points: number, fewestGroups: number) {
      expect(groups.size).toBeGreaterThanOrEqual(fewestGroups);
      for (const [name, { count, error }] of groups)
        expect(Math.abs((100 * error) / count), `${name}, ${count} times`).toBeLessThan(points);
    },
  };
}

const SCORES = allThrows(2).map(([first, second]) => getScore(first, second));

test.each([
  [4, 8000],
  [5, 20_000],
  [8, 6000],
  [30, 5000],
  [100, 2000],
])("a party's advice to %i who follow it is within 3 points at every score", (seats, rounds) => {
  const dice = quickDice();
  const advice = range(seats + 1).map((count) =>
    count === seats && seats > 4 ? adviseInHeat(seats) : count >= 2 && count <= 4 && adviseInFinal(count),
  );
  const throwsAgain = (score: number, throwers: number) =>
    advice[throwers].throwing < advice[throwers].standing(score);
  const standing = new Map(SCORES.map((score) => [score, advice[seats].standing(score)]));
  const start = partyRules.start(PARTY_STAKES, seats, dice);
  const risks = tally();
  for (const _ of range(rounds)) {
    let { state } = partyRules.play(start, dice, "");
    let first;
    let losers;
    // A tie in the final is thrown off in further rounds.
    while (!losers) {
      let round;
      const { firstThrows } = state;
      for (const { score } of firstThrows)
        ({ state, round } = partyRules.play(
          state,
          dice,
          throwsAgain(score, firstThrows.length) ? THROW : STAND,
        ));
      first ??= round;
      losers = round.out ?? (round.payment && [round.payment.seat]);
      if (!losers) ({ state } = partyRules.play(state, dice, ""));
    }
    // Whoever ends on a score runs the risk of standing on it, however they came by it.
    for (const { seat, score, throws } of first.turns) {
      risks.add(score, standing.get(score), losers.includes(seat));
      if (throws.length > 1) risks.add("throwing", advice[seats].throwing, losers.includes(seat));
    }
  }
  risks.expectWithin(3, 22);
});

test("at every size of heat, the risks shown are those among players who take the safer choice", () => {
  for (const seats of range(96).map((more) => 5 + more)) {
    const { standing, throwing } = adviseInHeat(seats);
    const kept = SCORES.filter((score) => standing(score) <= throwing);
    // The best score that is given up, which a player can end on only by throwing again.
    const givenUp = 1 - kept.length / 36;
    const score = SCORES.filter((one) => !kept.includes(one)).toSorted((a, b) => b - a)[0];
    // Entry k is the chance that k of the others end as low.
    let asLow = [1];
    for (const _ of range(seats - 1))
      asLow = asLow
        .concat(0)
        .map((chance, k, before) => chance * (1 - givenUp ** 2) + (before[k - 1] ?? 0) * givenUp ** 2);
    const places = Math.min(Math.ceil(seats / 3), seats - 4);
    expect(standing(score), `${seats} seats`).toBeCloseTo(sum(asLow.slice(0, places)), 5);
  }
});

function gameOf(name: string, typed: string) {
  const { setup } = orderOf(gameNamed(name), typed);
  return { variant: variantOf(setup), stakes: setup.stakes };
}

const bandOf = (chance: number) => Math.min(3, Math.floor(4 * chance));
const shareOf = ({ winners }, seat: number) => (winners.includes(seat) ? 1 / winners.length : 0);

// The chart and the comeback line quote these chances too.
test.each([
  ["mexico", "25 5", [1500, 1000, 500]],
  ["mexico", "25 5", [2500, 500]],
  ["fivedice", "200", [190, 180, 165]],
])("in /%s %s, seats with %j win as often as the round says", (name, typed, tallies) => {
  const { variant, stakes } = gameOf(name, typed);
  const dice = quickDice();
  const said = variant.odds({ tallies, payment: { seat: 0 } }, stakes);
  const start = { ...variant.rules.start(stakes, tallies.length, dice), tallies };
  const chances = tally();
  for (const _ of range(3000)) {
    let state = start;
    while (state.winners.length === 0) ({ state } = variant.rules.play(state, dice, ""));
    for (const [seat, chance] of said.entries()) chances.add(seat, chance, shareOf(state, seat));
  }
  chances.expectWithin(3, tallies.length);
});

test.each(["pub", "mexen"])("under %s rules, those who follow Hint pay as often as it says", (word) => {
  const { variant, stakes } = gameOf("mexico", word);
  const dice = quickDice();
  const risks = tally();
  for (const _ of range(3000)) {
    let [state, round] = [variant.rules.start(stakes, 3, dice), undefined];
    const hints = [];
    while (!round) {
      const choice = variant.rules.choice(state);
      const move = choice.best();
      hints.push({ seat: choice.seat, risk: 1 - variant.review.ofMove(state, move) });
      ({ state, round } = variant.rules.play(state, dice, move));
    }
    for (const { seat, risk } of hints) risks.add(bandOf(risk), risk, round.payment.seat === seat);
  }
  risks.expectWithin(3, 4);
});

test("in Five Dice, those who follow Hint win as often as it says", () => {
  const { variant } = gameOf("fivedice", "live");
  const dice = quickDice();
  const start = { ...variant.rules.start({ target: 200 }, 2, dice), tallies: [190, 180] };
  const plans = new Map();
  const chances = tally();
  for (const _ of range(3000)) {
    let state = start;
    const hints = [];
    while (state.winners.length === 0) {
      const { turn, turns, tallies } = state;
      const position = { target: 200, totals: addScores(tallies, turns), seat: turns.length };
      const key = [position.seat, ...position.totals].join();
      if (!plans.has(key)) plans.set(key, planToWin(position));
      const hint = turn && advise(lastDice(turn), 3 - turn.throws.length, plans.get(key));
      if (hint) hints.push({ seat: position.seat, chance: hint.chance });
      ({ state } = variant.rules.play(state, dice, hint?.move ?? THROW));
    }
    for (const { seat, chance } of hints)
      chances.add(`${seat} ${chance > 0.5}`, chance, shareOf(state, seat));
  }
  chances.expectWithin(3, 4);
});
