import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { boardOf, closeBoards, SHORTLIST_LENGTH } from "../../src/club/boards.ts";
import { everyone } from "../../src/club/people.ts";
import { openTables } from "../../src/club/schema.ts";
import type { Env } from "../../src/env.ts";
import * as privacy from "../../src/features/privacy/queries.ts";
import { RANKED_MODES, type RankedMode } from "../../src/features/records/figures.ts";
import * as queries from "../../src/features/records/queries.ts";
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

// A club closes the boards that have ended before it does anything else.

function record(sql: SqlStorage, result: Result, now: number) {
  closeBoards(sql, now);
  queries.record(sql, result, now);
}

function erase(sql: SqlStorage, person: string, now: number) {
  closeBoards(sql, now);
  privacy.erase(sql, person, now, now);
}

function monthLeaders(sql: SqlStorage, now: number) {
  closeBoards(sql, now);
  const { months } = queries.championsOf(sql);
  return RANKED_MODES.flatMap((mode) =>
    months[mode].map(({ period, ...won }) => ({ month: period, mode, ...won })),
  );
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
  return queries
    .topTen(sql, mode, game, month ? "month" : "all", now)
    .map(({ name, games, lead }) => ({ name, games, lead: Math.round(lead * 60) || 0 }));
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
      const unrankedUntil = new Map<string, number>();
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
          unrankedUntil.set(leader, now + 30 * DAY);
          erase(sql, leader, now);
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
          const ranked = players.filter(({ id }) => result.ended >= (unrankedUntil.get(id) ?? 0));
          history.push({ ...result, players: ranked });
        }
        const scope = [
          mode,
          pick([undefined, "mexico", "fivedice"]),
          pick([undefined, monthOf(now)]),
        ] as const;
        expect(shown(sql, now, ...scope)).toEqual(recomputed(history, ...scope));
        if (step % 20 !== 0) continue;
        const leaders = monthLeaders(sql, now).map(
          ({ month, mode: of, names }) => `${month} ${of} ${JSON.stringify(names)}`,
        );
        const expected = pastMonths().map(
          ({ month, mode: of, names }) => `${month} ${of} ${JSON.stringify(names)}`,
        );
        expect(leaders.toSorted()).toEqual(expected.toSorted());
        // A rebuild must give what the games gave one by one.
        sql.exec(
          "UPDATE shortlists SET list = ? WHERE board IN (?, ?)",
          '{"entries":[],"isComplete":false}',
          ...RANKED_MODES.map((each) => boardOf(each, "all")),
        );
        for (const each of RANKED_MODES) expect(shown(sql, now, each)).toEqual(recomputed(history, each));
      }
      expect(monthLeaders(sql, now).length).toBeGreaterThanOrEqual(4);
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

test("a table of ten writes a row a person and five more, and up to five again when it closes a month", () =>
  inClub((sql) => {
    const ids = upTo(10).map(String);
    const written = (now: number) => rowsOf(sql, () => record(sql, gameOf(ids, now), now)).written;
    const [people, boards, counted] = [10, 4, 1];
    expect([written(START), written(START)]).toEqual(Array(2).fill(people + boards + counted));
    expect(written(START + 15 * DAY)).toBeLessThanOrEqual(people + boards + counted + 5);
  }));

test("a new name costs no row beyond the person's own, however much they have won", () =>
  inClub((sql) => {
    const months = upTo(24).map((month) => START + month * 31 * DAY);
    for (const now of months) {
      for (const mode of ["classic", "live", "party"] as const)
        record(sql, gameOf(["a", `b${now}`], now, { mode }), now);
    }
    const now = must(months.at(-1));
    const written = (name: string) => {
      const game = gameOf(["a", "c"], now);
      const players = game.players.map((player) => (player.id === "a" ? { ...player, name } : player));
      return rowsOf(sql, () => record(sql, { ...game, players }, now)).written;
    };
    expect([written("a"), written("Anita")]).toEqual([7, 7]);
    expect(monthLeaders(sql, now).map(({ names }) => names)).toEqual(upTo(46).map(() => ["Anita"]));
  }));

test.each(["1", "2", "3"])(
  "deleting %s, wherever the id sorts, leaves no trace and keeps the other rivalry",
  (person) =>
    inClub((sql) => {
      record(sql, gameOf(["1", "2", "3"], START), START);
      erase(sql, person, START);
      const [one, other] = ["1", "2", "3"].filter((id) => id !== person);
      expect(Array.from(everyone(sql), ([id, { rivals }]) => [id, rivals.map(([rival]) => rival)])).toEqual([
        [one, [other]],
        [other, [one]],
      ]);
      expect(JSON.stringify(sql.exec("SELECT list FROM shortlists").toArray())).not.toContain(
        `"${person}\\"`,
      );
    }),
);

test("deleting nothing reads no one else's records", () =>
  runInDurableObject(newClub(), (_, { storage }) => {
    openTables(storage);
    const { sql } = storage;
    const ids = upTo(10).map(String);
    record(sql, gameOf(ids, START), START);
    expect(rowsOf(sql, () => erase(sql, "stranger", START)).read).toBeLessThan(10);
  }));

const NEXT_MONTH = START + 15 * DAY;

const leadersNextMonth = (sql: SqlStorage) => monthLeaders(sql, NEXT_MONTH);

test("what is played in the 30 days after a deletion is never ranked, even after deleting nothing", () =>
  inClub((sql) => {
    const back = START + 30 * DAY;
    record(sql, gameOf(["b", "a"], START), START);
    for (const person of ["a", "a", "c"]) erase(sql, person, START);
    for (const winner of ["a", "a", "c"]) record(sql, gameOf([winner, "b"], START + 1), START + 1);
    for (const month of [undefined, monthOf(START)])
      expect(shown(sql, START, "classic", undefined, month).map(({ name }) => name)).toEqual(["c", "b"]);
    expect(queries.statsOf(sql, "a", "a", START)).toMatchObject({
      careers: [{ wins: 2 }],
      places: [],
      unrankedUntil: back,
    });
    for (const now of [back - 1, back]) record(sql, gameOf(["a", "b"], now), now);
    expect(shown(sql, back, "classic")[0]).toEqual({ name: "a", games: 1, lead: 30 });
    expect(queries.statsOf(sql, "a", "a", back)).toMatchObject({
      places: [{ place: 1 }],
      unrankedUntil: undefined,
    });
    expect(monthLeaders(sql, back)).toMatchObject([{ names: ["c"] }]);
  }));

test("deleting on 31 December does not put the last of all time back on the boards on 1 January", () =>
  inClub((sql) => {
    const [eve, newYear] = [Date.UTC(2090, 11, 31, 23), Date.UTC(2091, 0, 1, 1)];
    for (const winner of ["b", "c"]) record(sql, gameOf([winner, "a"], eve), eve);
    erase(sql, "a", eve);
    for (const loser of ["b", "c"]) record(sql, gameOf(["a", loser], newYear), newYear);
    for (const month of [undefined, monthOf(newYear)])
      expect(shown(sql, newYear, "classic", undefined, month).map(({ name }) => name)).toEqual(["b", "c"]);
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
      erase(sql, "w1001", NEXT_MONTH);
      const names = [null, "w1002", "w1003"].slice(0, count);
      expect(leadersNextMonth(sql)).toMatchObject([{ names, tied: count, figure: 0.5 }]);
    }),
);

test("in a club with years of other people's months, a deletion reads only a row more for each month won", () =>
  inClub((sql) => {
    const reads = [1, 40].map((months) => {
      const now = START + months * 31 * DAY;
      for (const month of upTo(months))
        record(sql, gameOf(["x", "y"], START + month * 31 * DAY), START + month * 31 * DAY);
      record(sql, gameOf([`a${months}`, "z"], now), now);
      return rowsOf(sql, () => erase(sql, `a${months}`, now)).read;
    });
    expect(reads[1]).toBeLessThanOrEqual(must(reads[0]) + 40);
  }));
