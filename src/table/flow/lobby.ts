import { MOST_SEATS } from "../../games/game.ts";
import { lobbyRulesOf, modeOf } from "../../setup/modes.ts";
import { commandFor } from "../../setup/setup.ts";
import { type Refusal, refuse, withExample } from "../../text/refusal.ts";
import { DAY } from "../../util.ts";
import {
  type Actor,
  cancel,
  endedAt,
  isPerson,
  type Lobby,
  type Person,
  seatOf,
  seatTable,
  type TableGame,
} from "./game.ts";
import { startParty } from "./party.ts";
import { passTurn } from "./turns.ts";

export type LobbyAction = "join" | "leave" | "bot" | "unbot" | "start" | "confirmcancel";

export const FEWEST_LIVE_SEATS = 2;

/** A slow game's starter may never come back, so after this long anyone seated may start it. */
const ANYONE_STARTS_AFTER = DAY;
/** Every change of seats writes rows, so nobody may repeat one without end. */
const MOST_JOINS = 3;
const MOST_BOTS_REMOVED = 10;

export function openLobby(
  game: Omit<TableGame, "stage">,
  invited: readonly Person[],
  leftOut: readonly string[],
  now: number,
): TableGame {
  const dueAt = now + lobbyRulesOf(game).openFor;
  return {
    ...game,
    stage: { name: "lobby", dueAt, invited, declined: [], leftOut, leavers: [], botsRemoved: 0 },
  };
}

/** The invited who have neither joined nor declined. A seat is kept for each. */
export function awaited(game: TableGame, { invited }: Lobby): Person[] {
  return invited.filter(({ id }) => seatOf(game, id) < 0);
}

/** Someone who was left out of the invitation can still join, so such a lobby waits for Start. */
export function startsByItself({ leftOut }: TableGame): boolean {
  return leftOut === 0;
}

function whyNoSeat(game: TableGame, lobby: Lobby): Refusal | undefined {
  const { mostSeats } = modeOf(game);
  if (game.seats.length >= mostSeats)
    return mostSeats > MOST_SEATS ? refuse("partyFull", mostSeats) : refuse("tableFull");
  return game.seats.length + awaited(game, lobby).length >= mostSeats ? refuse("seatsKept") : undefined;
}

function resized(game: TableGame, size: number): TableGame {
  return { ...game, seats: seatTable(game.seats.filter(isPerson), size) };
}

function start(game: TableGame, now: number): TableGame {
  const seated = resized(game, Math.max(game.seats.length, FEWEST_LIVE_SEATS));
  return modeOf(game).takesTurns ? passTurn(seated, now) : startParty(seated, now);
}

function mayStart(game: TableGame, by: Actor, now: number): boolean {
  if (by.id === game.starter.id || by.moderator) return true;
  return seatOf(game, by.id) >= 0 && now >= game.opened + ANYONE_STARTS_AFTER;
}

function withStartPings(game: TableGame, by: Person, now: number): TableGame {
  const { pingsAtStartAfter = Infinity } = lobbyRulesOf(game);
  const pingedAtStart = game.seats.flatMap(({ id, joinedAt = game.opened }) =>
    id !== undefined && id !== by.id && now - joinedAt > pingsAtStartAfter ? [id] : [],
  );
  return pingedAtStart.length > 0 ? { ...game, pingedAtStart } : game;
}

function startIfAllCame(game: TableGame, lobby: Lobby, now: number): TableGame {
  const allCame = lobby.invited.length + lobby.declined.length > 0 && awaited(game, lobby).length === 0;
  // One who is left alone gets a bot only by pressing Start.
  const hasCompany = game.seats.filter(isPerson).length > 1;
  return allCame && hasCompany && startsByItself(game) ? start(game, now) : game;
}

function join(game: TableGame, lobby: Lobby, by: Person, now: number): TableGame | Refusal {
  const { seats } = game;
  if (seatOf(game, by.id) >= 0) return refuse("alreadySeated");
  if (lobby.leavers.filter((id) => id === by.id).length >= MOST_JOINS) return refuse("joinedTooOften");
  const people = [...seats.filter(isPerson), { ...by, joinedAt: now }];
  const hasKeptSeat = lobby.invited.some(({ id }) => id === by.id) && people.length <= MOST_SEATS;
  const refusal = hasKeptSeat ? undefined : whyNoSeat(game, lobby);
  if (refusal) return refusal;
  const stage = {
    ...lobby,
    declined: lobby.declined.filter(({ id }) => id !== by.id),
    leftOut: lobby.leftOut.filter((id) => id !== by.id),
  };
  const leftOut = game.leftOut - (lobby.leftOut.length - stage.leftOut.length);
  const joined = {
    ...game,
    stage,
    leftOut,
    seats: seatTable(people, Math.min(MOST_SEATS, seats.length + 1)),
  };
  if (modeOf(game).overDays && joined.seats.length === MOST_SEATS) return start(joined, now);
  return startIfAllCame(joined, stage, now);
}

/** Leave gives up a seat, or declines an invitation. Either way nobody waits for that person. */
function leave(game: TableGame, before: Lobby, by: Person, now: number): TableGame | Refusal {
  const invited = before.invited.filter(({ id }) => id !== by.id);
  const stage = { ...before, invited, leavers: [...before.leavers, by.id] };
  if (seatOf(game, by.id) < 0) {
    if (invited.length === before.invited.length) return refuse("noSeatToLeave");
    const declined = { ...stage, declined: [...stage.declined, { id: by.id, name: by.name }] };
    return startIfAllCame({ ...game, stage: declined }, declined, now);
  }
  const people = game.seats.filter(isPerson).filter(({ id }) => id !== by.id);
  const [starter] = people;
  if (!starter) return cancel({ ...game, seats: [] }, "empty", now);
  return { ...game, stage, starter, seats: seatTable(people, game.seats.length - 1) };
}

function removeBot(game: TableGame, lobby: Lobby): TableGame | Refusal {
  if (game.seats.every(isPerson)) return refuse("noBot");
  if (lobby.botsRemoved >= MOST_BOTS_REMOVED) return refuse("botsRemovedTooOften");
  return resized({ ...game, stage: { ...lobby, botsRemoved: lobby.botsRemoved + 1 } }, game.seats.length - 1);
}

export function actInLobby(
  game: TableGame,
  action: LobbyAction,
  by: Actor,
  now: number,
): TableGame | Refusal {
  const { stage, starter } = game;
  if (stage.name !== "lobby") {
    const playing = endedAt(game) === undefined && seatOf(game, by.id) >= 0;
    return playing ? refuse("startedWithYou") : withExample(refuse("lobbyClosed"), commandFor(game.setup));
  }
  const isStarter = by.id === starter.id;
  const { hasBots } = lobbyRulesOf(game);
  switch (action) {
    case "join":
      return join(game, stage, by, now);
    case "leave":
      return leave(game, stage, by, now);
    case "bot":
      if (!hasBots) return refuse("unknownButton");
      if (!isStarter) return refuse("onlyStarterAddsBots", starter.name);
      return whyNoSeat(game, stage) ?? resized(game, game.seats.length + 1);
    case "unbot":
      return isStarter ? removeBot(game, stage) : refuse("onlyStarterRemovesBots", starter.name);
    case "start":
      if (!mayStart(game, by, now)) return refuse("onlyStarterStarts", starter.name);
      return hasBots || game.seats.length >= FEWEST_LIVE_SEATS
        ? start(withStartPings(game, by, now), now)
        : refuse("partyNeedsTwo");
    case "confirmcancel":
      return isStarter || by.moderator
        ? cancel(game, "called off", now)
        : refuse("onlyStarterCancels", starter.name);
  }
}
