import { at } from "../engine/lists.ts";
import { gameNamed } from "../games/list.ts";
import { type Refusal, refuse } from "../games/refusal.ts";
import { asLive } from "../games/setup.ts";
import { isPerson, type Person, type Seat } from "./seats.ts";
import { type Plan, type Series, type Sitting, takesPart, winnersOf } from "./sitting.ts";
import { MINUTE } from "./time.ts";

/** Until then the players are taken to be still watching. */
const PING_AFTER = 5 * MINUTE;

/** The two ways in which a finished game leads to another. */
export type Sequel = "rematch" | "live";

export const NO_SERIES: Series = { games: 0, wins: {} };

export function seriesWins(series: Series, seat: Seat): number {
  return series.wins[seat.id ?? seat.name] ?? 0;
}

/** The series with this finished game counted. */
export function seriesAfter(sitting: Sitting): Series {
  const { series, seats } = sitting;
  const won = winnersOf(sitting)
    .map((seat) => at(seats, seat))
    .map((seat): [string, number] => [seat.id ?? seat.name, seriesWins(series, seat) + 1]);
  return { games: series.games + 1, wins: { ...series.wins, ...Object.fromEntries(won) } };
}

export function planSequel(sitting: Sitting, sequel: Sequel, by: Person, now: number): Plan | Refusal {
  const { stage, setup, seats } = sitting;
  if (!takesPart(sitting, by.id)) {
    return refuse("Only this game's players can ask for another. Start your own!", `/${setup.game}`);
  }
  if (stage.name !== "finished") return refuse("This game has not finished.");
  const starter = { id: by.id, name: by.name };
  const people = seats.filter(isPerson).map(({ id, name }) => (id === by.id ? starter : { id, name }));
  if (sequel === "rematch") {
    return { setup, starter, people, ping: now - stage.at > PING_AFTER, series: seriesAfter(sitting) };
  }
  const live = asLive(gameNamed(setup.game), setup);
  return live ? { setup: live, starter, people, ping: true } : refuse("This game is too long to play live.");
}

export const ALREADY_STARTED: Refusal = refuse("The next game has already been started. Look further down.");
export const GONE: Refusal = refuse("This game is gone: games are deleted after 30 days.", "/dice help");
