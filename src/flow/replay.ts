import { seededDice } from "../engine/dice.ts";
import { Match } from "../engine/match.ts";
import { variantOf } from "../setup/setup.ts";
import type { TableGame } from "./table-game.ts";

// Throws are not stored, so a game's match is replayed from its seed and moves.

/** One step asks for the same match many times. Caching only the latest keeps memory bounded. */
let cache: { readonly game: TableGame; readonly match: Readonly<Match> } | undefined;

function hasSameMatch(one: TableGame, other: TableGame): boolean {
  return (
    one.seed === other.seed &&
    one.moves === other.moves &&
    one.setup === other.setup &&
    one.seats.length === other.seats.length
  );
}

/** Before any move. */
export function newMatch({ setup, seats, seed }: TableGame): Match {
  return new Match(variantOf(setup).rules, setup.stakes, seats.length, seededDice(seed));
}

function replay(game: TableGame): Match {
  const match = newMatch(game);
  if (!match.replay(game.moves)) throw new RangeError("The stored moves do not replay");
  return match;
}

export function matchOf(game: TableGame): Readonly<Match> {
  if (!cache || !hasSameMatch(cache.game, game)) cache = { game, match: replay(game) };
  return cache.match;
}

/** The game with more moves. They are played on a fresh replay, because callers may still hold the cached match. */
export function withMoves(game: TableGame, play: (match: Match) => void): TableGame {
  const match = replay(game);
  play(match);
  const played = { ...game, moves: match.moves };
  cache = { game: played, match };
  return played;
}

/** Empty until the result may be shown. */
export function winnersOf(game: TableGame): readonly number[] {
  return game.stage.name === "finished" ? matchOf(game).state.winners : [];
}
