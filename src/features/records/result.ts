import { placed } from "../../cards.ts";
import { FACES } from "../../engine/dice.ts";
import { isHeld } from "../../engine/rules.ts";
import { gameNamed } from "../../games/list.ts";
import type { VariantKind } from "../../games/variant.ts";
import { modeOf, MODES } from "../../setup/modes.ts";
import { variantOf } from "../../setup/setup.ts";
import { endedAt, isPerson, matchOf, type Person, type TableGame, winnersOf } from "../../table/flow/game.ts";
import { hasPressed } from "../../table/flow/party.ts";
import { at } from "../../util.ts";

export interface Player extends Person {
  readonly seat: number;
  /** When they sat down. A deletion before then does not keep this game off their record. */
  readonly since?: number;
  /** In a DM, a typed tag can seat someone who is not there. The club records them only if it knows them already. */
  readonly mayBeOutsider?: boolean;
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
  readonly mode: VariantKind;
  readonly isInDm?: boolean;
  readonly opened: number;
  readonly ended: number;
  /** A party that was won by someone who never pressed gives no title. */
  readonly isChampionAbsent?: boolean;
  /** House seats included. */
  readonly seats: number;
  readonly players: readonly Player[];
}

/** Whether a game is of the kind that records count: finished, and between people. */
export function isRecorded({ stage, guild, peopleInDm, seats, setup }: TableGame): boolean {
  const fewestPeople = MODES[setup.mode].fewestToRecord;
  return (
    stage.name === "finished" &&
    (guild ?? peopleInDm) !== undefined &&
    seats.filter(isPerson).length >= fewestPeople
  );
}

export function resultOf(table: string, game: TableGame): Result {
  const { setup, seats, opened, peopleInDm } = game;
  const { stats } = gameNamed(setup.game);
  const { rounds } = matchOf(game);
  const { kind, turnsOf } = variantOf(setup);
  const turns = rounds.flatMap(turnsOf);
  const finishes = stats.finishes(rounds);
  const winners = winnersOf(game);

  const recorded = placed(finishes)
    .slice(0, modeOf(game).mostToRecord)
    .map(({ seat }) => seat);
  const players = seats.flatMap(({ id, name, joinedAt: since = opened }, seat): Player[] => {
    if (id === undefined || !recorded.includes(seat) || !hasPressed(game, seat)) return [];
    const own = turns.filter((turn) => turn.seat === seat);
    // A held die was thrown once, however long it stays on the table.
    const thrown = own
      .flatMap(({ throws }) => throws)
      .flatMap(({ dice, held }) => dice.filter((_, die) => !isHeld(held, die)));
    const made = own.map((turn) => stats.handOf(turn));
    const faces = FACES.map((face) => thrown.filter((die) => die === face).length);
    const hands = Object.fromEntries(
      stats.bestHands.map((hand) => [hand, made.filter((one) => one === hand).length]),
    );
    const win = winners.includes(seat) ? 1 / winners.length : 0;
    // Whoever took their seat in a lobby has pressed a button there.
    const mayBeOutsider = peopleInDm && !modeOf(game).lobby && !peopleInDm.includes(id);
    return [{ id, name, seat, since, mayBeOutsider, win, finish: at(finishes, seat), faces, hands }];
  });
  return {
    table,
    game: setup.game,
    mode: kind,
    isInDm: peopleInDm !== undefined,
    opened,
    ended: endedAt(game) ?? opened,
    seats: seats.length,
    isChampionAbsent: !winners.every((seat) => hasPressed(game, seat)),
    players,
  };
}
