import { type Die, FACES, seededLuck } from "../../engine/dice.ts";
import type { Move } from "../../engine/rules.ts";
import { STAND } from "../../games/controls.ts";
import { handOf, scoreOf } from "../../games/fivedice/race.ts";
import { MOST_THROWS, outlook, planTurn, type TurnPlan } from "../../games/fivedice/solver.ts";
import type { Catalogue } from "../../text/languages.ts";
import { range, sum } from "../../util.ts";

// The boxes, a day's card of five, and what a card is worth. Frozen like any rule set, because a day must replay.

export interface Box {
  readonly name: keyof Catalogue["attempt"]["boxes"];
  /** The move that fills it. */
  readonly move: Move;
  readonly score: (dice: readonly Die[]) => number;
}

function countOf(face: Die, dice: readonly Die[]): number {
  return dice.filter((die) => die === face).length;
}

/** How many faces show at least this often. */
function alike(times: number, dice: readonly Die[]): number {
  return FACES.filter((face) => countOf(face, dice) >= times).length;
}

function hasRun(length: number, dice: readonly Die[]): boolean {
  return FACES.some((lowest) => range(length).every((step) => dice.includes(lowest + step)));
}

const DRAWN_BOXES: readonly Box[] = [
  { name: "fours", move: "A", score: (dice) => 4 * countOf(4, dice) },
  { name: "fives", move: "B", score: (dice) => 5 * countOf(5, dice) },
  { name: "sixes", move: "C", score: (dice) => 6 * countOf(6, dice) },
  { name: "twoPairs", move: "D", score: (dice) => (alike(2, dice) === 2 ? sum(dice) : 0) },
  { name: "triple", move: "E", score: (dice) => (alike(3, dice) > 0 ? sum(dice) : 0) },
  { name: "fourAlike", move: "F", score: (dice) => (alike(4, dice) > 0 ? sum(dice) : 0) },
  { name: "fullHouse", move: "G", score: (dice) => (handOf(dice) === "full house" ? 25 : 0) },
  { name: "runOfFour", move: "H", score: (dice) => (hasRun(4, dice) ? 20 : 0) },
  { name: "runOfFive", move: "I", score: (dice) => (hasRun(5, dice) ? 35 : 0) },
  { name: "fiveAlike", move: "J", score: (dice) => (alike(5, dice) > 0 ? 50 : 0) },
  { name: "chance", move: "K", score: sum },
];

export const FIVE_DICE_BOX: Box = { name: "fiveDice", move: STAND, score: scoreOf };

/** A button's id has a box's index here. */
export const BOXES: readonly Box[] = [...DRAWN_BOXES, FIVE_DICE_BOX];

export const BOXES_ON_A_CARD = 5;

/** The card of each rule set, under the word that `simulate` takes. Version 2.0 played `daily`. */
export const CARDS = {
  daily: (): Box[] => range(BOXES_ON_A_CARD).map(() => FIVE_DICE_BOX),
  card(seed: string): Box[] {
    // This stream is apart from the dice, so the boxes give none of them away.
    const luck = seededLuck(seed);
    const shuffled = DRAWN_BOXES.map((box, index) => ({ box, key: luck(index) })).toSorted(
      (a, b) => a.key - b.key,
    );
    const drawn = shuffled.slice(0, BOXES_ON_A_CARD).map(({ box }) => box);
    return DRAWN_BOXES.filter((box) => drawn.includes(box));
  },
};

/** One day's card and dice. */
export type Puzzle = {
  readonly rules: keyof typeof CARDS;
  /** Secret while the day is open: never show it. */
  readonly seed: string;
};

export function cardOf({ rules, seed }: Puzzle): Box[] {
  return CARDS[rules](seed);
}

export function without(open: readonly Box[], box: Box): Box[] {
  return open.toSpliced(open.indexOf(box), 1);
}

/** A card needs 31 plans, of about 25 KB each. This many serve a few clubs at once. */
const MOST_PLANS_KEPT = 200;
const plans = new Map<string, TurnPlan>();

/** The turn with the most expected points, counting what the boxes that it leaves open are worth. */
export function planFor(open: readonly Box[]): TurnPlan {
  const key = open.map(({ move }) => move).join("");
  const known = plans.get(key);
  if (known) return known;
  const fills = open.map((box) => ({ box, rest: expectedPoints(without(open, box)) }));
  const plan = planTurn([], ({ dice }) => Math.max(...fills.map(({ box, rest }) => box.score(dice) + rest)));
  if (plans.size >= MOST_PLANS_KEPT) plans.clear();
  plans.set(key, plan);
  return plan;
}

/** What these boxes are worth with best play, before a turn's first throw. */
export function expectedPoints(open: readonly Box[]): number {
  return open.length === 0 ? 0 : outlook([], MOST_THROWS - 1, planFor(open)).points;
}

/** From 0 to 100, to one decimal. `cost` is the expected points given up, and only none at all reads 100. */
export function skillOf(card: readonly Box[], cost: number): number {
  const skill = Math.round(1000 * (1 - cost / expectedPoints(card))) / 10;
  return cost === 0 ? 100 : Math.min(99.9, Math.max(0, skill));
}
