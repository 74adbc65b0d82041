import { dotted, type Formatter } from "../../cards.ts";
import { type Dice, type Die, FACES } from "../../engine/dice.ts";
import {
  type Choice,
  heldDice,
  isHeld,
  lastDice,
  type Move,
  type Played,
  type Round,
  type Rules,
  type Turn,
} from "../../engine/rules.ts";
import type { Catalogue } from "../../text/languages.ts";
import { refuse } from "../../text/refusal.ts";
import { at, range, sum } from "../../util.ts";
import {
  type Control,
  type ControlButton,
  type Controls,
  type Pressed,
  pressStand,
  STAND,
  standButton,
  THROW,
  throwButton,
} from "../controls.ts";
import { type Board, defineVariant, type Variant } from "../variant.ts";
import { chancesByScore, type Position } from "./forecast.ts";
import {
  addScores,
  endRound,
  HAND_SIZE,
  handOf,
  heldBy,
  LATER_MOVES,
  type Race,
  type RaceRound,
  type RaceStakes,
  roundsToReach,
  scoreOf,
  startRace,
  throwHolding,
} from "./race.ts";
import {
  type Advice,
  advise,
  describeMove,
  MOST_THROWS,
  outlook,
  outlookOfMove,
  outlookOfTurn,
  planTurn,
  type TurnPlan,
} from "./solver.ts";
import { handLine, raceLines, raceView } from "./view.ts";

/** A turn's decisions share one plan. Keeping only the latest keeps memory bounded. */
let latest: { readonly key: string; readonly plan: TurnPlan } | undefined;

export function planToWin(position: Position): TurnPlan {
  const key = [position.target, position.seat, ...position.totals].join();
  if (latest?.key !== key) latest = { key, plan: planTurn(chancesByScore(position)) };
  return latest.plan;
}

/** The move with the best chance of winning. Before a turn's first throw there are no dice. */
export function adviseToWin(position: Position, dice: readonly Die[], throwsLeft: number): Advice {
  const plan = planToWin(position);
  return dice.length > 0
    ? advise(dice, throwsLeft, plan)
    : { ...outlook([], throwsLeft - 1, plan), move: THROW };
}

interface HoldsState extends Race {
  /** This round's finished turns. */
  readonly turns: readonly Turn[];
}

function positionOf({ target, tallies, turns }: HoldsState): Position {
  return { target, totals: addScores(tallies, turns), seat: turns.length };
}

function throwsLeft({ turn }: HoldsState): number {
  return MOST_THROWS - (turn?.throws.length ?? 0);
}

/** What the house would do, and what Hint says. */
function bestMove(state: HoldsState): Advice {
  const { turn } = state;
  return adviseToWin(positionOf(state), turn ? lastDice(turn) : [], throwsLeft(state));
}

function describePosition(state: HoldsState, { review: text }: Catalogue): string {
  const { target, totals, seat } = positionOf(state);
  const bestRival = Math.max(...totals.toSpliced(seat, 1));
  return dotted(text.totals(at(totals, seat), bestRival, target), text.throwsLeft(throwsLeft(state)));
}

function endTurn(state: HoldsState, turn: Turn): Played<HoldsState, RaceRound> {
  const turns = [...state.turns, turn];
  if (turns.length < state.tallies.length) return { state: { ...state, turns, turn: undefined } };
  const ended = endRound(state, turns);
  return { state: { ...ended.state, turns: [] }, round: ended.round };
}

export const holdsRules: Rules<RaceStakes, HoldsState, RaceRound> = {
  id: "holds",

  start(stakes: RaceStakes, seats: number): HoldsState {
    return { ...startRace(stakes, seats), turns: [] };
  },

  choice(state: HoldsState): Choice {
    const { turn, turns, tallies } = state;
    return {
      seat: turns.length,
      playing: range(tallies.length),
      dice: turn ? lastDice(turn) : [],
      held: turn?.throws.at(-1)?.held,
      moves: turn ? LATER_MOVES : [THROW],
      best: (): Move => (turn ? bestMove(state).move : THROW),
    };
  },

  play(state: HoldsState, dice: Dice, move: Move): Played<HoldsState, RaceRound> {
    if (move === STAND && state.turn) return endTurn(state, state.turn);
    const held = heldBy(move);
    const before = state.turn?.throws ?? [];
    const hand = range(HAND_SIZE).map((die) => (isHeld(held, die) && before.at(-1)?.dice[die]) || dice());
    const turn = {
      seat: state.turns.length,
      throws: [...before, { dice: hand, held }],
      score: scoreOf(hand),
    };
    return turn.throws.length === MOST_THROWS ? endTurn(state, turn) : { state: { ...state, turn } };
  },
};

/**
 * A button says `hold` or `release` and never toggles, so that a double press does what one press does. Its label
 * stays the same, since a wider one would wrap the row; the board names the held dice in words.
 */
function dieButton({ dice, moves }: Choice, held: number, die: number): ControlButton {
  const button = {
    values: [die, held],
    label: String(dice[die] ?? "–"),
    disabled: !moves.includes(throwHolding(1 << die)),
  };
  return isHeld(held, die) ? { ...button, name: "release", style: "main" } : { ...button, name: "hold" };
}

/** Each repeated face, both pairs and the highest face. They come from the dice alone, so they give no advice away. */
function naturalHolds(dice: readonly Die[]): number[] {
  const holdOf = (face: number): number => sum(dice.map((die, place) => (die === face ? 1 << place : 0)));
  const repeated = FACES.filter((face) => dice.indexOf(face) !== dice.lastIndexOf(face))
    .toReversed()
    .map(holdOf);
  return [...new Set([...repeated, sum(repeated), holdOf(Math.max(...dice))])].filter((held) => held !== 0);
}

/** Whether a Keep would throw a die that the player has tapped since the last throw. */
function dropsHold(keep: number, held: number, choice: Choice): boolean {
  return (held & ~(choice.held ?? 0) & ~keep) !== 0;
}

function keepButtons(choice: Choice, held: number, text: Catalogue): ControlButton[] {
  const { dice, moves } = choice;
  // The row is there before the first throw too, or its arrival would push Throw from under the thumb.
  if (dice.length === 0)
    return [{ name: "keep", values: [], label: text.fiveDice.keep([]).trim(), disabled: true }];
  return naturalHolds(dice)
    .filter((keep) => moves.includes(throwHolding(keep)))
    .map((keep) => ({
      name: "keep",
      values: [keep],
      label: text.fiveDice.keep(heldDice({ dice, held: keep }).toSorted((a, b) => b - a)),
      disabled: dropsHold(keep, held, choice),
    }));
}

export const controls: Controls = {
  buttons: (choice: Choice, held: number, text: Catalogue): ControlButton[][] => [
    range(HAND_SIZE).map((die) => dieButton(choice, held, die)),
    [
      {
        ...throwButton(text, !choice.moves.includes(throwHolding(held))),
        values: choice.dice.length > 0 ? [held] : [],
      },
      standButton(choice, text),
    ],
  ],

  shortcuts: keepButtons,
  heldAfter: (move: Move): number => (move === STAND ? 0 : heldBy(move)),

  press({ name, values: [value = 0] }: Control, choice: Choice, tapped: number): Pressed {
    // A tap on a die that is not there was refused, and holds nothing.
    const held = tapped & ((1 << choice.dice.length) - 1);
    switch (name) {
      case "hold":
      case "release":
        if (value >= choice.dice.length) return refuse("noSuchDie");
        return { held: name === "hold" ? held | (1 << value) : held & ~(1 << value) };
      case "keep":
      case "throw": {
        if (name === "keep" && dropsHold(value, held, choice)) return refuse("keepDropsHold");
        const move = throwHolding(name === "keep" ? value : held);
        return choice.moves.includes(move) ? { move } : refuse("everyDieHeld");
      }
      case "stand":
        return pressStand(choice);
      default:
        return refuse("unknownButton");
    }
  },
};

/** The turn before stays until the next player throws. */
function roundSoFar(
  { turn: begun, turns, tallies, target }: HoldsState,
  format: Formatter,
  lastRound?: Round,
): string[] {
  const played = [...(lastRound?.turns ?? []), ...turns];
  const previous = begun ? undefined : played.at(-1);
  const describe = (seat: number): string => {
    const score = played.findLast((turn) => turn.seat === seat)?.score;
    return `${seat === turns.length ? "👉 " : ""}${format.label(seat)}${score ? ` *+${score}*` : ""}`;
  };
  return [
    ...raceLines(addScores(tallies, turns), target, describe),
    ...(previous ? [format.text.fiveDice.lastTurn, handLine(previous, format)] : []),
  ];
}

function goalLine({ turns, tallies, target }: HoldsState, format: Formatter): string {
  const text = format.text.fiveDice;
  const totals = addScores(tallies, turns);
  const mine = at(totals, turns.length);
  const rivals = totals.with(turns.length, -1);
  const best = Math.max(...rivals);
  const leader = format.name(rivals.indexOf(best));
  if (best >= target) return text.lastRound(best, leader, best - mine + 1);
  return best > mine ? text.behind(target, leader, best - mine) : text.firstTo(target, mine);
}

function handLines({ turn }: HoldsState, held: number, format: Formatter): string[] {
  if (!turn) return [];
  const text = format.text.fiveDice;
  const dice = lastDice(turn);
  return [
    `## ${format.dice(dice)}`,
    turn.score > 0 ? text.worth(turn.score, text.hands[handOf(dice)]) : text.worthNothing,
    held === 0 ? text.howToHold : text.holding(format.dice(heldDice({ dice, held }))),
  ];
}

function hint(state: HoldsState, { fiveDice: text }: Catalogue): string {
  const dice = state.turn ? lastDice(state.turn) : [];
  const { move, points, chance } = bestMove(state);
  if (move === STAND) return text.hintStand(points, chance);
  return text.hintThrow(heldDice({ dice, held: heldBy(move) }), points, chance);
}

export const board: Board<HoldsState, RaceRound> = {
  roundSoFar,
  turn: (state: HoldsState, held: number, format: Formatter): string[] => [
    ...handLines(state, held, format),
    goalLine(state, format),
  ],
  status: (state: HoldsState, text: Catalogue): string => text.board.throwsLeft(throwsLeft(state)),
  hint,
};

export const holds: Variant = defineVariant<RaceStakes, HoldsState, RaceRound>({
  kind: "live",
  rules: holdsRules,
  view: raceView,
  controls,
  board,
  review: {
    aim: "winning",
    ofMove: (state, move) => outlookOfMove(state.turn, move, planToWin(positionOf(state))).chance,
    ofTurn: (state, turn) => outlookOfTurn(turn, planToWin(positionOf(state))).chance,
    describePosition,
    describeMove,
  },
  turnsOf: ({ turns }) => turns,
  roundsToAllow: (stakes) => roundsToReach(stakes, 12),
});
