import { RANKED_MODES, type Stats } from "../records/figures.ts";
import { careersOf } from "./careers.ts";
import { dailyCareerOf } from "./daily/careers.ts";
import { Leaderboards } from "./leaderboards.ts";
import { headToHead } from "./rivals.ts";
import { partyCareerOf } from "./titles.ts";
import { unrankedUntil } from "./unranked.ts";

export function statsOf(sql: SqlStorage, person: string, asker: string, now: number): Stats {
  const careers = careersOf(sql, person);
  const played = RANKED_MODES.filter((mode) => careers.some((career) => career.mode === mode));
  return {
    places: played.flatMap(
      (mode) => Leaderboards.use(sql, mode, now, (boards) => boards.placeOf(person)) ?? [],
    ),
    unrankedUntil: unrankedUntil(sql, person, now),
    daily: dailyCareerOf(sql, person, now),
    party: partyCareerOf(sql, person),
    careers,
    againstAsker: headToHead(sql, person, asker),
  };
}
