import type { PartyCareer, PartyWin, TitleHolder } from "../records/figures.ts";
import type { Player, Result } from "../records/result.ts";

const PARTIES_KEPT = 5;
const HOLDERS_SHOWN = 5;

/** A party whose champion may not be recorded is kept with a blank. */
export function addParty(
  sql: SqlStorage,
  { ended, table, seats }: Result,
  finalists: readonly Player[],
): void {
  const champion = finalists.find(({ win }) => win > 0);
  const { id = null, name = null } = champion ?? {};
  sql.exec("INSERT INTO parties VALUES (?, ?, ?, ?, ?)", ended, table, seats, id, name);
  sql.exec(
    "DELETE FROM parties WHERE (ended, id) IN (SELECT ended, id FROM parties ORDER BY ended DESC, id DESC LIMIT -1 OFFSET ?)",
    PARTIES_KEPT,
  );
  // The name and the time belong to the titles, so a final alone stores neither.
  const addFinal = "INSERT INTO titles VALUES (?, '', 0, 0, 1) ON CONFLICT DO UPDATE SET finals = finals + 1";
  for (const finalist of finalists) sql.exec(addFinal, finalist.id);
  if (!champion) return;
  const addTitle = `
    UPDATE titles SET titles = titles + 1, name = iif(?2 <> '' AND ?3 >= ended, ?2, name), ended = max(ended, ?3)
    WHERE person = ?1`;
  sql.exec(addTitle, id, name, ended);
}

export function partyCareerOf(sql: SqlStorage, person: string): PartyCareer | undefined {
  const query = "SELECT finals, titles FROM titles WHERE person = ?";
  return sql.exec<Pick<PartyCareer, keyof PartyCareer>>(query, person).toArray()[0];
}

export function removeTitles(sql: SqlStorage, person: string): void {
  const removed = sql.exec("DELETE FROM titles WHERE person = ? RETURNING person", person).toArray();
  if (removed.length > 0) sql.exec("UPDATE parties SET person = NULL, name = NULL WHERE person = ?", person);
}

export function latestParties(sql: SqlStorage): PartyWin[] {
  const query = "SELECT name, seats, ended FROM parties ORDER BY ended DESC, id DESC";
  return sql.exec<Pick<PartyWin, keyof PartyWin>>(query).toArray();
}

/** Of two with as many titles, the one who got there first comes first. */
export function mostTitles(sql: SqlStorage): TitleHolder[] {
  const query = "SELECT name, titles FROM titles WHERE titles > 0 ORDER BY titles DESC, ended LIMIT ?";
  return sql.exec<Pick<TitleHolder, keyof TitleHolder>>(query, HOLDERS_SHOWN).toArray();
}
