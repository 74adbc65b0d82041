import { modeOf } from "../../setup/modes.ts";
import { asLive, commandFor } from "../../setup/setup.ts";
import { type Refusal, refuse, withExample } from "../../text/refusal.ts";
import { at, MINUTE } from "../../util.ts";
import {
  isPerson,
  type Person,
  type Plan,
  type Seat,
  type Series,
  type TableGame,
  takesPart,
  winnersOf,
} from "./game.ts";

/** For this long after a game or a ping, a player is taken to be still watching. */
export const PING_AFTER = 5 * MINUTE;

/** The two ways in which a finished game leads to another. */
export type Sequel = "rematch" | "live";

export const NO_SERIES: Series = { games: 0, wins: {} };

export function seriesWins(series: Series, seat: Seat): number {
  return series.wins[seat.id ?? seat.name] ?? 0;
}

/** The series with this finished game counted. */
export function seriesAfter(game: TableGame): Series {
  const { series, seats } = game;
  const won = winnersOf(game)
    .map((seat) => at(seats, seat))
    .map((seat): [string, number] => [seat.id ?? seat.name, seriesWins(series, seat) + 1]);
  return { games: series.games + 1, wins: { ...series.wins, ...Object.fromEntries(won) } };
}

export function planSequel(game: TableGame, sequel: Sequel, by: Person, now: number): Plan | Refusal {
  const { stage, setup, seats } = game;
  if (!takesPart(game, by.id)) {
    return withExample(refuse("onlyPlayersRematch"), commandFor(setup));
  }
  if (stage.name !== "finished") return refuse("notFinished");
  const starter = { id: by.id, name: by.name };
  const people = seats.filter(isPerson).map(({ id, name }) => (id === by.id ? starter : { id, name }));
  const { lobby } = modeOf(game);
  if (sequel === "rematch" && lobby && !lobby.keepsSeats)
    return { setup, starter, people: [starter], ping: false };
  if (sequel === "rematch") {
    // A lobby waits for those it invites, so they must hear of it.
    const ping = lobby !== undefined || now - stage.at > PING_AFTER;
    return {
      setup,
      starter,
      people,
      ping,
      bots: seats.length - people.length,
      series: seriesAfter(game),
      seriesCheckedAt: game.opened,
    };
  }
  const live = asLive(setup);
  return live
    ? { setup: live, takesServerRules: true, starter, people, ping: true }
    : refuse("tooLongForLive");
}
