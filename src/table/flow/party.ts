import type { Move } from "../../engine/rules.ts";
import { ALL_STAND_TO_END, REST_STAND, STAND } from "../../games/controls.ts";
import { partyVariantOf } from "../../setup/setup.ts";
import { type Refusal, refuse } from "../../text/refusal.ts";
import { at } from "../../util.ts";
import { showResult, skip } from "./classic.ts";
import { type Actor, endedAt, matchOf, seatOf, type TableGame, type Throwing, withMoves } from "./game.ts";
import { PING_AT_ONCE, withPingAt } from "./turns.ts";

// A party's rounds. Everyone has dice at once, and may throw again before the round closes.

const STEPS_TO_CHOOSE = 10;
/** For the first round of a party that has just pinged its players. */
const STEPS_TO_COME_BACK = 30;
/** After this many rounds with no press, the party stops waiting for people. */
const IDLE_ROUNDS = 2;

export function fullTime({ pace, pingedAtStart, roundsShown }: TableGame): number {
  return (pingedAtStart && roundsShown === 0 ? STEPS_TO_COME_BACK : STEPS_TO_CHOOSE) * pace.step;
}

/** In a party, only those who have pressed Throw can earn anything. */
export function hasPressed({ pressed }: TableGame, seat: number): boolean {
  return pressed?.includes(seat) ?? true;
}

/** A party that was planned begins by bringing its board to those who have been away. */
export function startParty(lobby: TableGame, now: number): TableGame {
  const game = openRound({ ...lobby, pressed: [] }, now);
  return game.pingedAtStart ? withPingAt(game, now + PING_AT_ONCE) : game;
}

/** Opens the round that the match has come to, or ends the party. */
function openRound(game: TableGame, now: number, lastPressedIn: number = 0): TableGame {
  const { choice, rounds } = matchOf(game);
  if (!choice) return showResult(game, now);
  const isIdle = rounds.length - lastPressedIn >= IDLE_ROUNDS;
  const time = isIdle
    ? partyVariantOf(game.setup).stepsToRead(at(rounds, -1)) * game.pace.step
    : fullTime({ ...game, roundsShown: rounds.length });
  return {
    ...game,
    roundsShown: rounds.length,
    stage: { name: "throwing", since: now, dueAt: now + time, choices: {}, lastPressedIn },
  };
}

export function throwersIn(game: TableGame): readonly number[] {
  return partyVariantOf(game.setup).throwers(matchOf(game).state);
}

/** Whoever has not chosen stands. */
function playChoices(game: TableGame, { choices }: Throwing): TableGame {
  const moves = throwersIn(game)
    .map((seat) => choices[seat] ?? STAND)
    .join("");
  return withMoves(game, (match) => match.replay(moves.replace(new RegExp(`${STAND}+$`), REST_STAND)));
}

export function closeRound(game: TableGame, stage: Throwing, now: number): TableGame {
  return openRound(playChoices(game, stage), now, stage.lastPressedIn);
}

/** The choices that have been made count, and after them everyone stands. */
export function finishParty(game: TableGame, stage: Throwing, now: number): TableGame {
  const finished = withMoves(playChoices(game, stage), (match) => match.advance(ALL_STAND_TO_END));
  return showResult(finished, now);
}

function isStillIn(game: TableGame, id: string): boolean {
  return (matchOf(game).state.tallies[seatOf(game, id)] ?? 0) > 0;
}

/** Anyone can join a party, so a seat gives no say over the others. Nor may someone who has seen dice cut it short. */
export function skipParty(game: TableGame, by: Actor, now: number): TableGame | Refusal {
  const { stage } = game;
  if (endedAt(game) !== undefined) return skip(game, by, now);
  if (!by.moderator && by.id !== game.starter.id) return refuse("onlyStarterSkips", game.starter.name);
  if (stage.name !== "throwing") return skip(game, by, now);
  return stage.lastPressedIn > 0 && isStillIn(game, by.id)
    ? refuse("stillInCannotSkip")
    : finishParty(game, stage, now);
}

/** Notes that this seat has pressed Throw. A round's first look gives the round its full time. */
export function lookAtDice(before: TableGame, seat: number): TableGame {
  const { stage, pressed = [] } = before;
  if (stage.name !== "throwing") return before;
  const game = hasPressed(before, seat) ? before : { ...before, pressed: [...pressed, seat] };
  const { round } = matchOf(game).state;
  if (stage.lastPressedIn === round || !throwersIn(game).includes(seat)) return game;
  const dueAt = Math.max(stage.dueAt, stage.since + fullTime(game));
  return { ...game, stage: { ...stage, dueAt, lastPressedIn: round } };
}

/** The same game, unless this is a thrower's first choice in the round that `step` names. */
export function chooseInRound(
  game: TableGame,
  seat: number,
  step: number,
  move: Move,
  now: number,
): TableGame {
  const { stage } = game;
  if (stage.name !== "throwing" || step !== game.moves.length || seat in stage.choices) return game;
  const throwers = throwersIn(game);
  if (!throwers.includes(seat)) return game;
  const chosen = { ...stage, choices: { ...stage.choices, [seat]: move } };
  return throwers.every((one) => one in chosen.choices)
    ? closeRound(game, chosen, now)
    : { ...game, stage: chosen };
}
