import type { Round } from "../engine/rules.ts";
import { variantOf } from "../setup/setup.ts";
import { at, highest, range } from "../util/lists.ts";
import { matchOf, winnersOf } from "./replay.ts";
import type { TableGame } from "./table-game.ts";

// A classic game's chances of winning, round by round. Each comes from its own round, never from later ones.

export interface Chances {
  /** 0 is the start. */
  readonly round: number;
  readonly chances: readonly number[];
}

/** Past this many rounds, working out every one would make the result late. */
const MOST_ROUNDS_IN_FULL = 64;
const POINTS_OF_A_LONG_GAME = 16;
/** A winner who was once below this part of their starting chance has made a comeback. */
const COMEBACK = 1 / 4;

const known = new WeakMap<Round, readonly number[]>();

export function hasOdds({ setup }: TableGame): boolean {
  return "odds" in variantOf(setup);
}

/** After the round with this number, counted from 1. */
export function chancesAfter(game: TableGame, number: number): readonly number[] {
  const { seats, setup } = game;
  if (number === 0) return seats.map(() => 1 / seats.length);
  const { rounds, state } = matchOf(game);
  if (number === rounds.length)
    return seats.map((_, seat) => (state.winners.includes(seat) ? 1 / state.winners.length : 0));
  const round = at(rounds, number - 1);
  const variant = variantOf(setup);
  const chances = known.get(round) ?? ("odds" in variant ? variant.odds(round, setup.stakes) : []);
  known.set(round, chances);
  return chances;
}

/** From the start to the last round. A long game gets evenly spread rounds only. */
export function chancesOverTime(game: TableGame): Chances[] {
  const rounds = matchOf(game).rounds.length;
  const steps = rounds > MOST_ROUNDS_IN_FULL ? POINTS_OF_A_LONG_GAME : rounds;
  return range(steps + 1)
    .map((step) => Math.round((step * rounds) / steps))
    .map((round) => ({ round, chances: chancesAfter(game, round) }));
}

/** The lowest point of a winner who came back. */
export function comebackOf(game: TableGame): { seat: number; round: number; chance: number } | undefined {
  const points = hasOdds(game) ? chancesOverTime(game) : [];
  const ofWinners = winnersOf(game).flatMap((seat) =>
    points.map(({ round, chances }) => ({ seat, round, chance: at(chances, seat) })),
  );
  const [lowest] = highest(ofWinners, ({ chance }) => -chance);
  // Some chances are exactly a quarter on paper, and must not fall below it by a rounding error.
  return lowest && lowest.chance < COMEBACK / game.seats.length - 1e-6 ? lowest : undefined;
}
