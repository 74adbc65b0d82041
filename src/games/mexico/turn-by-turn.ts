import type { Turn } from "../../engine/rules.ts";
import { at, highest } from "../../util/lists.ts";
import type { MexicoRound, MexicoState } from "./pot.ts";

/** A round in progress. */
export interface TurnByTurn extends MexicoState {
  /** The seats with chips, from this round's first leader. */
  readonly order: readonly number[];
  /** This round's finished turns. */
  readonly turns: readonly Turn[];

  /** In round 1, the single dice that chose its leader. */
  readonly leadOff?: readonly (readonly Turn[])[];
}

export interface PlayedRound extends MexicoRound {
  readonly payment: NonNullable<MexicoRound["payment"]>;
  readonly leadOff: TurnByTurn["leadOff"];
  readonly tieBreaks: readonly (readonly Turn[])[];
}

/** The turn that won the throw for the first lead. */
export function leadOffWinner(leadOff: readonly (readonly Turn[])[]): Turn {
  return at(
    highest(at(leadOff, -1), ({ score }) => score),
    0,
  );
}
