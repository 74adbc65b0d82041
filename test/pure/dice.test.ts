import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { commitment, seededDice } from "../../src/engine/dice.ts";
import { range } from "../../src/util.ts";
import { RUNS, SEED, seeds } from "./fixtures.ts";
import fc from "fast-check";

test("the stream is the one that Verify describes", () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const key = Buffer.from(seed, "hex");
      const bytes = range(12).flatMap((block) => [...createHmac("sha256", key).update(`${block}`).digest()]);
      const dice = bytes.filter((byte) => byte < 252).map((byte) => (byte % 6) + 1);
      expect(Array.from(dice, seededDice(seed))).toEqual(dice);
    }),
    RUNS,
  );
});

test("a known seed has known dice and a known commitment", () => {
  expect(range(70).map(seededDice(SEED)).join("")).toBe(
    "5266234225445631414563515355665462412565422115436133613266656243645614",
  );
  expect(commitment(SEED)).toBe("630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
});

test.each(["", SEED.slice(2), `${SEED}00`, SEED.replace("0", "g")])("%j is no seed", (seed) => {
  expect(() => seededDice(seed)).toThrow(RangeError);
});
