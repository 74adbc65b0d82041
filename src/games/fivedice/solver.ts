import { type Die, FACES } from "../../engine/dice.ts";
import { heldDice, isHeld, lastDice, type Move, type Turn } from "../../engine/rules.ts";
import type { Catalogue } from "../../text/languages.ts";
import { at, range } from "../../util.ts";
import { STAND } from "../controls.ts";
import { HAND_SIZE, heldBy, scoreOf, throwHolding } from "./race.ts";

// Solves one turn exactly: for the best chance of winning, and among equal chances for the most points.

/** Up to five dice, in no order. Sets refer to each other by number, so that solving a turn is only arithmetic. */
interface DiceSet {
  readonly number: number;
  readonly dice: readonly Die[];
  /** The set with one more die, for each face. A whole hand has none. */
  readonly larger: readonly number[];
  /** Every different set that can be held from a whole hand, short of all of it. */
  readonly holds: readonly number[];
  readonly score: number;
}

interface Listing {
  readonly sets: readonly DiceSet[];
  readonly numbers: ReadonlyMap<number, number>;
}

/** Counts the dice of each face in three bits, so that their order does not matter. */
function keyOf(dice: readonly Die[]): number {
  return dice.reduce((key: number, die) => key + (1 << (3 * die)), 0);
}

function numberIn(numbers: Listing["numbers"], key: number): number {
  const number = numbers.get(key);
  if (number === undefined) throw new RangeError("A hand has at most five dice");
  return number;
}

function sortedThrows(size: number): Die[][] {
  if (size === 0) return [[]];
  return sortedThrows(size - 1).flatMap((dice) =>
    FACES.filter((face) => face >= (dice.at(-1) ?? 1)).map((face) => dice.concat(face)),
  );
}

function keysOfHolds(hand: readonly Die[]): number[] {
  const keys = [0];
  for (const die of hand) {
    const digit = keyOf([die]);
    for (let index = keys.length - 1; index >= 0; index--) keys.push((keys[index] ?? 0) + digit);
  }
  const holds = new Set(keys);
  holds.delete(keyOf(hand));
  return [...holds];
}

function list(): Listing {
  const all = range(HAND_SIZE + 1).flatMap((missing) => sortedThrows(HAND_SIZE - missing));
  const numbers = new Map(all.map((dice, number) => [keyOf(dice), number]));
  const numbered = (keys: readonly number[]): number[] => keys.map((key) => numberIn(numbers, key));
  const sets = all.map((dice, number) => {
    const whole = dice.length === HAND_SIZE;
    return {
      number,
      dice,
      larger: numbered(whole ? [] : FACES.map((face) => keyOf(dice) + keyOf([face]))),
      holds: numbered(whole ? keysOfHolds(dice) : []),
      score: whole ? scoreOf(dice) : 0,
    };
  });
  return { sets, numbers };
}

/** Made on first use, so that a cold start does not pay for it. */
let listing: Listing | undefined;

/** All 462 sets, the largest first. */
function diceSets(): readonly DiceSet[] {
  return (listing ??= list()).sets;
}

function setOf(dice: readonly Die[]): DiceSet {
  const { sets, numbers } = (listing ??= list());
  return at(sets, numberIn(numbers, keyOf(dice)));
}

// The plan for a turn, worked out backwards from its last throw.

export const MOST_THROWS = 3;

/** Every way to hold some dice and throw the rest. */
export const HOLDS: readonly number[] = range(2 ** HAND_SIZE - 1);

/** What a turn comes to under best play. */
interface Outlook {
  /** The chance of winning the game. */
  readonly chance: number;
  readonly points: number;
}

export interface Advice extends Outlook {
  readonly move: Move;
}

/** The best play with so many throws left, by the number of the set of dice. Plain arrays keep a plan cheap to make. */
interface ThrowPlan {
  readonly chances: Float64Array;
  readonly points: Float64Array;
  /** The number of the set to hold from a whole hand, or `NO_HOLD`. */
  readonly holds: Int16Array;
}

/** Indexed by the number of throws left. */
export type TurnPlan = readonly ThrowPlan[];

const NO_HOLD = -1;

/** Sums that are equal on paper can differ in their last digits. */
const SAME_CHANCE = 1e-13;
const SAME_POINTS = 1e-12;

/** Writes the best play for a whole hand into `best`. Where a hold is no better than standing, it stands. */
function playHand(
  { number, holds }: DiceSet,
  standing: Outlook,
  best: ThrowPlan,
  afterThrow?: ThrowPlan,
): void {
  let { chance, points } = standing;
  for (let index = 0; afterThrow && index < holds.length; index++) {
    const hold = holds[index] ?? 0;
    const holdChance = afterThrow.chances[hold] ?? 0;
    const holdPoints = afterThrow.points[hold] ?? 0;
    if (holdChance < chance - SAME_CHANCE) continue;
    if (holdChance > chance + SAME_CHANCE || holdPoints > points + SAME_POINTS) {
      chance = holdChance;
      points = holdPoints;
      best.holds[number] = hold;
    }
  }
  best.chances[number] = chance;
  best.points[number] = points;
}

function throwOneDie({ number, larger }: DiceSet, values: Float64Array): void {
  let total = 0;
  for (let face = 0; face < larger.length; face++) total += values[larger[face] ?? 0] ?? 0;
  values[number] = total / larger.length;
}

/**
 * `chances` has the chance of winning after each score. With none, the plan is for points alone. `pointsFor` is what
 * standing on a hand is worth, where that is not its Five Dice score.
 */
export function planTurn(
  chances: readonly number[],
  pointsFor: (hand: Pick<DiceSet, "dice" | "score">) => number = ({ score }): number => score,
): TurnPlan {
  const sets = diceSets();
  const standing = sets
    .filter(({ larger }) => larger.length === 0)
    .map((hand) => ({ chance: chances[hand.score] ?? 0, points: pointsFor(hand) }));
  const plan: ThrowPlan[] = [];
  while (plan.length < MOST_THROWS) {
    const afterThrow = plan.at(-1);
    const best = {
      chances: new Float64Array(sets.length),
      points: new Float64Array(sets.length),
      holds: new Int16Array(sets.length).fill(NO_HOLD),
    };
    for (const set of sets) {
      const stood = standing[set.number];
      if (stood) {
        playHand(set, stood, best, afterThrow);
      } else {
        throwOneDie(set, best.chances);
        throwOneDie(set, best.points);
      }
    }
    plan.push(best);
  }
  return plan;
}

let pointsPlan: TurnPlan | undefined;

function forPoints(): TurnPlan {
  return (pointsPlan ??= planTurn([]));
}

/** The outlook once `dice` are made up to five by throwing, with `throwsLeft` to come after that. */
export function outlook(dice: readonly Die[], throwsLeft: number, plan: TurnPlan = forPoints()): Outlook {
  const { chances, points } = at(plan, throwsLeft);
  const { number } = setOf(dice);
  return { chance: chances[number] ?? 0, points: points[number] ?? 0 };
}

/** The hold that keeps these dice of the hand, taking the leftmost of each face. */
function bitsOf(kept: readonly Die[], hand: readonly Die[]): number {
  return kept.reduce(
    (held: number, face) =>
      held | (1 << hand.findIndex((die, place) => die === face && !isHeld(held, place))),
    0,
  );
}

/** The plan's move for a whole hand. */
export function advise(dice: readonly Die[], throwsLeft: number, plan: TurnPlan = forPoints()): Advice {
  const hold = at(plan, throwsLeft).holds[setOf(dice).number] ?? NO_HOLD;
  const move = hold === NO_HOLD ? STAND : throwHolding(bitsOf(at(diceSets(), hold).dice, dice));
  return { ...outlook(dice, throwsLeft, plan), move };
}

/** How likely each score is, in a turn played by the plan. */
export function scoreChances(plan: TurnPlan = forPoints()): Map<number, number> {
  const sets = diceSets().toReversed();
  const scores = new Map<number, number>();
  let reached = new Float64Array(sets.length);
  reached[setOf([]).number] = 1;
  for (const { holds } of plan.toReversed()) {
    const held = new Float64Array(sets.length);
    for (const { number, larger, score } of sets) {
      const chance = reached[number] ?? 0;
      const hold = holds[number] ?? NO_HOLD;
      if (larger.length > 0)
        for (const next of larger) reached[next] = (reached[next] ?? 0) + chance / FACES.length;
      else if (hold === NO_HOLD) scores.set(score, (scores.get(score) ?? 0) + chance);
      else held[hold] = (held[hold] ?? 0) + chance;
    }
    reached = held;
  }
  return scores;
}

/** What a turn comes to after a move, before its dice fall. `turn` is missing before the first throw. */
export function outlookOfMove(turn: Turn | undefined, move: Move, plan?: TurnPlan): Outlook {
  const dice = turn ? lastDice(turn) : [];
  if (move === STAND) return outlook(dice, 0, plan);
  return outlook(heldDice({ dice, held: heldBy(move) }), MOST_THROWS - (turn?.throws.length ?? 0) - 1, plan);
}

export function outlookOfTurn(turn: Turn, plan?: TurnPlan): Outlook {
  return outlook(lastDice(turn), MOST_THROWS - turn.throws.length, plan);
}

export function describeMove(move: Move, dice: readonly Die[], { review: text }: Catalogue): string {
  if (move === STAND) return text.stand;
  const kept = heldDice({ dice, held: heldBy(move) });
  return kept.length > 0 ? text.keep(kept.toSorted((a, b) => b - a)) : text.throwAll;
}
