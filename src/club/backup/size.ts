import { sum } from "../../util/lists.ts";
import type { Backup } from "./format.ts";
import { rowsFor, type TableName } from "./tables.ts";

/** What a backup writes to an empty club. */
export function rowsToRestore(backup: Backup): number {
  const { players, dailyDays, dailyMonths } = backup;
  const entries: Record<TableName, number> = {
    careers: sum(players.map(({ careers }) => careers.length)),
    rivals: backup.headToHeads.length,
    titles: players.filter(({ parties }) => parties).length,
    parties: backup.parties.length,
    monthLeaders: sum(backup.monthLeaders.map(({ leaders }) => leaders.length)),
    dailyCareers: players.filter(({ daily }) => daily).length,
    dailyMonths: sum(players.map(({ daily }) => daily?.months.length ?? 0)),
    dailyWinners: sum([...dailyDays, ...dailyMonths].map(({ winners }) => winners.length)),
    dailySeeds: dailyDays.filter(({ seed }) => seed).length,
  };
  const unranked = players.filter(({ unrankedIn }) => unrankedIn).length;
  return rowsFor((table) => entries[table]) + backup.tagsOff.length + unranked;
}
