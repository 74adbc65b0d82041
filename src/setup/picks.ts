import type { Game } from "../games/game.ts";
import { findGame, GAMES } from "../games/list.ts";
import { at } from "../util/lists.ts";
import { nearestWay, type Way } from "./ways.ts";

export interface Friend {
  readonly id: string;
  readonly name: string;
  readonly isBot: boolean;
}

/** What is chosen on the panel of `/dice play`. */
export interface Picks {
  readonly game: string;
  /** The id of a way to play. */
  readonly way: string;
  readonly friends: readonly Friend[];
}

export function pickedWay(picks: Picks): { game: Game; way: Way } {
  const game = findGame(picks.game) ?? at(GAMES, 0);
  return { game, way: nearestWay(game, picks.way) };
}
