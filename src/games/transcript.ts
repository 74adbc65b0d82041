import { at } from "../engine/lists.ts";
import { Match } from "../engine/match.ts";
import type { Round, Stakes } from "../engine/rules.ts";
import type { Game, Script } from "./game.ts";
import { isolated } from "./names.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { wonTheGame } from "./words.ts";

/** Rounds in the terminal's wording, and the result if there are winners. */
export function transcript(
  game: Game,
  seatNames: readonly string[],
  rounds: readonly Round[],
  winners: readonly number[],
): string {
  const names = seatNames.map(isolated);
  const parts = rounds.map((round) => [`Round ${round.number}`, ...game.transcribe(round, names)].join("\n"));
  if (winners.length > 0) parts.push(wonTheGame(winners.map((seat) => at(names, seat))));
  return `${parts.join("\n\n")}\n`;
}

export function playOut(game: Game, stakes: Stakes, { mode, names, dice, moves }: Script): string | Refusal {
  const match = new Match(game.rules[mode], stakes, names.length, dice);
  if (moves === undefined) match.housePlays();
  else if (!match.replay(moves)) {
    return refuse(
      `Move ${match.moves.length + 1} cannot be played. The seed, stakes, players and moves must be one game's.`,
    );
  }
  const text = transcript(game, names, match.rounds, match.state.winners);
  return match.choice ? `${text}\nThe moves end here, before the game does.\n` : text;
}
