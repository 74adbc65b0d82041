import type { Formatter } from "../../cards.ts";
import { type Dice, type Die, FACES } from "../../engine/dice.ts";
import {
  type Choice,
  isHeld,
  lastDice,
  type Move,
  type Played,
  type Rules,
  type Throw,
  type Turn,
} from "../../engine/rules.ts";
import type { Catalogue } from "../../text/languages.ts";
import { refuse } from "../../text/refusal.ts";
import { transcriptText } from "../../text/transcript.ts";
import { at, range } from "../../util.ts";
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
import { type Board, defineVariant, type Reviewer, type RoundsView, type Variant } from "../variant.ts";
import { diceRoll, getScore, livesAtTable, MEXICO, type MexicoStakes } from "./scoring.ts";
import { type Hand, isSafer, MOST_THROWS, type Outcome, Solver } from "./solver.ts";
import {
  describePosition,
  endRound,
  everyTurn,
  type PlayedRound,
  positionOf,
  seatToThrow,
  startGame,
  type TurnByTurn,
} from "./turn-by-turn.ts";
import { playedRoundLine, roundSoFar, tieBreakLines, transcribeRound, turnLines } from "./turn-view.ts";
import { mexicoShouts, roundCard, standings } from "./view.ts";

// Mexen: a 1 or 2 may be kept, a 31 is thrown again, doubles are hundreds, and each 21 adds a bet.

/** The moves that keep the left die and the right die. Each is that die's `held` bit, as a digit. */
const KEEPS: readonly Move[] = ["1", "2"];
const KEEPABLE_FACES: readonly Die[] = [1, 2];

const DOES_NOT_COUNT = 31;

function scoreOf(dice: readonly Die[]): number {
  const [left, right] = [at(dice, 0), at(dice, 1)];
  return left === right ? 100 * left : getScore(left, right);
}

function counts({ dice }: Throw): boolean {
  return scoreOf(dice) !== DOES_NOT_COUNT;
}

/** A turn's `throws` include its 31s, which do not use up a throw. */
function throwsUsed(turn: Turn | undefined): number {
  return turn?.throws.filter(counts).length ?? 0;
}

/** The face that this move keeps, if it keeps one. */
function faceKept(move: Move, dice: readonly Die[]): Die | undefined {
  return dice[KEEPS.indexOf(move)];
}

/** The moves that may follow this throw by keeping one of its dice. */
function keepsAfter({ dice, held }: Throw): Move[] {
  return KEEPS.filter((_, die) => KEEPABLE_FACES.includes(at(dice, die)) && !isHeld(held, die));
}

/** The turn after one more throw that counts. */
function throwDice(seat: number, before: Turn | undefined, move: Move, dice: Dice): Turn {
  const held = KEEPS.includes(move) ? Number(move) : 0;
  const onTable = before ? lastDice(before) : [];
  const throws = [...(before?.throws ?? [])];
  for (;;) {
    const thrown = {
      dice: range(2).map((die) => (isHeld(held, die) ? at(onTable, die) : diceRoll(dice))),
      held,
    };
    throws.push(thrown);
    if (counts(thrown)) return { seat, throws, score: scoreOf(thrown.dice) };
  }
}

/** In the order in which the solver prefers moves that are equally safe. */
function movesIn({ turn }: TurnByTurn): Move[] {
  return turn ? [STAND, THROW, ...keepsAfter(at(turn.throws, -1))] : [THROW];
}

/** What the loser of a round with these turns pays, in bets. */
function betsAtStake(turns: readonly Turn[]): number {
  return 1 + turns.filter(({ score }) => score === MEXICO).length;
}

function endTurn(state: TurnByTurn, turn: Turn, dice: Dice): Played<TurnByTurn, PlayedRound> {
  const turns = [...state.turns, turn];
  const played = { ...state, turns, turn: undefined, limit: state.limit ?? throwsUsed(turn) };
  if (turns.length < state.order.length) return { state: played };
  const { next, round } = endRound(played, betsAtStake(turns), (seat) =>
    throwDice(seat, undefined, THROW, dice),
  );
  return { state: next, round };
}

export const mexenRules: Rules<MexicoStakes, TurnByTurn, PlayedRound> = {
  id: "mexen",
  start: startGame,

  choice: (state: TurnByTurn): Choice => ({
    seat: seatToThrow(state),
    playing: state.order,
    dice: state.turn ? lastDice(state.turn) : [],
    moves: movesIn(state),
    best: (): Move => bestMove(state),
  }),

  play(state: TurnByTurn, dice: Dice, move: Move): Played<TurnByTurn, PlayedRound> {
    if (move === STAND && state.turn) return endTurn(state, state.turn, dice);
    const turn = throwDice(seatToThrow(state), state.turn, move, dice);
    const over = turn.score === MEXICO || throwsUsed(turn) === (state.limit ?? MOST_THROWS);
    return over ? endTurn(state, turn, dice) : { state: { ...state, turn } };
  },
};

// Best play, for the house, Hint and Review.

/** At most one face can be kept: only a 21 shows both, and it ends the turn. */
function handOf(thrown: Throw): Hand {
  const [keep] = keepsAfter(thrown);
  return { score: scoreOf(thrown.dice), keepable: keep ? faceKept(keep, thrown.dice) : undefined };
}

/** A 31 is thrown again, so the other throws share its chance. */
function outcomesOf(throws: readonly Throw[]): Outcome[] {
  const counted = throws.filter(counts);
  return counted.map((thrown) => ({ ...handOf(thrown), chance: 1 / counted.length }));
}

const THROWING_BOTH = outcomesOf(
  FACES.flatMap((left) => FACES.map((right) => ({ dice: [left, right], held: 0 }))),
);
const KEEPING = new Map<Die | undefined, Outcome[]>(
  KEEPABLE_FACES.map((kept) => [kept, outcomesOf(FACES.map((other) => ({ dice: [kept, other], held: 1 })))]),
);

const solver = new Solver({
  outcomes: (kept) => KEEPING.get(kept) ?? THROWING_BOTH,
  passesLead: () => false,
});

/** The chance of paying this round after a move, before any dice fall. */
export function riskOfMove(state: TurnByTurn, move: Move): number {
  const { turn } = state;
  const used = throwsUsed(turn);
  if (turn && move === STAND) return solver.ifStanding(positionOf(state), turn.score, used).mine;
  return solver.ifThrowing(positionOf(state), used, turn && faceKept(move, lastDice(turn))).mine;
}

/** The chance of paying once the seat to throw has this turn, with best play. */
function riskOfTurn(state: TurnByTurn, turn: Turn): number {
  return solver.atBest(positionOf(state), handOf(at(turn.throws, -1)), throwsUsed(turn)).mine;
}

function bestMove(state: TurnByTurn): Move {
  return movesIn(state).reduce((best, move) =>
    isSafer(riskOfMove(state, move), riskOfMove(state, best)) ? move : best,
  );
}

export const review: Reviewer<TurnByTurn> = {
  aim: "notPaying",
  ofMove: (state, move) => 1 - riskOfMove(state, move),
  ofTurn: (state, turn) => 1 - riskOfTurn(state, turn),
  describePosition: (state, text) => describePosition(state, throwsUsed(state.turn), text),
  describeMove: (move, dice, text) => {
    const kept = faceKept(move, dice);
    if (kept) return text.review.keep([kept]);
    return move === STAND ? text.review.stand : text.mexen.throwBoth;
  },
};

// Buttons, cards and the board.

function moveKeeping(face: Die, { moves, dice }: Choice): Move | undefined {
  return moves.find((move) => faceKept(move, dice) === face);
}

export const controls: Controls = {
  buttons: (choice: Choice, _held: number, text: Catalogue): ControlButton[][] => [
    KEEPABLE_FACES.map((face) => ({
      name: "keepface",
      values: [face],
      label: text.fiveDice.keep([face]),
      style: "main",
      disabled: !moveKeeping(face, choice),
    })),
    [throwButton(text, false), standButton(choice, text)],
  ],

  press({ name, values: [face = 0] }: Control, choice: Choice): Pressed {
    if (name === "throw") return { move: THROW };
    if (name === "stand") return pressStand(choice);
    const move = name === "keepface" && moveKeeping(face, choice);
    return move ? { move } : refuse("unknownButton");
  },
};

/** Names those who threw a 31 in these turns, if any did. */
function thrownAgainLines(turns: readonly Turn[], format: Formatter): string[] {
  const names = new Set(
    turns.filter(({ throws }) => !throws.every(counts)).map(({ seat }) => format.name(seat)),
  );
  return names.size > 0 ? [format.text.mexen.thrownAgain([...names])] : [];
}

function transcribeThrow(name: string, thrown: Throw): string[] {
  return [...transcriptText.thrown(name, thrown), ...(counts(thrown) ? [] : [transcriptText.doesNotCount])];
}

const mexenView: RoundsView<MexicoStakes, PlayedRound> = {
  roundCard: (round, { bet }, format) =>
    roundCard(round, format, {
      beforeOutcome: [
        ...tieBreakLines(round, format),
        ...thrownAgainLines([round.turns, ...round.tieBreaks].flat(), format),
      ],
      pays: round.payment.chips > bet ? format.text.mexen.paysRaised : format.text.mexico.pays,
    }),
  roundLine: (round, format) => playedRoundLine(round, betsAtStake(round.turns), format),
  standings,
  transcribe: (round, names) => {
    const bets = betsAtStake(round.turns);
    return transcribeRound(round, names, bets > 1 ? [transcriptText.raised(bets)] : [], transcribeThrow);
  },
};

/** Says what the lit Keep button does, or why a 1 or 2 has none. */
function keepLines({ turn }: TurnByTurn, { mexen: text }: Catalogue): string[] {
  if (!turn) return [];
  const { keepable } = handOf(at(turn.throws, -1));
  if (keepable) return [text.howToKeep(keepable)];
  return lastDice(turn).some((die) => KEEPABLE_FACES.includes(die)) ? [text.keptAlready] : [];
}

function remarksOn(turns: readonly Turn[], format: Formatter): string[] {
  return [...mexicoShouts(turns, format), ...thrownAgainLines(turns, format)];
}

function hint(state: TurnByTurn, text: Catalogue): string {
  const { turn } = state;
  const best = bestMove(state);
  if (!turn) return text.mexico.hintFirstThrow(riskOfMove(state, best));
  const describe = (move: Move): string => review.describeMove(move, lastDice(turn), text);
  // Keeping either die of a double is the same move.
  const others = new Set(
    movesIn(state)
      .filter((move) => describe(move) !== describe(best))
      .map((move) => text.mexen.otherMove(describe(move), riskOfMove(state, move))),
  );
  return text.mexen.hint(describe(best), riskOfMove(state, best), [...others]);
}

export const board: Board<TurnByTurn, PlayedRound> = {
  roundSoFar: (state, format, lastRound) =>
    roundSoFar(
      state,
      { bets: betsAtStake(state.turns), whyRaised: format.text.mexen.whyRaised, remarksOn },
      format,
      lastRound,
    ),
  turn: (state, held, format) => [...turnLines(state, held, format), ...keepLines(state, format.text)],
  status: ({ turn, limit = MOST_THROWS }, text) => text.board.throwsLeft(limit - throwsUsed(turn)),
  hint,
};

export const mexen: Variant = defineVariant<MexicoStakes, TurnByTurn, PlayedRound>({
  kind: "live",
  word: "mexen",
  title: "Mexen",
  help: (text) => text.mexen.help,
  scoring: (text) => text.mexen.scoring,
  rules: mexenRules,
  view: mexenView,
  controls,
  board,
  review,
  turnsOf: everyTurn,
  roundsToAllow: livesAtTable,
});
