import type { Pace } from "../../config.ts";
import { seededDice, seededLuck } from "../../engine/dice.ts";
import { Match } from "../../engine/match.ts";
import type { Move } from "../../engine/rules.ts";
import { HOUSE_NAMES } from "../../games/game.ts";
import { lobbyRulesOf, modeOf } from "../../setup/modes.ts";
import { type Setup, variantOf } from "../../setup/setup.ts";
import { en } from "../../text/en.ts";
import type { Catalogue, Language } from "../../text/languages.ts";
import { distinctNames } from "../../text/names.ts";
import { DAY } from "../../util.ts";

export interface Person {
  readonly id: string;
  readonly name: string;
}

export interface Seat {
  /** When a person took it in a lobby. The others have had theirs since the game was opened. */
  readonly joinedAt?: number;
  /** Missing where the house plays the seat. */
  readonly id?: string;
  readonly name: string;
}

export function isPerson(seat: Seat): seat is Seat & Person {
  return seat.id !== undefined;
}

/** A game can last long enough for a player to change their name. */
export function withNameOf<Game extends { readonly seats: readonly Seat[]; readonly starter: Person }>(
  game: Game,
  { id, name }: Person,
): Game {
  const renamed = <S extends Seat>(seat: S): S => (seat.id === id && name !== "" ? { ...seat, name } : seat);
  return { ...game, seats: game.seats.map(renamed), starter: renamed(game.starter) };
}

/** People first, then house players up to the table's size. */
export function seatTable(people: readonly Seat[], size: number): Seat[] {
  return [
    ...people.map(({ id, name, joinedAt }) => ({ id, name, joinedAt })),
    ...HOUSE_NAMES.slice(0, Math.max(0, size - people.length)).map((name) => ({ name })),
  ];
}

/** A person whose name is not known gets their seat's number. */
export function namesOf(seats: readonly Seat[], text: Catalogue = en): string[] {
  return distinctNames(seats.map(({ name }, seat) => name || text.table.unnamedSeat(seat + 1)));
}

/** How long a game answers its buttons after it ends. */
export const KEPT_FOR = 30 * DAY;

export interface Lobby {
  readonly name: "lobby";
  readonly dueAt: number;
  readonly invited: readonly Person[];
  /** The invited who pressed Leave and have not joined since. */
  readonly declined: readonly Person[];
  /** The ids of those who were tagged with tags off, and have not joined since. */
  readonly leftOut: readonly string[];
  readonly botsRemoved: number;
  /** The id of each person who left, once for each time. */
  readonly leavers: readonly string[];
}

/** A person is to move. */
export interface Choosing {
  readonly name: "choosing";
  /** When the move fell due. */
  readonly since: number;
  /** When to bring the board to the player. It is set only while they have pressed nothing this turn. */
  readonly pingAt?: number;
  /** The dice last known to be held. A hold is not saved, so the board may show later ones. */
  readonly held: number;
  /** When the time runs out, or a slow game is abandoned. */
  readonly dueAt: number;
}

/** A round of a party is open. */
export interface Throwing {
  readonly name: "throwing";
  readonly since: number;
  readonly dueAt: number;
  /** By seat. They become moves when the round closes. */
  readonly choices: Readonly<Record<number, Move>>;
  /** When to bring the board to those who joined long ago. */
  readonly pingAt?: number;
  /** The last round in which anyone pressed Throw, or 0. */
  readonly lastPressedIn: number;
}

export type Cancellation =
  | "empty"
  | "expired"
  | "called off"
  | "ended"
  | "stopped"
  | "unshown"
  | "abandoned"
  | "too old";

/** `dueAt` is when the stage moves on by itself. */
export type Stage =
  | Lobby
  | { readonly name: "showing"; readonly dueAt: number }
  | Choosing
  | Throwing
  /** The house is to throw, for its own seat or for one on autopilot. */
  | { readonly name: "house"; readonly dueAt: number }
  /** Every person still in the game is on autopilot. */
  | { readonly name: "deserted"; readonly dueAt: number; readonly since?: number }
  | { readonly name: "finished"; readonly at: number; readonly byHouse?: boolean }
  | { readonly name: "cancelled"; readonly at: number; readonly why: Cancellation };

/** The games that this table's players have finished in a row. */
export interface Series {
  readonly games: number;
  /** By a person's id or a house player's name. */
  readonly wins: Readonly<Record<string, number>>;
}

/** Something in the server's records that is worth a line under the result. */
export type Remark =
  | { readonly seat: number; readonly streak: number }
  | { readonly seat: number; readonly rival: number; readonly ahead: number; readonly behind: number };

/** One game at one table. Its throws are not stored: they follow from the seed and the moves. */
export interface TableGame {
  readonly setup: Setup;
  readonly pace: Pace;
  /** Of its public messages. It never changes. */
  readonly language: Language;
  readonly opened: number;
  readonly seed: string;
  readonly moves: string;
  /** A mark for each move up to a person's last, which says who made it. */
  readonly madeBy: string;
  /** By seat, the round of each person's latest move. */
  readonly lastChoseIn?: Readonly<Record<number, number>>;
  /** The seats of a party that have pressed Throw. Missing where it began before that was noted. */
  readonly pressed?: readonly number[];
  /** The number of moves played when a choice was last hinted at. */
  readonly hintedAt?: number;
  /** The server, unless the game is in a DM. */
  readonly guild?: string;
  /** In a DM, those who are known to be in it. Missing where the game began before DMs had records. */
  readonly peopleInDm?: readonly string[];
  readonly starter: Person;
  readonly seats: readonly Seat[];
  /** The people whom the first message pings. */
  readonly pinged: readonly string[];
  /** Those who had waited so long in the lobby that Start pings them. */
  readonly pingedAtStart?: readonly string[];
  readonly isPrivate?: boolean;
  /** Before this game. */
  readonly series: Series;
  readonly stage: Stage;
  /** How many rounds the players have been let see. */
  readonly roundsShown: number;
  /** Each person's timeouts in a row, by id. */
  readonly misses: Readonly<Record<string, number>>;
  /** The ids of those who left in mid-game. They keep their seats, which the house plays. */
  readonly left: readonly string[];
  /** The seat whose time ran out, until the next person moves. */
  readonly timedOut?: number;
  /** How many of the tagged friends are missing because they have tags off. */
  readonly leftOut: number;
  readonly remark?: Remark;
}

/** Who is asked to a new table, and to play what. */
export interface Plan {
  readonly setup: Setup;
  /** Nobody named the rules, so the server's own choice replaces those in `setup`. */
  readonly takesServerRules?: boolean;
  readonly starter: Person;
  /** In seat order. The starter is among them, except in a demo. */
  readonly people: readonly Person[];
  /** The house players that a lobby opens with. */
  readonly bots?: number;
  readonly ping: boolean;
  /** The server's own limit on a throw, in milliseconds. */
  readonly turn?: number;
  /** English if it is not given. */
  readonly language?: Language;
  /** Only the starter sees the game. */
  readonly isPrivate?: boolean;
  readonly guild?: string;
  readonly peopleInDm?: readonly string[];
  readonly series?: Series;
  /** A player who has deleted their records since then ends the series. */
  readonly seriesCheckedAt?: number;
  /** The ids of friends whom this starter has just pinged into another game. */
  readonly justPinged?: readonly string[];
  /** The ids of the tagged friends who have tags off. They are not among `people`. */
  readonly leftOut?: readonly string[];
}

export interface Actor extends Person {
  readonly moderator: boolean;
}

export function friendsIn({ people, starter }: Plan): string[] {
  return people.map(({ id }) => id).filter((id) => id !== starter.id);
}

export function needsCompany(plan: Plan): boolean {
  return modeOf(plan).lobby !== undefined || friendsIn(plan).length > 0;
}

export function pingedBy(plan: Plan): string[] {
  return plan.ping ? friendsIn(plan).filter((id) => !plan.justPinged?.includes(id)) : [];
}

export function endedAt({ stage }: TableGame): number | undefined {
  return "at" in stage ? stage.at : undefined;
}

/** Whether a live game has begun and not ended. */
export function isInPlay({ stage }: TableGame): boolean {
  return stage.name === "choosing" || stage.name === "house" || stage.name === "deserted";
}

/** Whether a live game or a party is under way. */
export function takesPresses(game: TableGame): boolean {
  return isInPlay(game) || game.stage.name === "throwing";
}

/** Whether the game, as it now stands, can wait for a press with no token. */
export function outlivesTokens(game: TableGame): boolean {
  return game.stage.name === "lobby" ? lobbyRulesOf(game).outlivesTokens : modeOf(game).overDays;
}

export function cancel(game: TableGame, why: Cancellation, now: number): TableGame {
  return { ...game, stage: { name: "cancelled", at: now, why } };
}

export function seatOf(game: TableGame, id: string): number {
  return game.seats.findIndex((seat) => seat.id === id);
}

export function takesPart(game: TableGame, id: string): boolean {
  return game.starter.id === id || seatOf(game, id) >= 0;
}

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
  return new Match(variantOf(setup).rules, setup.stakes, seats.length, seededDice(seed), seededLuck(seed));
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
