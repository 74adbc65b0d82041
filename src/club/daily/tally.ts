import { sum } from "../../util/lists.ts";

// How many have each result of a day. Counting those ahead of someone would read a row for each of them, so the
// counts are kept in a row for each band of points, and a place reads only those few.

const POINTS_A_BAND = 5;

export interface DayResult {
  readonly points: number;
  readonly cost: number;
}

type Count = readonly [points: number, cost: number, players: number];

function bandOf({ points }: DayResult): number {
  return Math.floor(points / POINTS_A_BAND);
}

function countsBeside(sql: SqlStorage, day: string, result: DayResult): Count[] {
  const query = "SELECT counts FROM dailyTallies WHERE day = ? AND band = ?";
  const [row] = sql.exec<{ counts: string }>(query, day, bandOf(result)).toArray();
  return row ? (JSON.parse(row.counts) as Count[]) : [];
}

function playersIn(counts: readonly Count[]): number {
  return sum(counts.map(([, , players]) => players));
}

function isOf([points, cost]: Count, result: DayResult): boolean {
  return points === result.points && cost === result.cost;
}

export function changeTally(sql: SqlStorage, day: string, result: DayResult, change: 1 | -1): void {
  const before = countsBeside(sql, day, result);
  const players = playersIn(before.filter((count) => isOf(count, result))) + change;
  const counts = before.filter((count) => !isOf(count, result));
  if (players > 0) counts.push([result.points, result.cost, players]);
  const query = "INSERT OR REPLACE INTO dailyTallies VALUES (?, ?, ?, ?)";
  sql.exec(query, day, bandOf(result), playersIn(counts), JSON.stringify(counts));
}

function playersFromBand(sql: SqlStorage, day: string, band: number): number {
  const query = "SELECT total(players) AS players FROM dailyTallies WHERE day = ? AND band >= ?";
  return sql.exec<{ players: number }>(query, day, band).one().players;
}

export function playersOf(sql: SqlStorage, day: string): number {
  return playersFromBand(sql, day, 0);
}

export function playersWith(sql: SqlStorage, day: string, result: DayResult): number {
  return playersIn(countsBeside(sql, day, result).filter((count) => isOf(count, result)));
}

export function placeOf(sql: SqlStorage, day: string, result: DayResult): number {
  const ahead = countsBeside(sql, day, result).filter(
    ([points, cost]) => points > result.points || (points === result.points && cost < result.cost),
  );
  return 1 + playersIn(ahead) + playersFromBand(sql, day, bandOf(result) + 1);
}
