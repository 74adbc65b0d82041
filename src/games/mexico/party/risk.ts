import { FACES } from "../../../engine/dice.ts";
import { sum } from "../../../util/lists.ts";
import { getScore, MEXICO, strength } from "../scoring.ts";
import { mostOutOf } from "./rules.ts";

// What standing on a score risks, if each of the others throws once. It never looks at their dice.

const STRENGTHS: readonly number[] = FACES.flatMap((first) =>
  FACES.map((second) => strength(getScore(first, second))),
);

/** In a large heat a risk can be too near 0 or 1 to write, and must still not read as certain. */
const LEAST_DOUBT = 1e-6;

function shareOfThrows(wanted: (strength: number) => boolean): number {
  return STRENGTHS.filter(wanted).length / STRENGTHS.length;
}

/** Entry k sums the chances of all ways in which k of `count` throws are of one kind, and the rest of another. */
function chancesByCount(count: number, oneKind: number, otherKind: number): number[] {
  let chances = [1];
  for (let thrown = 0; thrown < count; thrown++) {
    const before = chances;
    chances = [...before, 0].map((chance, k) => chance * otherKind + (before[k - 1] ?? 0) * oneKind);
  }
  return chances;
}

/** One goes out if few enough score as low or lower. */
export function riskInHeat(score: number, throwers: number): number {
  const asLow = shareOfThrows((other) => other <= strength(score));
  const risk = sum(chancesByCount(throwers - 1, asLow, 1 - asLow).slice(0, mostOutOf(throwers)));
  return score === MEXICO ? 0 : Math.min(1 - LEAST_DOUBT, Math.max(LEAST_DOUBT, risk));
}

/** One loses a life if nobody scores lower. A tie with k others is lost once in k + 1. */
export function riskInFinal(score: number, throwers: number): number {
  const level = shareOfThrows((other) => other === strength(score));
  const higher = shareOfThrows((other) => other > strength(score));
  return sum(chancesByCount(throwers - 1, level, higher).map((chance, tied) => chance / (tied + 1)));
}
