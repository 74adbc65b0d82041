import type { Match } from "../../engine/match.ts";
import { type Choice, isMidTurn } from "../../engine/rules.ts";
import { type Control, SUBMIT, THROW } from "../../games/controls.ts";
import { modeOf } from "../../setup/modes.ts";
import { commandFor, liveVariantOf } from "../../setup/setup.ts";
import { isRefusal, type Refusal, refuse, withExample } from "../../text/refusal.ts";
import { at, DAY, HOUR, MINUTE, SECOND } from "../../util.ts";
import {
  type Actor,
  cancel,
  type Choosing,
  endedAt,
  isInPlay,
  isPerson,
  matchOf,
  namesOf,
  seatOf,
  type TableGame,
  withMoves,
} from "./game.ts";
import { isOwnMove, markOwnMove } from "./review.ts";

// Taking turns: the time limit, the ping that brings the board to the player, and what the house does for the absent.

/**
 * When nobody has pressed for this long, the board is written once: as the ping if one is due, or else as an edit.
 * Cloudflare drops an idle object's memory after ten seconds, so this is just under that.
 */
export const QUIET_TIME = 9 * SECOND;
/** As soon as the token of the press before is likely to work. */
export const PING_AT_ONCE = SECOND;

const SLOW_IDLE_LIMIT = 14 * DAY;
export const SLOW_AGE_LIMIT = 90 * DAY;
const SLOW_TURN = DAY;

function withStage(game: TableGame, change: Partial<Choosing>): TableGame {
  const { stage } = game;
  return stage.name === "choosing" ? { ...game, stage: { ...stage, ...change } } : game;
}

function awaitMove(game: TableGame, startsTurn: boolean, now: number): Choosing {
  const { pace, opened } = game;
  const { overDays } = modeOf(game);
  const pingAt = now + (overDays ? PING_AT_ONCE : Math.min(Math.ceil(pace.turn / 3), QUIET_TIME));
  const dueAt = overDays ? Math.min(now + SLOW_IDLE_LIMIT, opened + SLOW_AGE_LIMIT) : now + pace.turn;
  return { name: "choosing", since: now, held: 0, dueAt, pingAt: startsTurn ? pingAt : undefined };
}

export function pingAtOf({ stage }: TableGame): number | undefined {
  return "pingAt" in stage ? stage.pingAt : undefined;
}

export function withPingAt(game: TableGame, pingAt: number | undefined): TableGame {
  const { stage } = game;
  const takesPings = stage.name === "choosing" || stage.name === "throwing";
  return takesPings && stage.pingAt !== pingAt ? { ...game, stage: { ...stage, pingAt } } : game;
}

/** The player's time starts again from their ping. */
export function afterPing(game: TableGame, now: number): TableGame {
  const dueAt = modeOf(game).overDays ? {} : { dueAt: now + game.pace.turn };
  return withPingAt(withStage(game, dueAt), undefined);
}

export function heldOf({ stage }: TableGame): number {
  return stage.name === "choosing" ? stage.held : 0;
}

export function withHeld(game: TableGame, held: number): TableGame {
  return withStage(game, { held });
}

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

/** In a slow game each press is a wait of hours, so a move with no alternative is made at once. It counts as no miss. */
function withForcedMoves(before: TableGame): TableGame {
  // A secret throw is the first half of a choice, and the player must press to see it.
  if (liveVariantOf(before.setup).secretThrow) return before;
  let game = before;
  for (;;) {
    const { choice } = matchOf(game);
    if (choice?.moves.length !== 1 || !modeOf(game).overDays || !isPresent(game, choice.seat)) return game;
    game = withMoves(markOwnMove(game), (match) => match.advance(at(choice.moves, 0)));
  }
}

/** Sets the stage for whatever the match needs next. */
export function passTurn(before: TableGame, now: number): TableGame {
  const startsTurn = !isMidTurn(matchOf(before).choice);
  const game = withForcedMoves(before);
  const { choice, rounds } = matchOf(game);
  const { step, turn } = game.pace;
  const staged = (stage: TableGame["stage"]): TableGame => ({ ...game, roundsShown: rounds.length, stage });
  if (!choice) return staged({ name: "finished", at: now });
  if (isPresent(game, choice.seat)) return staged(awaitMove(game, startsTurn || game !== before, now));
  const timeToComeBack = modeOf(game).overDays ? SLOW_TURN : TURNS_TO_COME_BACK * turn;
  if (isDeserted(game, choice)) return staged({ name: "deserted", since: now, dueAt: now + timeToComeBack });
  return staged({ name: "house", dueAt: now + step });
}

function playAndPass(game: TableGame, play: (match: Match) => void, now: number): TableGame {
  return passTurn(withMoves(game, play), now);
}

/** The house plays whole turns while `wanted` holds, until it has done one alarm's work. */
function playForOneAlarm(match: Match, wanted: (choice: Choice) => boolean): void {
  // Choices get cheaper as the end nears, since there is less of the game to look ahead over.
  const allowed = MOVES_WEIGHED_AN_ALARM + match.moves.length;
  let weighed = 0;
  match.housePlays((choice) => {
    weighed += choice.moves.length;
    return wanted(choice) && (weighed <= allowed || isMidTurn(choice));
  });
}

export function playHouseTurns(game: TableGame, now: number): TableGame {
  const forHouse = (choice: Choice): boolean => !isPresent(game, choice.seat) && !isDeserted(game, choice);
  const { state, choice } = matchOf(game);
  // A round of secret throws can end without a person's turn. The house then stops, so that they see how it ended.
  const stopsAfterRound =
    liveVariantOf(game.setup).secretThrow && choice?.playing.some((seat) => isPresent(game, seat));
  const play = (match: Match): void =>
    playForOneAlarm(match, (next) => forHouse(next) && !(stopsAfterRound && match.state.round > state.round));
  return playAndPass(game, play, now);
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
  match.houseMoves();
  match.housePlays(isMidTurn);
}

function playTurnForPlayer(game: TableGame, now: number): TableGame {
  return playAndPass(game, finishTurn, now);
}

/** The house finishes the player's turn. That counts as a miss. */
function missTurn(game: TableGame, now: number): TableGame {
  const seat = matchOf(game).choice?.seat ?? 0;
  const { id = "" } = at(game.seats, seat);
  const misses = { ...game.misses, [id]: (game.misses[id] ?? 0) + 1 };
  return playTurnForPlayer({ ...game, timedOut: seat, misses }, now);
}

export function timeOut(game: TableGame, { dueAt }: Choosing, now: number): TableGame {
  if (modeOf(game).overDays)
    return cancel(game, now >= game.opened + SLOW_AGE_LIMIT ? "too old" : "abandoned", now);
  // Alarms run up to a minute late. One that is later still means that storage was down, and presses failed too.
  return now > dueAt + MINUTE ? withStage(game, { dueAt: now + game.pace.turn }) : missTurn(game, now);
}

/** A press of one of the game's own buttons. */
export interface ControlAction extends Control {
  readonly kind: "control";
  /** The game's step when the button was drawn. */
  readonly step: number;
}

/** The number of moves played. A secret throw does not count, since the modal that answers it leaves the buttons as they were. */
export function stepOf(game: TableGame): number {
  const hasLooked = game.stage.name === "choosing" && matchOf(game).choice?.hasLooked;
  return game.moves.length - (hasLooked ? 1 : 0);
}

/** Why this person has no part in the game now, if they have none. */
export function whyNotPlaying(game: TableGame, id: string): Refusal | undefined {
  if (!isInPlay(game)) return refuse("gameOver");
  if (seatOf(game, id) < 0) return withExample(refuse("noSeat"), commandFor(game.setup));
  return game.left.includes(id) ? refuse("youLeft") : undefined;
}

/** The choice that this person has to make now, or why they have none. */
export function choiceFor(game: TableGame, id: string): Choice | Refusal {
  const refusal = whyNotPlaying(game, id);
  if (refusal) return refusal;
  const { choice } = matchOf(game);
  const seat = seatOf(game, id);
  if (!choice?.playing.includes(seat)) return refuse("knockedOut");
  if (onAutopilot(game, id)) return refuse("onAutopilot");
  if (choice.seat === seat) return choice;
  return refuse(game.timedOut === seat ? "timeRanOut" : "notYourTurn", at(namesOf(game.seats), choice.seat));
}

/** Makes the player's secret throw, unless they have made it already. It gives them their whole time again. */
export function look(game: TableGame, { step }: ControlAction, by: Actor, now: number): TableGame | Refusal {
  const choice = choiceFor(game, by.id);
  if (isRefusal(choice)) return choice;
  if (game.stage.name !== "choosing" || step !== stepOf(game)) return refuse("earlierThrow");
  if (choice.hasLooked) return withPingAt(game, undefined);
  if (!choice.moves.includes(THROW)) return refuse("unknownButton");
  return {
    ...withMoves(markOwnMove(game), (match) => match.advance(THROW)),
    stage: awaitMove(game, false, now),
  };
}

/** A modal can stay open for longer than its turn. */
function whyTooLate(game: TableGame, { name, step }: ControlAction): Refusal | undefined {
  const move = game.moves[step + 1];
  const wasPlayedForThem = name === SUBMIT && move !== undefined && !isOwnMove(game, step + 1);
  return wasPlayedForThem ? liveVariantOf(game.setup).secretThrow?.playedByHouse(move) : undefined;
}

export function pressControl(
  game: TableGame,
  action: ControlAction,
  by: Actor,
  now: number,
): TableGame | Refusal {
  const choice = whyTooLate(game, action) ?? choiceFor(game, by.id);
  if (isRefusal(choice)) return choice;
  const { stage } = game;
  if (stage.name !== "choosing" || action.step !== stepOf(game)) return refuse("earlierThrow");

  const { controls } = liveVariantOf(game.setup);
  const pressed = controls.press(action, choice, stage.held);
  if (isRefusal(pressed)) return pressed;
  if ("held" in pressed) return withHeld(game, pressed.held);
  const present = {
    ...markOwnMove(game),
    timedOut: undefined,
    misses: { ...game.misses, [by.id]: 0 },
    lastChoseIn: { ...game.lastChoseIn, [choice.seat]: matchOf(game).state.round },
  };
  const moved = withMoves(present, (match) => match.advance(pressed.move));
  const turnGoesOn = isMidTurn(matchOf(moved).choice);
  const played = passTurn(moved, now);
  return turnGoesOn ? withHeld(played, controls.heldAfter?.(pressed.move) ?? 0) : played;
}

// What people can do about a player who is not there: come back, leave, play the missing turn, or end the game.

export function comeBack(game: TableGame, by: Actor, now: number): TableGame | Refusal {
  if (endedAt(game) !== undefined) return refuse("gameOver");
  if (!onAutopilot(game, by.id)) return refuse("notOnAutopilot");
  const seat = seatOf(game, by.id);
  const timedOut = game.timedOut === seat ? undefined : game.timedOut;
  const back = { ...game, timedOut, misses: { ...game.misses, [by.id]: 0 } };
  // Someone else's clock must run on undisturbed.
  if (game.stage.name === "choosing" || !matchOf(game).choice?.playing.includes(seat)) return back;
  const passed = passTurn(back, now);
  return matchOf(passed).choice?.seat === seat ? withPingAt(passed, undefined) : passed;
}

export function leaveGame(game: TableGame, by: Actor, now: number): TableGame | Refusal {
  const refusal = whyNotPlaying(game, by.id);
  if (refusal) return refusal;
  const left = { ...game, left: [...game.left, by.id], misses: { ...game.misses, [by.id]: 0 } };
  if (game.stage.name !== "choosing") return passTurn(left, now);
  return matchOf(game).choice?.seat === seatOf(game, by.id) ? playTurnForPlayer(left, now) : left;
}

export function playTheirTurn(game: TableGame, by: Actor, now: number): TableGame | Refusal {
  const refusal = whyNotPlaying(game, by.id);
  if (refusal) return refusal;
  const { stage, seats } = game;
  const seat = matchOf(game).choice?.seat ?? 0;
  if (!modeOf(game).overDays || stage.name !== "choosing") return refuse("nobodyIsLate");
  if (seat === seatOf(game, by.id)) return refuse("yourOwnTurn");
  const wait = stage.since + SLOW_TURN - now;
  return wait > 0
    ? refuse("notLateYet", at(namesOf(seats), seat), Math.ceil(wait / HOUR))
    : missTurn(game, now);
}

/** Those who left keep their seats, so a game cannot be ended by outstaying the others. */
function playsAlone({ seats }: TableGame, id: string): boolean {
  const people = seats.filter(isPerson);
  return people.length === 1 && people[0]?.id === id;
}

export function whyCannotEnd(game: TableGame, by: Actor): Refusal | undefined {
  if (!isInPlay(game)) return refuse("gameOver");
  return by.moderator || playsAlone(game, by.id) ? undefined : refuse("onlyModeratorEnds");
}

export function endGame(game: TableGame, by: Actor, now: number): TableGame | Refusal {
  return whyCannotEnd(game, by) ?? cancel(game, playsAlone(game, by.id) ? "stopped" : "ended", now);
}
