import { type Mode, modeOf } from "../../setup/modes.ts";
import { DAY } from "../../util.ts";
import { due } from "./advance.ts";
import { endedAt, isPerson, KEPT_FOR, matchOf, namesOf, type TableGame } from "./game.ts";
import { awaited } from "./lobby.ts";
import { throwersIn } from "./party.ts";
import { onAutopilot } from "./turns.ts";

// What `/dice games` says of a game. A table tells its club, so that the list need not ask every table.

/** Where a game stands. */
export interface Status {
  readonly isLobby: boolean;
  /** The ids of those whom it waits for. */
  readonly waitsFor: readonly string[];
  /** Whose turn it is, where people take turns. */
  readonly toThrow?: string;
  readonly since: number;
  /** The board's id. */
  readonly message?: string;
}

export interface Listing {
  readonly table: string;
  readonly game: string;
  readonly rules: string;
  readonly mode: Mode;
  readonly channel?: string;
  /** The ids of those who are seated and have not left, or are invited. */
  readonly people: readonly string[];
  /** The club forgets it then, in case the table never says that it has ended. */
  readonly until: number;
  /** Missing where it changes with every press. That would cost a row each time, so the table is asked instead. */
  readonly status?: Status;
}

export function statusOf(game: TableGame, message: string | undefined): Status {
  const { stage, seats, starter, opened } = game;
  const idsOf = (some: readonly number[]): string[] => some.flatMap((seat) => seats[seat]?.id ?? []);
  const running = { isLobby: false, message, since: ("since" in stage && stage.since) || opened };
  if (stage.name === "lobby") {
    const hasCompany = seats.filter(isPerson).length > 1;
    const waitsFor = [...awaited(game, stage).map(({ id }) => id), ...(hasCompany ? [starter.id] : [])];
    return { ...running, isLobby: true, waitsFor };
  }
  if (stage.name === "throwing")
    return { ...running, waitsFor: idsOf(throwersIn(game).filter((seat) => !(seat in stage.choices))) };
  // A lobby that was cancelled may have too few seats for a match.
  if (stage.name !== "deserted" && stage.name !== "choosing") return { ...running, waitsFor: [] };
  const { choice } = matchOf(game);
  if (stage.name === "deserted")
    return { ...running, waitsFor: idsOf(choice?.playing ?? []).filter((id) => onAutopilot(game, id)) };
  if (!choice) return { ...running, waitsFor: [] };
  return { ...running, waitsFor: idsOf([choice.seat]), toThrow: namesOf(seats)[choice.seat] };
}

/** Nothing for a game that is over, or that plays itself. */
export function listingOf(
  game: TableGame,
  table: string,
  channel?: string,
  status?: Status,
): Listing | undefined {
  const { stage, seats, setup, left, opened } = game;
  if (!modeOf(game).lobby || endedAt(game) !== undefined) return undefined;
  const invited = stage.name === "lobby" ? awaited(game, stage) : [];
  const people = [...seats.filter(isPerson), ...invited]
    .map(({ id }) => id)
    .filter((id) => !left.includes(id));
  const until = status ? (due(game) ?? opened) + DAY : opened + KEPT_FOR;
  return {
    table,
    game: setup.game,
    rules: setup.rules,
    mode: setup.mode,
    channel,
    people: people.toSorted(),
    until,
    status,
  };
}
