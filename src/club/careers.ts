import { FACES } from "../engine/dice.ts";
import type { Mode } from "../games/game.ts";
import type { Career, Period, Rank } from "../records/figures.ts";
import type { Player, Result } from "../records/result.ts";

// One row a person, game and mode holds running totals, so no answer reads more for a longer history.

type Row = Omit<Career, "faces" | "hands"> & { faces: string; hands: string };

function monthOf(time: number): string {
  return new Date(time).toISOString().slice(0, 7);
}

export function careersOf(sql: SqlStorage, person: string): Career[] {
  const query =
    "SELECT game, mode, games, wins, chance, streak, bestStreak, faces, hands FROM careers WHERE person = ?";
  return Array.from(sql.exec<Row>(query, person), (row) => ({
    ...row,
    faces: JSON.parse(row.faces) as Career["faces"],
    hands: JSON.parse(row.hands) as Career["hands"],
  }));
}

export function careerIn(sql: SqlStorage, person: string, { game, mode }: Result): Career | undefined {
  return careersOf(sql, person).find((career) => career.game === game && career.mode === mode);
}

/** A report can come after a later game's. It then adds to the totals, and leaves the name, streak and newer month. */
const ADD_GAME = `
  INSERT INTO careers VALUES (?1, ?2, ?3, ?4, ?5, 1, ?6, ?7, ?8, 1, ?6, ?7, ?6 > 0, ?6 > 0, ?9, ?10)
  ON CONFLICT DO UPDATE SET
    games = games + 1, wins = wins + ?6, chance = chance + ?7, faces = ?9, hands = ?10,
    monthGames = (month >= ?8) * monthGames + (month <= ?8),
    monthWins = (month >= ?8) * monthWins + (month <= ?8) * ?6,
    monthChance = (month >= ?8) * monthChance + (month <= ?8) * ?7,
    month = max(month, ?8),
    name = iif(?5 < ended OR ?4 = '', name, ?4),
    streak = iif(?5 < ended, streak, (?6 > 0) * (streak + 1)),
    bestStreak = iif(?5 < ended, bestStreak, max(bestStreak, (?6 > 0) * (streak + 1))),
    ended = max(ended, ?5)`;

export function addToCareer(sql: SqlStorage, result: Result, { id, name, win, ...player }: Player): void {
  const before = careerIn(sql, id, result);
  const faces = FACES.map((_, face) => (before?.faces[face] ?? 0) + (player.faces[face] ?? 0));
  const hands = { ...before?.hands };
  for (const [hand, count] of Object.entries(player.hands)) hands[hand] = (hands[hand] ?? 0) + count;
  const { game, mode, ended, seats } = result;
  sql.exec(
    ADD_GAME,
    id,
    game,
    mode,
    name,
    ended,
    win,
    1 / seats,
    monthOf(ended),
    JSON.stringify(faces),
    JSON.stringify(hands),
  );
}

export function topTen(
  sql: SqlStorage,
  mode: Mode,
  game: string | undefined,
  period: Period,
  now: number,
): Rank[] {
  const [games, wins, chance] =
    period === "month" ? ["monthGames", "monthWins", "monthChance"] : ["games", "wins", "chance"];
  // With max(), SQLite takes the name from the newest row that has one.
  const query = `
    SELECT name, max((name <> '') * ended), sum(${games}) AS games, sum(${wins}) AS wins, sum(${chance}) AS chance,
      round(sum(${wins}) - sum(${chance}), 6) AS lead
    FROM careers WHERE mode = ?1 AND game = coalesce(?2, game) AND month = coalesce(?3, month)
    GROUP BY person ORDER BY lead DESC, person LIMIT 10`;
  return sql
    .exec<Pick<Rank, keyof Rank>>(query, mode, game ?? null, period === "month" ? monthOf(now) : null)
    .toArray();
}
