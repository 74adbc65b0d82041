import type { Dice, Luck } from "../engine/dice.ts";
import { Match } from "../engine/match.ts";
import type { Round, Stakes } from "../engine/rules.ts";
import { en } from "../text/en.ts";
import { isolated } from "../text/names.ts";
import { transcriptText } from "../text/transcript.ts";
import { at } from "../util.ts";
import type { Variant } from "./variant.ts";

/** A game to play in one go, as the terminal does. */
export interface Script {
  readonly names: readonly string[];
  readonly dice: Dice;
  readonly luck?: Luck;
  /** A live game's choices. Without them, the house makes every one. */
  readonly moves?: string;
}

/** A transcript, or the reason why there is none, in English. */
export type Printout = string | { readonly refused: string };

/** Rounds in the terminal's wording, and the result if there are winners. */
export function transcript(
  { view }: Variant,
  seatNames: readonly string[],
  rounds: readonly Round[],
  winners: readonly number[],
  isOver: boolean = true,
): string {
  const names = seatNames.map(isolated);
  const parts = rounds.map((round) =>
    [en.table.round(round.number), ...view.transcribe(round, names, isOver)].join("\n"),
  );
  if (winners.length > 0) parts.push(en.table.won(winners.map((seat) => at(names, seat))));
  return `${parts.join("\n\n")}\n`;
}

export function playOut(variant: Variant, stakes: Stakes, { names, dice, luck, moves }: Script): Printout {
  const match = new Match(variant.rules, stakes, names.length, dice, luck);
  if (moves === undefined) match.housePlays();
  else if (!match.replay(moves)) return { refused: transcriptText.illegalMove(match.moves.length + 1) };
  const text = transcript(variant, names, match.rounds, match.state.winners);
  return match.choice ? `${text}\n${transcriptText.unfinished}\n` : text;
}
