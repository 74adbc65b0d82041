import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { Leaderboards } from "../../src/club/leaderboards.ts";
import { monthLeaders } from "../../src/club/month-leaders.ts";
import { erase, record } from "../../src/club/results.ts";
import { openTables } from "../../src/club/schema.ts";
import type { Env } from "../../src/env.ts";
import { RANKED_MODES, type RankedMode } from "../../src/records/figures.ts";
import type { Result } from "../../src/records/result.ts";
import { SHORTLIST_LENGTH } from "../../src/records/shortlist.ts";
import { DAY, monthOf } from "../../src/util/time.ts";
import { must, upTo } from "./harness.ts";
import { seededRandom } from "./random.ts";

const START = Date.UTC(2090, 0, 20);
const newClub = () => (env as Env).CLUBS.getByName(crypto.randomUUID());

function inClub(work: (sql: SqlStorage) => void) {
  return runInDurableObject(newClub(), (_, { storage }) => {
    openTables(storage);
    work(storage.sql);
  });
}

/** The first of `ids` wins. A person's name is their id. */
function gameOf(ids: string[], ended: number, more: Partial<Result> = {}): Result {
  const players = ids.map((id, seat) => {
    const win = Number(seat === 0);
    return { id, name: id, seat, win, finish: win, faces: [], hands: {} };
  });
  const game = { table: crypto.randomUUID(), game: "mexico", mode: "classic", seats: ids.length } as const;
  return { ...game, opened: ended, ended, players, ...more };
}

/** Adds up whole games, in sixtieths of a win so that nothing is rounded. */
function recomputed(history: Result[], mode: RankedMode, game?: string, month?: string) {
  const totals = new Map<string, { name: string; games: number; lead: number }>();
  for (const result of history) {
    if (result.mode !== mode || (game && result.game !== game)) continue;
    if (month && monthOf(result.ended) !== month) continue;
    for (const { id, win } of result.players) {
      const { games = 0, lead = 0 } = totals.get(id) ?? {};
      totals.set(id, { name: id, games: games + 1, lead: lead + 60 * win - 60 / result.seats });
    }
  }
  return [...totals.values()].toSorted((a, b) => b.lead - a.lead || (a.name < b.name ? -1 : 1)).slice(0, 10);
}

function shown(sql: SqlStorage, now: number, mode: RankedMode, game?: string, month?: string) {
  return Leaderboards.use(sql, mode, now, (boards) => boards.topTen(game, month ? "month" : "all")).map(
    ({ name, games, lead }) => ({ name, games, lead: Math.round(lead * 60) || 0 }),
  );
}

function rowsOf(sql: SqlStorage, work: () => unknown) {
  const exec = vi.spyOn(sql, "exec");
  work();
  const cursors = exec.mock.results.map(({ value }) => value as SqlStorageCursor<never>);
  exec.mockRestore();
  return {
    read: cursors.reduce((rows, { rowsRead }) => rows + rowsRead, 0),
    written: cursors.reduce((rows, { rowsWritten }) => rows + rowsWritten, 0),
  };
}

test.each([1, 2])(
  "leaderboards and month leaders equal a recomputation through losses, deletions and late reports (seed %i)",
  (seed) =>
    inClub((sql) => {
      const { chance, pick, next } = seededRandom(seed);
      const people = upTo(2 * SHORTLIST_LENGTH).map((n) => `p${n}`);
      const deletedAt = new Map<string, number>();
      const blanks = new Set<string>();
      let history: Result[] = [];
      let now = START;
      const pastMonths = () =>
        [...new Set(history.map(({ ended }) => monthOf(ended)))]
          .filter((month) => month < monthOf(now))
          .flatMap((month) => RANKED_MODES.map((mode) => ({ month, mode })))
          .filter(({ month, mode }) => !blanks.has(month + mode))
          .flatMap(({ month, mode }) =>
            recomputed(history, mode, undefined, month)
              .slice(0, 1)
              .map(({ name }) => `${month}${mode} ${name}`),
          );

      for (const step of upTo(420)) {
        now += step % 140 === 0 ? 25 * DAY : 1000;
        const mode = chance(0.85) ? "classic" : "live";
        const late = step > 140 && chance(0.2) ? Math.floor(next() * 30 * DAY) : 0;
        const leader = recomputed(history, mode, undefined, pick([undefined, monthOf(now - late)]))[0]?.name;
        if (leader && chance(0.05)) {
          for (const line of pastMonths())
            if (line.endsWith(` ${leader}`)) blanks.add(must(line.split(" ")[0]));
          erase(sql, leader, now, now);
          deletedAt.set(leader, now);
          history = history.map((one) => ({
            ...one,
            players: one.players.filter(({ id }) => id !== leader),
          }));
        } else {
          const others = upTo(pick([2, 3, 4, 5])).map(() => pick(people));
          const ids = [...new Set([...others, ...(leader && chance(0.5) ? [leader] : [])])];
          const result = gameOf(ids, now - late, { mode, game: pick(["mexico", "fivedice"]) });
          for (const _ of upTo(pick([1, 1, 2]))) record(sql, result, now);
          const players = result.players.filter(({ id }) => (deletedAt.get(id) ?? 0) < result.opened);
          history.push({ ...result, players });
        }
        const scope = [
          mode,
          pick([undefined, "mexico", "fivedice"]),
          pick([undefined, monthOf(now)]),
        ] as const;
        expect(shown(sql, now, ...scope)).toEqual(recomputed(history, ...scope));
        if (step % 20 !== 0) continue;
        for (const each of RANKED_MODES) shown(sql, now, each);
        const leaders = monthLeaders(sql).map((row) => `${row.month}${row.mode} ${row.name}`);
        const expected = [...pastMonths(), ...Array.from(blanks, (blank) => `${blank} null`)];
        expect(leaders.toSorted()).toEqual(expected.toSorted());
      }
      expect(monthLeaders(sql).length).toBeGreaterThanOrEqual(4);
    }),
  60_000,
);

test(
  "a shortlist that its leaders' losses use up is made again, once",
  () =>
    inClub((sql) => {
      const history = upTo(SHORTLIST_LENGTH + 50).map((n) => gameOf([`w${n}`, `l${n}`], START));
      for (const result of history) record(sql, result, START);
      const reads = upTo(SHORTLIST_LENGTH).map(() => {
        const leader = must(recomputed(history, "classic")[0]).name;
        const loss = gameOf(["house", leader], START);
        history.push({ ...loss, players: loss.players.slice(1) });
        record(sql, must(history.at(-1)), START);
        const expected = recomputed(history, "classic");
        return rowsOf(sql, () => expect(shown(sql, START, "classic")).toEqual(expected)).read;
      });
      expect(reads.filter((read) => read > 50)).toHaveLength(1);
    }),
  60_000,
);

test("a table of ten writes one row for the leaderboards, and one more when it closes a month", () =>
  inClub((sql) => {
    const ids = upTo(10).map(String);
    const written = (now: number) => rowsOf(sql, () => record(sql, gameOf(ids, now), now)).written;
    const careersRivalsAndCount = 10 + 45 + 1;
    expect([written(START), written(START), written(START + 15 * DAY)]).toEqual(
      [1, 1, 2].map((more) => careersRivalsAndCount + more),
    );
  }));

test.each(["1", "2", "3"])(
  "deleting %s, wherever the id sorts, leaves no trace and keeps the other rivalry",
  (person) =>
    inClub((sql) => {
      record(sql, gameOf(["1", "2", "3"], START), START);
      erase(sql, person, START, START);
      const [one, other] = ["1", "2", "3"].filter((id) => id !== person);
      expect(sql.exec("SELECT one, other FROM rivals").toArray()).toEqual([{ one, other }]);
      expect(sql.exec("SELECT rivals FROM careers").toArray()).toEqual([
        { rivals: "[]" },
        { rivals: `["${one}"]` },
      ]);
    }),
);

test("deleting nothing reads no one else's records", () =>
  runInDurableObject(newClub(), (_, { storage }) => {
    openTables(storage);
    const { sql } = storage;
    const ids = upTo(10).map(String);
    record(sql, gameOf(ids, START), START);
    expect(rowsOf(sql, () => erase(sql, "stranger", START, START)).read).toBeLessThan(10);
  }));
