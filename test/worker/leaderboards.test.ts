import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { openTables } from "../../src/club/schema.ts";
import type { Env } from "../../src/env.ts";
import { RANKED_MODES, type RankedMode } from "../../src/features/records/figures.ts";
import { Leaderboards, monthLeaders, SHORTLIST_LENGTH } from "../../src/features/records/leaderboards.ts";
import { erase, record, statsOf } from "../../src/features/records/queries.ts";
import type { Result } from "../../src/features/records/result.ts";
import { DAY, monthOf } from "../../src/util.ts";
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
function everyLead(history: Result[], mode: RankedMode, game?: string, month?: string) {
  const totals = new Map<string, { name: string; games: number; lead: number }>();
  for (const result of history) {
    if (result.mode !== mode || (game && result.game !== game)) continue;
    if (month && monthOf(result.ended) !== month) continue;
    for (const { id, win } of result.players) {
      const { games = 0, lead = 0 } = totals.get(id) ?? {};
      totals.set(id, { name: id, games: games + 1, lead: lead + 60 * win - 60 / result.seats });
    }
  }
  return [...totals.values()].toSorted((a, b) => b.lead - a.lead || (a.name < b.name ? -1 : 1));
}

const recomputed = (...scope: Parameters<typeof everyLead>) => everyLead(...scope).slice(0, 10);

/** Those who are level to a tenth, which is six sixtieths, and above chance. */
function leadersOf(history: Result[], mode: RankedMode, month: string) {
  const all = everyLead(history, mode, undefined, month);
  const best = Math.round((all[0]?.lead ?? 0) / 6);
  const names = all.filter(({ lead }) => best > 0 && Math.round(lead / 6) === best).map(({ name }) => name);
  return { month, mode, names: names.slice(0, 3) as (string | null)[], count: names.length };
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
      const unrankedIn = new Set<string>();
      const withBlanks = new Map<string, ReturnType<typeof leadersOf>>();

      let history: Result[] = [];
      let now = START;
      const pastMonths = () =>
        [...new Set(history.map(({ ended }) => monthOf(ended)))]
          .filter((month) => month < monthOf(now))
          .flatMap((month) => RANKED_MODES.map((mode) => ({ month, mode })))
          .map(({ month, mode }) => withBlanks.get(month + mode) ?? leadersOf(history, mode, month))
          .filter(({ count }) => count > 0);

      for (const step of upTo(420)) {
        now += step % 140 === 0 ? 25 * DAY : 1000;
        const mode = chance(0.85) ? "classic" : "live";
        const late = step > 140 && chance(0.2) ? Math.floor(next() * 30 * DAY) : 0;
        const leader = recomputed(history, mode, undefined, pick([undefined, monthOf(now - late)]))[0]?.name;
        if (leader && chance(0.05)) {
          for (const past of pastMonths()) {
            const names = past.names.map((name) => (name === leader ? null : name));
            if (names.includes(null)) withBlanks.set(past.month + past.mode, { ...past, names });
          }
          unrankedIn.add(leader + monthOf(now));
          erase(sql, leader, now, now);
          deletedAt.set(leader, now);
          history = history.map((one) => ({
            ...one,
            players: one.players.filter(({ id }) => id !== leader),
          }));
        } else {
          const others = upTo(pick([2, 3, 4, 5])).map(() => pick(people));
          if (deletedAt.size > 0 && chance(0.3)) others[0] = pick([...deletedAt.keys()]);
          const ids = [...new Set([...others, ...(leader && chance(0.5) ? [leader] : [])])];
          const result = gameOf(ids, now - late, { mode, game: pick(["mexico", "fivedice"]) });
          for (const _ of upTo(pick([1, 1, 2]))) record(sql, result, now);
          const players = result.players.filter(({ id }) => (deletedAt.get(id) ?? 0) < result.opened);
          const ranked = players.filter(({ id }) => !unrankedIn.has(id + monthOf(result.ended)));
          history.push({ ...result, players: ranked });
        }
        const scope = [
          mode,
          pick([undefined, "mexico", "fivedice"]),
          pick([undefined, monthOf(now)]),
        ] as const;
        expect(shown(sql, now, ...scope)).toEqual(recomputed(history, ...scope));
        if (step % 20 !== 0) continue;
        for (const each of RANKED_MODES) shown(sql, now, each);
        const leaders = monthLeaders(sql).map(
          ({ month, mode: of, names }) => `${month} ${of} ${JSON.stringify(names)}`,
        );
        const expected = pastMonths().map(
          ({ month, mode: of, names }) => `${month} ${of} ${JSON.stringify(names)}`,
        );
        expect(leaders.toSorted()).toEqual(expected.toSorted());
        // A rebuild must give what the games gave one by one.
        sql.exec(
          `UPDATE leaderboards SET shortlists = json_set(shortlists, '$.lists."all/all"', json(?))`,
          '{"entries":[],"isComplete":false}',
        );
        for (const each of RANKED_MODES) expect(shown(sql, now, each)).toEqual(recomputed(history, each));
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

test("a table of ten writes one row for the leaderboards, and a leader with its index when it closes a month", () =>
  inClub((sql) => {
    const ids = upTo(10).map(String);
    const written = (now: number) => rowsOf(sql, () => record(sql, gameOf(ids, now), now)).written;
    const careersRivalsAndCount = 10 + 45 + 1;
    expect([written(START), written(START)]).toEqual([1, 1].map((more) => careersRivalsAndCount + more));
    expect(written(START + 15 * DAY)).toBeLessThanOrEqual(careersRivalsAndCount + 3);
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

const NEXT_MONTH = START + 15 * DAY;

function leadersNextMonth(sql: SqlStorage) {
  Leaderboards.closeMonth(sql, "classic", NEXT_MONTH);
  return monthLeaders(sql);
}

test("what is played in the month of a deletion is never ranked, even after deleting nothing", () =>
  inClub((sql) => {
    record(sql, gameOf(["b", "a"], START), START);
    for (const person of ["a", "a", "c"]) erase(sql, person, START, START);
    for (const winner of ["a", "a", "c"]) record(sql, gameOf([winner, "b"], START + 1), START + 1);
    for (const month of [undefined, monthOf(START)])
      expect(shown(sql, START, "classic", undefined, month).map(({ name }) => name)).toEqual(["c", "b"]);
    expect(statsOf(sql, "a", "a", START)).toMatchObject({
      careers: [{ wins: 2 }],
      places: [],
      unrankedUntil: Date.UTC(2090, 1),
    });
    record(sql, gameOf(["a", "b"], NEXT_MONTH), NEXT_MONTH);
    expect(shown(sql, NEXT_MONTH, "classic")[0]).toEqual({ name: "a", games: 1, lead: 30 });
    expect(statsOf(sql, "a", "a", NEXT_MONTH)).toMatchObject({
      places: [{ place: 1 }],
      unrankedUntil: undefined,
    });
    expect(monthLeaders(sql)).toMatchObject([{ names: ["c"] }]);
  }));

test("a month that only the house won has no leader", () =>
  inClub((sql) => {
    const game = gameOf(["house", "a", "b"], START);
    record(sql, { ...game, players: game.players.slice(1) }, START);
    expect(leadersNextMonth(sql)).toEqual([]);
  }));

test.each([2, SHORTLIST_LENGTH + 5])(
  "%i who are level share a month, and a deletion blanks one part",
  (count) =>
    inClub((sql) => {
      for (const n of upTo(count)) record(sql, gameOf([`w${1000 + n}`, `l${n}`], START), START);
      erase(sql, "w1001", NEXT_MONTH, NEXT_MONTH);
      const names = [null, "w1002", "w1003"].slice(0, count);
      expect(leadersNextMonth(sql)).toMatchObject([{ names, count, lead: 0.5 }]);
    }),
);

test("a deletion reads no more in a club with years of other people's months", () =>
  inClub((sql) => {
    const reads = [1, 40].map((months) => {
      const now = START + months * 31 * DAY;
      for (const month of upTo(months))
        record(sql, gameOf(["x", "y"], START + month * 31 * DAY), START + month * 31 * DAY);
      record(sql, gameOf([`a${months}`, "z"], now), now);
      return rowsOf(sql, () => erase(sql, `a${months}`, now, now)).read;
    });
    expect(reads[1]).toBeLessThanOrEqual(must(reads[0]) + 2);
  }));
