import type { Match } from "../engine/match.ts";
import type { Choice } from "../engine/rules.ts";
import { at } from "../util/lists.ts";
import { SECOND } from "../util/time.ts";
import { matchOf, withMoves } from "./replay.ts";
import type { TableGame } from "./table-game.ts";
import { awaitMove } from "./turn-clock.ts";

const MISSES_FOR_AUTOPILOT = 2;
const TURNS_TO_COME_BACK = 4;
/**
 * How many moves the house may weigh in an early alarm, which bounds the alarm's CPU time. A choice among more moves
 * costs more, so this is a round of ten seats in a game with holds, and many rounds in one without.
 */
const MOVES_WEIGHED_AN_ALARM = 650;
/** Short, so that the longest game ends well within what is left of a token when it is hurried. */
const PAUSE_WHILE_FINISHING = SECOND / 2;

export function onAutopilot({ misses }: TableGame, id: string | undefined): boolean {
  return id !== undefined && (misses[id] ?? 0) >= MISSES_FOR_AUTOPILOT;
}

/** Whether a person has the seat and has not left, though they may be on autopilot. */
function isKept({ seats, left }: TableGame, seat: number): boolean {
  const { id } = at(seats, seat);
  return id !== undefined && !left.includes(id);
}

/** Whether the seat's person makes its moves. Otherwise the house does. */
export function isPresent(game: TableGame, seat: number): boolean {
  return isKept(game, seat) && !onAutopilot(game, at(game.seats, seat).id);
}

/** People are still in the game, and every one of them is on autopilot. */
function isDeserted(game: TableGame, { playing }: Choice): boolean {
  const people = playing.filter((seat) => isKept(game, seat));
  return people.length > 0 && !people.some((seat) => isPresent(game, seat));
}

/** Sets the stage for whatever the match needs next. */
export function passTurn(game: TableGame, now: number): TableGame {
  const { choice, rounds } = matchOf(game);
  const { step, turn } = game.pace;
  const staged = (stage: TableGame["stage"]): TableGame => ({ ...game, roundsShown: rounds.length, stage });
  if (!choice) return staged({ name: "finished", at: now });
  if (isPresent(game, choice.seat)) return staged(awaitMove(game, choice.dice.length === 0, now));
  if (isDeserted(game, choice)) return staged({ name: "deserted", dueAt: now + TURNS_TO_COME_BACK * turn });
  return staged({ name: "house", dueAt: now + step });
}

export function playAndPass(game: TableGame, play: (match: Match) => void, now: number): TableGame {
  return passTurn(withMoves(game, play), now);
}

/** The house plays whole turns while `wanted` holds, until it has done one alarm's work. */
function playForOneAlarm(match: Match, wanted: (choice: Choice) => boolean): void {
  // Choices get cheaper as the end nears, since there is less of the game to look ahead over.
  const allowed = MOVES_WEIGHED_AN_ALARM + match.moves.length;
  let weighed = 0;
  match.housePlays((choice) => {
    weighed += choice.moves.length;
    return wanted(choice) && (weighed <= allowed || choice.dice.length > 0);
  });
}

export function playHouseTurns(game: TableGame, now: number): TableGame {
  const forHouse = (choice: Choice): boolean => !isPresent(game, choice.seat) && !isDeserted(game, choice);
  return playAndPass(game, (match) => playForOneAlarm(match, forHouse), now);
}

/** The house plays for everyone. A long game takes several alarms, and people can still come back between them. */
export function playToEnd(game: TableGame, now: number): TableGame {
  const played = playAndPass(game, (match) => playForOneAlarm(match, () => true), now);
  if (played.stage.name === "finished") return { ...played, stage: { ...played.stage, byHouse: true } };
  const name = played.stage.name === "deserted" ? "deserted" : "house";
  return { ...played, stage: { name, dueAt: now + Math.min(game.pace.step, PAUSE_WHILE_FINISHING) } };
}

/** The house makes the move that is due, and any more that belong to the same turn. */
function finishTurn(match: Match): void {
  if (match.choice) match.advance(match.choice.best());
  match.housePlays(({ dice }) => dice.length > 0);
}

export function playTurnForPlayer(game: TableGame, now: number): TableGame {
  return playAndPass(game, finishTurn, now);
}

/** The player's time ran out: the house finishes their turn. That counts as a miss. */
export function timeOut(game: TableGame, now: number): TableGame {
  const seat = matchOf(game).choice?.seat ?? 0;
  const { id = "" } = at(game.seats, seat);
  const misses = { ...game.misses, [id]: (game.misses[id] ?? 0) + 1 };
  return playTurnForPlayer({ ...game, timedOut: seat, misses }, now);
}
