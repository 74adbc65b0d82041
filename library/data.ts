import { HAND_SIZE, scoreOf } from "../src/games/fivedice/race.ts";
import { getScore } from "../src/games/mexico/scoring.ts";
import { at } from "../src/util.ts";
import { dieFrom, quoted } from "./arguments.ts";
import { gameData, newMatch, play, playForHouse, seedFrom, tableFor } from "./match.ts";
import type { GameData, GameOptions } from "./types.ts";

/**
 * Plays a game on the bot's own dice, and returns it as data. By default the house plays every seat.
 * @throws RangeError for options or a move that cannot be played.
 */
export function playGame(options: GameOptions): GameData {
  const [table, seed] = [tableFor(options), seedFrom(options.seed)];
  const match = newMatch(table, seed);
  play(table, match, options);
  return gameData(table, seed, match);
}

/** Two dice score as in Mexico, so `[4, 5]` is 54. Five score as in Five Dice. */
export function scoreHand(dice: readonly number[]): number {
  if (!Array.isArray(dice) || (dice.length !== 2 && dice.length !== HAND_SIZE))
    throw new RangeError("A hand is a list of two dice, or of five.");
  const faces = dice.map(dieFrom);
  return faces.length === 2 ? getScore(at(faces, 0), at(faces, 1)) : scoreOf(faces);
}

/** Each seat's chance of winning a classic game, once that many of its rounds are played. A shared win is split. */
export function winningChances(game: GameData, rounds: number): number[] {
  const table = tableFor(game);
  const { variant, players, stakes } = table;
  if (variant?.kind !== "classic") throw new RangeError("Only a classic game has exact chances of winning.");
  const { rounds: all, state } = newMatch(table, seedFrom(game.seed));
  if (!Number.isInteger(rounds) || rounds < 0 || rounds > all.length)
    throw new RangeError(`The rounds played are from 0 to ${all.length}, not ${quoted(rounds)}.`);
  if (rounds === 0) return players.map(() => 1 / players.length);
  if (rounds < all.length) return variant.odds(at(all, rounds - 1), stakes);
  return players.map((_, seat) => Number(state.winners.includes(seat)) / state.winners.length);
}

/** The move that the house would make next in an unfinished game. Nothing once it is over. */
export function houseMove(game: GameData): string | undefined {
  const table = tableFor(game);
  const match = newMatch(table, seedFrom(game.seed));
  play(table, match, { game: game.game, moves: game.moves ?? "" });
  const step = match.moves.length;
  playForHouse(table, match);
  return match.moves[step];
}
