import { runInDurableObject } from "cloudflare:test";
import { everyone, recordOf as storedRecord } from "../../src/club/people.ts";
import { readRecords } from "../../src/club/transaction.ts";
import { dailyTables } from "../../src/features/daily/standings.ts";
import { NO_CHAMPIONS, type Period, type Stats } from "../../src/features/records/figures.ts";
import * as queries from "../../src/features/records/queries.ts";

// A club's figures, from the queries that its screens are drawn from.

/** A world stands for the club of its present place. */
type Source = { club(): DurableObjectStub } | DurableObjectStub;

/** Gives `none` for a club that has no tables. */
export function fromRecords<T>(
  source: Source,
  none: T,
  read: (sql: SqlStorage, now: number) => T,
): Promise<T> {
  // A stub seems to have every method, so only its own keys tell it from a world.
  const club = Object.hasOwn(source, "club") ? (source as { club(): DurableObjectStub }).club() : source;
  return runInDurableObject(club as DurableObjectStub, (_, { storage }) =>
    readRecords(storage, (sql, now) => (sql ? read(sql, now) : none)),
  );
}

export const statsOf = (source: Source, person: string, rival = person) =>
  fromRecords<Stats>(source, { careers: [], headToHeads: [] }, (sql, now) =>
    queries.statsOf(sql, person, rival, now),
  );

/** Both modes' boards. With no game they are of all games. */
export const topTen = (source: Source, game: string | undefined, period: Period) =>
  fromRecords(source, { classic: [], live: [] }, (sql, now) => ({
    classic: queries.topTen(sql, "classic", game, period, now),
    live: queries.topTen(sql, "live", game, period, now),
  }));

export const champions = (source: Source) => fromRecords(source, NO_CHAMPIONS, queries.championsOf);

export const dailyRanking = (source: Source) =>
  fromRecords(source, { today: [], players: 0, month: [] }, (sql, now) => {
    const [day, month] = dailyTables(sql, "month", now);
    return { today: day.ranks, players: day.players, month: month.ranks };
  });

export const recordOf = (source: Source, person: string) =>
  fromRecords(source, undefined, (sql) => storedRecord(sql, person));

/** Every record, by its person's id. */
export const allRecords = (source: Source) =>
  fromRecords(source, {}, (sql) => Object.fromEntries(everyone(sql)));
