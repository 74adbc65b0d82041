import { type Die, FACES } from "../../../engine/dice.ts";
import { lastDice, type Move, type Throw, type Turn } from "../../../engine/rules.ts";
import { at } from "../../../util/lists.ts";
import { STAND, THROW } from "../../throw-or-stand.ts";
import { type Hand, isSafer, type Outcome, Solver } from "../solver.ts";
import { positionOf, type TurnByTurn } from "../turn-by-turn.ts";
import { counts, faceKept, KEEPABLE_FACES, keepsAfter, scoreOf, throwsUsed } from "./throws.ts";

/** Only a 21 shows both faces that can be kept, and it ends the turn. */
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
export function riskOfTurn(state: TurnByTurn, turn: Turn): number {
  return solver.atBest(positionOf(state), handOf(at(turn.throws, -1)), throwsUsed(turn)).mine;
}

/** In the order in which the solver prefers moves that are equally safe. */
export function movesIn({ turn }: TurnByTurn): Move[] {
  return turn ? [STAND, THROW, ...keepsAfter(at(turn.throws, -1))] : [THROW];
}

export function bestMove(state: TurnByTurn): Move {
  return movesIn(state).reduce((best, move) =>
    isSafer(riskOfMove(state, move), riskOfMove(state, best)) ? move : best,
  );
}
