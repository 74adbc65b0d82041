import type { Dice } from "../../engine/dice.ts";
import { type Choice, lastDice, type Move, type Played, type Rules, type Turn } from "../../engine/rules.ts";
import type { Catalogue } from "../../text/languages.ts";
import { refuse } from "../../text/refusal.ts";
import { transcriptText } from "../../text/transcript.ts";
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
import { chanceOfScore, livesAtTable, MEXICO, type MexicoStakes, playOneRound, SCORES } from "./scoring.ts";
import { isSafer, MOST_THROWS, type Outcome, type Position, Solver } from "./solver.ts";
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

// Pub rules: throw or stand. A leader's 21 doubles the bet and passes the lead on.

export interface PubState extends TurnByTurn {
  readonly doubled: boolean;
}

interface PubRound extends PlayedRound {
  readonly doubled: boolean;
}

function endTurn(state: PubState, turn: Turn, dice: Dice): Played<PubState, PubRound> {
  const passesLead = state.limit === undefined && turn.score === MEXICO;
  const doubled = state.doubled || passesLead;
  const played: PubState = {
    ...state,
    turns: [...state.turns, turn],
    turn: undefined,
    limit: passesLead ? undefined : (state.limit ?? turn.throws.length),
    doubled,
  };
  if (played.turns.length < played.order.length) return { state: played };
  const { next, round } = endRound(played, betsAtStake(played), (seat) => playOneRound(seat, dice));
  return { state: { ...next, doubled: false }, round: { ...round, doubled } };
}

export function throwsLeft({ turn, limit = MOST_THROWS }: PubState): number {
  return limit - (turn?.throws.length ?? 0);
}

export const pubRules: Rules<MexicoStakes, PubState, PubRound> = {
  id: "pub",

  start: (stakes: MexicoStakes, seats: number, dice: Dice): PubState => ({
    ...startGame(stakes, seats, dice),
    doubled: false,
  }),

  choice(state: PubState): Choice {
    const { turn } = state;
    const used = turn?.throws.length ?? 0;
    return {
      seat: seatToThrow(state),
      playing: state.order,
      dice: turn ? lastDice(turn) : [],
      moves: turn ? [THROW, STAND] : [THROW],
      best: (): Move => (turn ? advise(positionOf(state), turn.score, used).move : THROW),
    };
  },

  play(state: PubState, dice: Dice, move: Move): Played<PubState, PubRound> {
    if (move === STAND && state.turn) return endTurn(state, state.turn, dice);
    const thrown = playOneRound(seatToThrow(state), dice);
    const turn = { ...thrown, throws: [...(state.turn?.throws ?? []), ...thrown.throws] };
    const over = turn.score === MEXICO || turn.throws.length === (state.limit ?? MOST_THROWS);
    return over ? endTurn(state, turn, dice) : { state: { ...state, turn } };
  },
};

// Best play, for the house, Hint and Review.

interface Advice {
  readonly move: Move;
  /** The chance of paying this round after each move. */
  readonly standing: number;
  readonly throwing: number;
}

const OUTCOMES: readonly Outcome[] = SCORES.map((score) => ({ score, chance: chanceOfScore(score) }));

const solver = new Solver({ outcomes: () => OUTCOMES, passesLead: (score) => score === MEXICO });

/** The chance of paying, before the turn's first throw. */
export function openingRisk(position: Position): number {
  return solver.ifThrowing(position, 0).mine;
}

/** The chance of paying with `score` after `used` throws, with best play. */
function riskAfter(position: Position, score: number, used: number): number {
  return solver.atBest(position, { score }, used).mine;
}

/** For a seat that has `score` after `used` throws, and may throw again. */
export function advise(position: Position, score: number, used: number): Advice {
  const standing = solver.ifStanding(position, score, used).mine;
  const throwing = solver.ifThrowing(position, used).mine;
  return { move: isSafer(throwing, standing) ? THROW : STAND, standing, throwing };
}

function riskOfMove(state: PubState, move: Move): number {
  const { turn } = state;
  if (!turn) return openingRisk(positionOf(state));
  const { standing, throwing } = advise(positionOf(state), turn.score, turn.throws.length);
  return move === STAND ? standing : throwing;
}

export const review: Reviewer<PubState> = {
  aim: "notPaying",
  ofMove: (state, move) => 1 - riskOfMove(state, move),
  ofTurn: (state, { score, throws }) => 1 - riskAfter(positionOf(state), score, throws.length),
  describePosition: (state, text) => describePosition(state, state.turn?.throws.length ?? 0, text),
  describeMove: (move, _dice, { review: text }) => (move === STAND ? text.stand : text.throwAgain),
};

// Buttons, cards and the board.

const controls: Controls = {
  buttons: (choice: Choice, _held: number, text: Catalogue): ControlButton[][] => [
    [throwButton(text, false), standButton(choice, text)],
  ],

  press({ name }: Control, choice: Choice): Pressed {
    if (name === "throw") return { move: THROW };
    return name === "stand" ? pressStand(choice) : refuse("unknownButton");
  },
};

function betsAtStake({ doubled }: PubState | PubRound): number {
  return doubled ? 2 : 1;
}

function hint(state: PubState, { mexico: text }: Catalogue): string {
  const { turn } = state;
  const position = positionOf(state);
  if (!turn) return text.hintFirstThrow(openingRisk(position));
  const { move, standing, throwing } = advise(position, turn.score, turn.throws.length);
  return (move === STAND ? text.hintStand : text.hintThrow)(turn.score, standing, throwing);
}

export const board: Board<PubState, PubRound> = {
  roundSoFar: (state, format, lastRound) =>
    roundSoFar(
      state,
      { bets: betsAtStake(state), whyRaised: format.text.mexico.whyDoubled, remarksOn: mexicoShouts },
      format,
      lastRound,
    ),
  turn: turnLines,
  status: (state: PubState, text: Catalogue): string => text.board.throwsLeft(throwsLeft(state)),
  hint,
};

export const pubView: RoundsView<MexicoStakes, PubRound> = {
  roundCard: (round, _stakes, format) =>
    roundCard(round, format, {
      beforeOutcome: tieBreakLines(round, format),
      pays: round.doubled ? format.text.mexico.paysDouble : format.text.mexico.pays,
    }),
  roundLine: (round, format) => playedRoundLine(round, betsAtStake(round), format),
  standings,
  transcribe: (round, names) => transcribeRound(round, names, round.doubled ? [transcriptText.doubled] : []),
};

export const pub: Variant = defineVariant<MexicoStakes, PubState, PubRound>({
  kind: "live",
  word: "pub",
  rules: pubRules,
  view: pubView,
  controls,
  board,
  review,
  turnsOf: everyTurn,
  roundsToAllow: livesAtTable,
});
