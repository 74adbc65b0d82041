import { fiveDice } from "./fivedice/index.ts";
import type { Game } from "./game.ts";
import { mexico } from "./mexico/index.ts";

export const GAMES: readonly Game[] = [mexico, fiveDice];

export function findGame(name: string): Game | undefined {
  return GAMES.find((game) => game.name === name);
}

export function gameNamed(name: string): Game {
  const game = findGame(name);
  if (!game) throw new RangeError(`No game is called ${name}`);
  return game;
}
