import { addGame, emptyCareer, type StoredCareer } from "../records/career.ts";
import type { RankedMode } from "../records/figures.ts";
import type { Player, Result } from "../records/result.ts";
import { monthOf } from "../util/time.ts";
import { isUnranked } from "./unranked.ts";

// One row a person, game and mode holds running totals, so no answer reads more for a longer history.

type JsonColumn = "faces" | "hands" | "earlierMonths" | "latestGames" | "rivals";
type Row = Omit<StoredCareer, JsonColumn> & Record<JsonColumn | "person", string>;

function careerFrom(row: Row): StoredCareer {
  return {
    ...row,
    faces: JSON.parse(row.faces) as StoredCareer["faces"],
    hands: JSON.parse(row.hands) as StoredCareer["hands"],
    earlierMonths: JSON.parse(row.earlierMonths) as StoredCareer["earlierMonths"],
    latestGames: JSON.parse(row.latestGames) as StoredCareer["latestGames"],
    rivals: JSON.parse(row.rivals) as StoredCareer["rivals"],
  };
}

export function careersOf(sql: SqlStorage, person: string): StoredCareer[] {
  return Array.from(sql.exec<Row>("SELECT * FROM careers WHERE person = ?", person), careerFrom);
}

export function careerIn(sql: SqlStorage, person: string, { game, mode }: Result): StoredCareer | undefined {
  return careersOf(sql, person).find((career) => career.game === game && career.mode === mode);
}

/** `players` are all those who are recorded for this game. */
export function addToCareer(
  sql: SqlStorage,
  result: Result,
  player: Player,
  players: readonly Player[],
): void {
  const { game, mode, ended } = result;
  const before = careerIn(sql, player.id, result) ?? emptyCareer(game, mode);
  const met = players.map(({ id }) => id).filter((id) => id < player.id);
  const rivals = [...new Set([...before.rivals, ...met])];
  const isRanked = !isUnranked(sql, player.id, monthOf(ended));
  saveCareer(sql, player.id, { ...addGame(before, player, 1 / result.seats, ended, isRanked), rivals });
}

export function careerRow(person: string, row: StoredCareer): Row {
  return {
    ...row,
    person,
    faces: JSON.stringify(row.faces),
    hands: JSON.stringify(row.hands),
    earlierMonths: JSON.stringify(row.earlierMonths),
    latestGames: JSON.stringify(row.latestGames),
    rivals: JSON.stringify(row.rivals),
  };
}

export function saveCareer(sql: SqlStorage, person: string, career: StoredCareer): void {
  const values = careerRow(person, career);
  const columns = Object.keys(values);
  sql.exec(
    `INSERT OR REPLACE INTO careers (${columns.join()}) VALUES (${columns.map(() => "?").join()})`,
    ...Object.values(values),
  );
}

/** The latest month with a game of this mode. It reads every career. */
export function latestMonth(sql: SqlStorage, mode: RankedMode): string | undefined {
  const query = "SELECT max(month) AS month FROM careers WHERE mode = ?";
  return sql.exec<{ month: string | null }>(query, mode).one().month ?? undefined;
}
