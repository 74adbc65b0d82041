import type { Pace } from "../../config.ts";
import { gameNamed } from "../../games/list.ts";
import { modeOf } from "../../setup/modes.ts";
import type { Refusal } from "../../text/refusal.ts";
import { showNext, showResult, skip, startShowing } from "./classic.ts";
import { type Actor, cancel, endedAt, pingedBy, type Plan, seatTable, type TableGame } from "./game.ts";
import { actInLobby, type LobbyAction, openLobby } from "./lobby.ts";
import { closeRound, finishParty, fullTime, skipParty } from "./party.ts";
import { NO_SERIES } from "./sequel.ts";
import {
  comeBack,
  type ControlAction,
  endGame,
  leaveGame,
  playHouseTurns,
  playTheirTurn,
  playToEnd,
  pressControl,
  timeOut,
} from "./turns.ts";

/** What a person can do to a game. */
export type Action =
  | { readonly kind: "skip" | "back" | "quit" | "playturn" | "confirmend" | LobbyAction }
  | ControlAction;

/** What happens to a game without anyone's doing. */
export type GameEvent =
  /** The time that `due` gave may have come. */
  | "tick"
  /** The board can be shown only a little longer. */
  | "hurry"
  /** The board cannot be shown. */
  | "lost";

export function openGame(plan: Plan, seed: string, pace: Pace, now: number): TableGame {
  const { setup, starter, people, guild, peopleInDm, leftOut = [], series = NO_SERIES, bots = 0 } = plan;
  const table = {
    setup,
    pace: { ...pace, turn: plan.turn ?? pace.turn },
    language: plan.language ?? "en",
    isPrivate: plan.isPrivate,
    seed,
    starter,
    guild,
    peopleInDm,
    leftOut: leftOut.length,
    opened: now,
    pinged: pingedBy(plan),
    series,
    roundsShown: 0,
    moves: "",
    madeBy: "",
    misses: {},
    left: [],
  };
  const { lobby } = modeOf(plan);
  if (!lobby) {
    return startShowing(
      {
        ...table,
        seats: seatTable(people, gameNamed(setup.game).setup.fewestSeats),
      },
      now,
    );
  }
  const invited = lobby.keepsSeats ? people.filter(({ id }) => id !== starter.id) : [];
  return openLobby({ ...table, seats: seatTable([starter], 1 + bots) }, invited, leftOut, now);
}

export function act(game: TableGame, action: Action, by: Actor, now: number): TableGame | Refusal {
  switch (action.kind) {
    case "control":
      return pressControl(game, action, by, now);
    case "skip":
      return modeOf(game).kind === "party" ? skipParty(game, by, now) : skip(game, by, now);
    case "back":
      return comeBack(game, by, now);
    case "quit":
      return leaveGame(game, by, now);
    case "playturn":
      return playTheirTurn(game, by, now);
    case "confirmend":
      return endGame(game, by, now);
    case "join":
    case "leave":
    case "bot":
    case "unbot":
    case "start":
    case "confirmcancel":
      return actInLobby(game, action.kind, by, now);
  }
}

/** When the next tick will change something. */
export function due({ stage }: TableGame): number | undefined {
  return "dueAt" in stage ? stage.dueAt : undefined;
}

/** The board is being drawn, and may have been wrong until now. So whoever must choose keeps half their time. */
export function withHalfTheTime(game: TableGame, now: number): TableGame {
  const { stage, pace } = game;
  if (stage.name !== "choosing" && stage.name !== "throwing") return game;
  const whole = Math.min(stage.dueAt - stage.since, stage.name === "choosing" ? pace.turn : fullTime(game));
  const dueAt = Math.ceil(now + whole / 2);
  return stage.dueAt < dueAt ? { ...game, stage: { ...stage, dueAt } } : game;
}

function tick(game: TableGame, now: number): TableGame {
  const { stage } = game;
  if (now < (due(game) ?? Infinity)) return game;
  switch (stage.name) {
    case "showing":
      return showNext(game, now);
    case "throwing":
      return closeRound(game, stage, now);
    case "lobby":
      return cancel(game, "expired", now);
    case "choosing":
      return timeOut(game, stage, now);
    case "house":
      return playHouseTurns(game, now);
    case "deserted":
      return playToEnd(game, now);
    case "finished":
    case "cancelled":
      return game;
  }
}

/** Gives back the same game where nothing changes. */
export function advance(game: TableGame, event: GameEvent, now: number): TableGame {
  const { stage } = game;
  if (endedAt(game) !== undefined) return game;
  switch (event) {
    case "tick":
      return tick(game, now);
    case "hurry":
    case "lost":
      if (stage.name === "showing") return showResult(game, now);
      if (stage.name === "lobby") return cancel(game, "expired", now);
      if (event === "lost") return cancel(game, "unshown", now);
      return stage.name === "throwing" ? finishParty(game, stage, now) : playToEnd(game, now);
  }
}
