import { FACES } from "../engine/dice.ts";
import { at } from "../engine/lists.ts";
import { isHeld } from "../engine/rules.ts";
import type { Mode } from "../games/game.ts";
import { gameNamed } from "../games/list.ts";
import { isPerson, type Person } from "../sitting/seats.ts";
import { endedAt, matchOf, type Sitting, winnersOf } from "../sitting/sitting.ts";

export interface Player extends Person {
  readonly seat: number;
  /** 1 for a win, a share of 1 for a shared win. */
  readonly win: number;
  /** More is better. */
  readonly finish: number;
  /** How often each face was thrown, from one to six. */
  readonly faces: readonly number[];
  /** How often each of the game's best hands was made. */
  readonly hands: Readonly<Record<string, number>>;
}

/** A finished game, as its table reports it to the club. */
export interface Result {
  readonly table: string;
  readonly game: string;
  readonly mode: Mode;
  readonly opened: number;
  readonly ended: number;
  /** House seats included. */
  readonly seats: number;
  readonly players: readonly Player[];
  /** Seated by a tag that the club never got to check. */
  readonly unchecked?: readonly string[];
}

/** Whether a game is of the kind that records count: finished, in a server, between people. */
export function counts({ stage, guild, seats }: Sitting): boolean {
  return stage.name === "finished" && guild !== undefined && seats.filter(isPerson).length >= 2;
}

export function resultOf(table: string, sitting: Sitting): Result {
  const { setup, seats, opened, unchecked } = sitting;
  const game = gameNamed(setup.game);
  const { rounds } = matchOf(sitting);
  const turns = rounds.flatMap((round) => game.turnsOf(round));
  const finishes = game.finishes(rounds);
  const winners = winnersOf(sitting);

  const players = seats.flatMap(({ id, name }, seat): Player[] => {
    if (id === undefined) return [];
    const own = turns.filter((turn) => turn.seat === seat);
    // A held die was thrown once, however long it stays on the table.
    const thrown = own
      .flatMap(({ throws }) => throws)
      .flatMap(({ dice, held }) => dice.filter((_, die) => !isHeld(held, die)));
    const made = own.map((turn) => game.handName(turn));
    const faces = FACES.map((face) => thrown.filter((die) => die === face).length);
    const hands = Object.fromEntries(
      game.bestHands.map((hand) => [hand, made.filter((one) => one === hand).length]),
    );
    const win = winners.includes(seat) ? 1 / winners.length : 0;
    return [{ id, name, seat, win, finish: at(finishes, seat), faces, hands }];
  });
  return {
    table,
    game: setup.game,
    mode: setup.mode,
    opened,
    ended: endedAt(sitting) ?? opened,
    seats: seats.length,
    players,
    unchecked,
  };
}
