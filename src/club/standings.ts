import { rankedScore, scoreIn, type StoredCareer } from "../records/career.ts";
import { leadOf, type Period, type Rank, type RankedMode, roundLead } from "../records/figures.ts";
import { sum } from "../util/lists.ts";
import { careersOf } from "./careers.ts";

/** Which careers a leaderboard adds up. With no game it is of all games, and with no month of all time. */
export interface Scope {
  readonly mode: RankedMode;
  readonly game?: string;
  readonly month?: string;
}

/** One person's line on a leaderboard, if they have a ranked game in its scope. */
export function rankFrom(careers: readonly StoredCareer[], { mode, game, month }: Scope): Rank | undefined {
  const scores = careers
    .filter((career) => career.mode === mode && career.game === (game ?? career.game))
    .flatMap((career) => (month === undefined ? rankedScore(career) : scoreIn(career, month)) ?? []);
  if (scores.length === 0) return undefined;
  const total = {
    games: sum(scores.map(({ games }) => games)),
    wins: sum(scores.map(({ wins }) => wins)),
    chance: sum(scores.map(({ chance }) => chance)),
  };
  const named = careers.toSorted((a, b) => b.ended - a.ended).find(({ name }) => name !== "");
  return { ...total, name: named?.name ?? "", lead: leadOf(total) };
}

export function rankOf(sql: SqlStorage, person: string, scope: Scope): Rank | undefined {
  return rankFrom(careersOf(sql, person), scope);
}

const ALL_TIME_LEAD = "iif(games > unrankedGames, wins - unrankedWins - (chance - unrankedChance), NULL)";
const MONTH_LEAD = `
  CASE WHEN month = ?2 THEN monthWins - monthChance
    WHEN month > ?2 THEN (earlierMonths -> ?2 ->> 'wins') - (earlierMonths -> ?2 ->> 'chance') END`;

/**
 * Visits everyone's lead of all time and of one month, in each game and in all games, by order of id.
 * It reads a row for every career in the server, so it must be rare.
 */
export function forEachLead(
  sql: SqlStorage,
  mode: RankedMode,
  month: string,
  visit: (person: string, lead: number, period: Period, game?: string) => void,
): void {
  const query = `
    SELECT person, game, ${ALL_TIME_LEAD}, ${MONTH_LEAD} FROM careers WHERE mode = ?1 ORDER BY person`;
  let current = "";
  let allTime: number | null = null;
  let inMonth: number | null = null;
  const visitBoth = (ofAll: number | null, ofMonth: number | null, game?: string): void => {
    if (ofAll !== null) visit(current, roundLead(ofAll), "all", game);
    if (ofMonth !== null) visit(current, roundLead(ofMonth), "month", game);
  };
  const rows = sql.exec(query, mode, month).raw<[string, string, number | null, number | null]>();
  for (const [person, game, ofAll, ofMonth] of rows) {
    if (person !== current) {
      visitBoth(allTime, inMonth);
      [current, allTime, inMonth] = [person, null, null];
    }
    visitBoth(ofAll, ofMonth, game);
    if (ofAll !== null) allTime = (allTime ?? 0) + ofAll;
    if (ofMonth !== null) inMonth = (inMonth ?? 0) + ofMonth;
  }
  visitBoth(allTime, inMonth);
}
