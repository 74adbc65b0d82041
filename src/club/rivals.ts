import type { StoredCareer } from "../records/career.ts";
import type { HeadToHead } from "../records/figures.ts";
import type { Player, Result } from "../records/result.ts";
import { careersOf, saveCareer } from "./careers.ts";

// A pair has one row a mode, from the side of the id that sorts first. The other side finds it through the
// `rivals` of their career, a row that each game writes anyway, where an index would cost one more for each pair.

export function addToRivals(sql: SqlStorage, { mode }: Result, players: readonly Player[]): void {
  const query = `
    INSERT INTO rivals VALUES (?1, ?2, ?3, 1, ?4 > ?5, ?4 < ?5)
    ON CONFLICT DO UPDATE SET games = games + 1, ahead = ahead + (?4 > ?5), behind = behind + (?4 < ?5)`;
  for (const one of players) {
    for (const other of players)
      if (one.id < other.id) sql.exec(query, one.id, other.id, mode, one.finish, other.finish);
  }
}

export function headToHead(sql: SqlStorage, person: string, rival: string): HeadToHead[] {
  const query =
    "SELECT mode, games, ahead, behind FROM rivals WHERE one = min(?1, ?2) AND other = max(?1, ?2)";
  return Array.from(sql.exec<Pick<HeadToHead, keyof HeadToHead>>(query, person, rival), (row) =>
    person < rival ? row : { ...row, ahead: row.behind, behind: row.ahead },
  );
}

export function removeRivalries(sql: SqlStorage, person: string, careers: readonly StoredCareer[]): void {
  for (const one of new Set(careers.flatMap(({ rivals }) => rivals)))
    sql.exec("DELETE FROM rivals WHERE one = ? AND other = ?", one, person);
  const others = sql.exec<{ other: string }>("SELECT other FROM rivals WHERE one = ?", person).toArray();
  sql.exec("DELETE FROM rivals WHERE one = ?", person);
  for (const other of new Set(others.map((row) => row.other))) {
    for (const career of careersOf(sql, other).filter(({ rivals }) => rivals.includes(person)))
      saveCareer(sql, other, { ...career, rivals: career.rivals.filter((id) => id !== person) });
  }
}
