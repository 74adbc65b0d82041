import type { HeadToHead } from "../records/figures.ts";
import type { Player, Result } from "../records/result.ts";

// A pair has one row a mode, from the side of the id that sorts first.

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
