import { expect, test } from "vitest";
import { seededDice } from "../../src/engine/dice.ts";
import { Match } from "../../src/engine/match.ts";
import { variantWithId } from "../../src/games/game.ts";
import { gameNamed } from "../../src/games/list.ts";
import { at } from "../../src/util.ts";
import { orderOf, SEED, sha256 } from "./fixtures.ts";

/** A whole game as numbers and moves. The moves follow a fixed pattern, so the house's strategy plays no part. */
function factsOf(name: string, typed: string, seats: number) {
  const game = gameNamed(name);
  const { stakes, rules } = orderOf(game, typed).setup;
  const variant = variantWithId(game, rules);
  const match = new Match(variant.rules, stakes, seats, seededDice(SEED));
  const choices = [];
  while (match.choice) {
    const legal = match.choice.moves.toSorted();
    const move = at(legal, parseInt(sha256(`${choices.length}`).slice(0, 4), 16) % legal.length);
    choices.push([match.choice.seat, legal, move]);
    expect(match.advance(move)).toBe(true);
  }
  const rounds = match.rounds.map((round) => [
    round.number,
    variant
      .turnsOf(round)
      .map(({ seat, throws, score }) => [seat, throws.map(({ dice, held }) => [dice, held]), score]),
    round.tallies,
  ]);
  return [choices, rounds, match.state.winners];
}

// Stored games are replayed from their seeds, so a change of rules would rewrite games already played.
test.each([
  ["mexico", "25 5", 2, "9bd8c7b7482417ca31cc5691f47472968c1de73dc286556536d5e792e5a6657c"],
  ["mexico", "25 5", 3, "0984180092b717eefcb1eb0fdbe83c4b7c1ee2e7c4adb9a2217659bf817d27ac"],
  ["mexico", "25 5", 10, "417b4370223a772f338ff8233a0871d078b09b22f11441f31fb950eed30133f8"],
  ["fivedice", "200", 2, "d4cd14142a26c898a852991243c6674135bb23f4d15f5e9769bfd3a80c2d0079"],
  ["fivedice", "200", 3, "a7581846f6217560efd1ca2f5ff63796906c1e2c2450dfa0d8d36edbe7a4787d"],
  ["fivedice", "200", 10, "5163a7e49c09b7cccb28f7277baa4027d1271231d404e02072e15e3699732321"],
  ["mexico", "25 5 live", 2, "84381c27c8bfccc33b459ba43324dd1ee3b2242b27a868b98956117825f1430e"],
  ["mexico", "25 5 live", 3, "a638c10a8f3825489d78ac3b9fb603f24f8c488cbeb2e9ea6a0837735fcc5091"],
  ["mexico", "25 5 live", 10, "3a91d5a0a8054259e6ee24ab27525f72972e89e4c0504ab693adc68905f931d5"],
  ["mexico", "25 5 mexen", 2, "9affb125205eaeb9e6e4a18b4eb732e531aa387106325ab196026aa7d08bb134"],
  ["mexico", "25 5 mexen", 3, "1acaaeca9a62e0027f7aedcf7a9319b852d9ec9aa0952416c5d9b374bf76540e"],
  ["mexico", "25 5 mexen", 10, "005562e72d37871311f9b1d9f9a2b57b00c150f1a95466ccb1b415169610e565"],
  ["mexico", "25 5 mia", 2, "f4f368abf065701a175d547c59e81511920afffb53ee31c99046bf282ca2df44"],
  ["mexico", "25 5 mia", 3, "1b9ea3667536b00322cf07b9366b221bad57bfa58d4bca97bd49718cadac0956"],
  ["mexico", "25 5 mia", 10, "372a5d83f6ba241022e98fba52aa7863e05206d6a6b20d6eb68bce2ae0839d38"],
  ["fivedice", "200 live", 2, "7e0cfe79bfcd03c8b1c41eab201c20a09c35cf34bff5a5b18743ae0c823d45e5"],
  ["fivedice", "200 live", 3, "49ae00bfe54be5c567d0df0c8c6d4a0401cd112b37d0025826cfbafa3629e460"],
  ["fivedice", "200 live", 10, "d7c13b4e25b011d083d248e07f80b0bc8560f84e401dfd3ecc48b5463bb50733"],
])("%s %s with %i seats replays as it always has", (name, typed, seats, digest) => {
  expect(sha256(JSON.stringify(factsOf(name, typed, seats)))).toBe(digest);
});
