import type { Die } from "../../engine/dice.ts";
import { MEXICO, strength } from "./scoring.ts";

// Backward induction over one round, assuming that every later seat also minimises its own chance of paying.

export const MOST_THROWS = 3;

/** A round as the seat to throw finds it. */
export interface Position {
  /** How many seats throw after this one. */
  readonly after: number;
  /** Missing for a leader. */
  readonly limit?: number;
  /** The worst score so far, and how many seats have it: none before the first turn. */
  readonly lowest: number;
  readonly sharing: number;
}

/** What a throw leaves on the table. */
export interface Hand {
  readonly score: number;
  /** The face that may be kept for the next throw, if any. */
  readonly keepable?: Die;
}

export interface Outcome extends Hand {
  readonly chance: number;
}

/** What differs between rule sets. */
interface TurnRules {
  /** What one throw can give, with this face kept or with none. */
  readonly outcomes: (kept: Die | undefined) => readonly Outcome[];
  /** Whether the next seat leads after a leader with this score. */
  readonly passesLead: (score: number) => boolean;
}

/** The chances of paying: the thrower's, and that of each seat that was lowest before this turn. */
interface Risks {
  readonly mine: number;
  readonly theirs: number;
}

/** Sums that are equal on paper can differ in their last digits, so smaller differences are ignored. */
const DRAW = 1e-12;

export function isSafer(risk: number, other: number): boolean {
  return risk < other - DRAW;
}

function safer(first: Risks, second: Risks): Risks {
  return isSafer(second.mine, first.mine) ? second : first;
}

/** `used` is always the number of throws made so far. Of equal moves, standing comes first and keeping last. */
export class Solver {
  readonly #rules: TurnRules;
  readonly #solved = new Map<number, Risks>();

  constructor(rules: TurnRules) {
    this.#rules = rules;
  }

  /** This is the hot loop while the cache is empty, so it avoids copying the position. */
  ifStanding({ after, limit, lowest, sharing }: Position, score: number, used: number): Risks {
    const nextLimit = limit ?? (this.#rules.passesLead(score) ? undefined : used);
    if (strength(score) < strength(lowest))
      return { mine: this.#lowestRisk(after - 1, nextLimit, score, 1), theirs: 0 };
    if (score !== lowest) return { mine: 0, theirs: this.#lowestRisk(after - 1, nextLimit, lowest, sharing) };
    const shared = this.#lowestRisk(after - 1, nextLimit, lowest, sharing + 1);
    return { mine: shared, theirs: shared };
  }

  ifThrowing(position: Position, used: number, kept?: Die): Risks {
    const { after, limit = 0, lowest, sharing } = position;
    const key = ((((after * 10 + sharing) * 1000 + lowest) * 4 + limit) * 4 + used) * 7 + (kept ?? 0);
    let risks = this.#solved.get(key);
    if (!risks) {
      risks = { mine: 0, theirs: 0 };
      for (const outcome of this.#rules.outcomes(kept)) {
        const { mine, theirs } = this.atBest(position, outcome, used + 1);
        risks = { mine: risks.mine + outcome.chance * mine, theirs: risks.theirs + outcome.chance * theirs };
      }
      this.#solved.set(key, risks);
    }
    return risks;
  }

  atBest(position: Position, { score, keepable }: Hand, used: number): Risks {
    const standing = this.ifStanding(position, score, used);
    if (score === MEXICO || used === (position.limit ?? MOST_THROWS)) return standing;
    const best = safer(standing, this.ifThrowing(position, used));
    return keepable ? safer(best, this.ifThrowing(position, used, keepable)) : best;
  }

  /** The chance that a given one of the lowest seats pays, where `after` is -1 once all have thrown. */
  #lowestRisk(after: number, limit: number | undefined, lowest: number, sharing: number): number {
    return after < 0 ? 1 / sharing : this.ifThrowing({ after, limit, lowest, sharing }, 0).theirs;
  }
}
