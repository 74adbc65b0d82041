import { scoreIn, type StoredCareer } from "../records/career.ts";
import { leadOf, type Rank, type RankedMode } from "../records/figures.ts";
import { sum } from "../util/lists.ts";
import { careersOf, everyCareer } from "./careers.ts";

/** Which careers a leaderboard adds up. With no game it is of all games, and with no month of all time. */
export interface Scope {
  readonly mode: RankedMode;
  readonly game?: string;
  readonly month?: string;
}

/** One person's line on a leaderboard, if they have a game in its scope. */
export function rankFrom(careers: readonly StoredCareer[], { mode, game, month }: Scope): Rank | undefined {
  const scores = careers.flatMap((career) => {
    const score = month === undefined ? career : scoreIn(career, month);
    const isInScope = career.mode === mode && career.game === (game ?? career.game);
    return score && isInScope ? [{ score, name: career.name, ended: career.ended }] : [];
  });
  if (scores.length === 0) return undefined;
  const total = {
    games: sum(scores.map(({ score }) => score.games)),
    wins: sum(scores.map(({ score }) => score.wins)),
    chance: sum(scores.map(({ score }) => score.chance)),
  };
  const named = scores.toSorted((a, b) => b.ended - a.ended).find(({ name }) => name !== "");
  return { ...total, name: named?.name ?? "", lead: leadOf(total) };
}

export function rankOf(sql: SqlStorage, person: string, scope: Scope): Rank | undefined {
  return rankFrom(careersOf(sql, person), scope);
}

/** Gives each person's careers in turn. It reads a row for every career in the server, so it must be rare. */
export function* everyone(sql: SqlStorage): Generator<[person: string, careers: StoredCareer[]]> {
  let current: [string, StoredCareer[]] | undefined;
  for (const [person, career] of everyCareer(sql)) {
    if (current?.[0] !== person) {
      if (current) yield current;
      current = [person, []];
    }
    current[1].push(career);
  }
  if (current) yield current;
}
