import { expect, test } from "vitest";
import { seededDice } from "../../src/engine/dice.ts";
import { gameNamed } from "../../src/games/list.ts";
import { HOUSE_NAMES } from "../../src/games/names.ts";
import { orderOf, SEED, sha256 } from "./fixtures.ts";

// Stored games are replayed from their seeds, so a change of rules would rewrite games already played.
test.each([
  ["mexico", "25 5", 2, "124d728718157398b9cc0fbcd509522d8252552c96149c204f1d09d6dbbb3ced"],
  ["mexico", "25 5", 3, "dd3284975821c2e15c06401cd0a19df51e4c09cdeb24ee1ff94b286c50299191"],
  ["mexico", "25 5", 10, "a0761e0c66c3edc024deee6c05f561af66cb4329ff62b61d2967a1ced8157c0a"],
  ["fivedice", "200", 2, "717063401db98726e280c2307191f5051a6b65751f8f5e8ec0a5b5f7724ec04e"],
  ["fivedice", "200", 3, "85531845880657ee74de11535718466df2586143c1fc6d91e37f108c6c9ce713"],
  ["fivedice", "200", 10, "6adba98baa04d6c1dac441e6e01877ce463fc686de0f6c2f5bc8c3297db97a84"],
])("%s %s with %i seats replays as it always has", (name, typed, seats, digest) => {
  const game = gameNamed(name);
  const { stakes, mode } = orderOf(game, typed).setup;
  const text = game.play(stakes, { mode, names: HOUSE_NAMES.slice(0, seats), dice: seededDice(SEED) });
  expect(typeof text === "string" ? sha256(text) : text).toBe(digest);
});
