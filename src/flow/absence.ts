import { modeOf } from "../setup/modes.ts";
import { type Refusal, refuse } from "../text/refusal.ts";
import { at } from "../util/lists.ts";
import { HOUR } from "../util/time.ts";
import { whyNotPlaying } from "./moves.ts";
import { matchOf } from "./replay.ts";
import { isPerson, namesOf } from "./seats.ts";
import { type Actor, cancel, endedAt, isInPlay, seatOf, type TableGame } from "./table-game.ts";
import { SLOW_TURN, withPingAt } from "./turn-clock.ts";
import { onAutopilot, passTurn, playTurnForPlayer, timeOut } from "./turns.ts";

// What people can do about a player who is not there: come back, leave, play the missing turn, or end the game.

export function comeBack(game: TableGame, by: Actor, now: number): TableGame | Refusal {
  if (endedAt(game) !== undefined) return refuse("gameOver");
  if (!onAutopilot(game, by.id)) return refuse("notOnAutopilot");
  const seat = seatOf(game, by.id);
  const timedOut = game.timedOut === seat ? undefined : game.timedOut;
  const back = { ...game, timedOut, misses: { ...game.misses, [by.id]: 0 } };
  // Someone else's clock must run on undisturbed.
  if (game.stage.name === "choosing" || !matchOf(game).choice?.playing.includes(seat)) return back;
  return withPingAt(passTurn(back, now), undefined);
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
    : timeOut(game, now);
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
