import type { Club } from "../../src/club/club.ts";
import { MIGRATIONS } from "../../src/club/migrations.ts";
import type { Env } from "../../src/env.ts";
import { dayOf, monthOfDay } from "../../src/features/daily/calendar.ts";

// `/fill?club=a&people=300&rivals=50` stores a club of format 3, `/use?club=a` is its first use, and `/count?club=a`
// is that too, but answers with the rows that it took.

const FIRST_ID = 1_400_000_000_000_000_000n;

/** Everyone has played both games in both modes for three months, a party, and the daily, today's included. */
function fillFormat3({ sql, kv }: DurableObjectStorage, people: number, rivals: number): void {
  for (const migrate of MIGRATIONS.slice(0, 3)) migrate(sql);
  kv.put("format", 3);
  const now = Date.now();
  const day = dayOf(now);
  const month = monthOfDay(day);
  const score = { games: 10, wins: 3, chance: 2.3333333333333335 };
  const months = JSON.stringify({ "2025-01": score, "2025-02": score });
  const latest = JSON.stringify({
    before: { ended: now, streak: 0, bestStreak: 3 },
    games: Array.from({ length: 10 }, () => [now, 1]),
  });
  const step = JSON.stringify({ points: 100, choices: 10, bestMoves: 5 });
  const idOf = (index: number): string => String(FIRST_ID + BigInt((index + people) % people));
  sql.exec("INSERT INTO dailySeeds VALUES (?, ?)", day, "0".repeat(64));
  for (let index = 0; index < people; index++) {
    const [id, name] = [idOf(index), `Player number ${index}`];
    const met = Array.from({ length: rivals }, (_, n) =>
      idOf(index + (n % 2 ? -1 : 1) * Math.ceil((n + 1) / 2)),
    );
    const earlier = JSON.stringify(met.filter((other) => other < id));
    for (const mode of ["classic", "live"]) {
      sql.exec("INSERT INTO rivals SELECT value, ?, ?, 12, 7, 4 FROM json_each(?)", id, mode, earlier);
      for (const game of ["mexico", "fivedice"]) {
        const career = `
          INSERT INTO careers VALUES (?1, ?2, ?3, ?4, ?5, 90, 20 + ?6, 22.5, ?7, 30, ?6, 7.5, 1, 3,
            '[90,91,92,93,94,95]', '{"Mexico":12,"double":30}', ?8, ?9, ?10, 0, 0, 0)`;
        sql.exec(career, id, game, mode, name, now, index % 30, month, months, latest, earlier);
      }
    }
    const points = index % 250;
    sql.exec("INSERT INTO titles VALUES (?, ?, 1, ?, 2)", id, name, now);
    sql.exec("INSERT INTO dailyCareers VALUES (?, ?, 30, 3000, 250, 3, 9, 300, 150)", id, day);
    sql.exec("INSERT INTO dailyMonths VALUES (?, ?, ?, ?, 1)", id, month, name, points);
    sql.exec(
      "INSERT INTO dailyAttempts VALUES (?, ?, ?, 'SSSSS', ?, 9.5, NULL, 1, ?)",
      day,
      id,
      name,
      points,
      step,
    );
  }
}

/** A cursor counts only the last of several statements, so they are run one by one. */
function cursorsOf(sql: SqlStorage): SqlStorageCursor<Record<string, SqlStorageValue>>[] {
  const cursors: ReturnType<typeof cursorsOf> = [];
  const exec = sql.exec.bind(sql);
  Object.defineProperty(sql, "exec", {
    value(query: string, ...values: unknown[]): unknown {
      for (const statement of query.split(";"))
        if (statement.trim()) cursors.push(exec(statement, ...values));
      return cursors.at(-1);
    },
  });
  return cursors;
}

export function migrating(Real: typeof Club): typeof Club {
  return class extends Real {
    override fetch({ url }: Request): Response {
      const { pathname, searchParams } = new URL(url);
      const { storage } = this.ctx;
      if (pathname === "/fill") {
        fillFormat3(storage, Number(searchParams.get("people")), Number(searchParams.get("rivals")));
        return new Response("filled");
      }
      const cursors = pathname === "/count" ? cursorsOf(storage.sql) : [];
      return Response.json({
        hasRecord: this.holdsRecordOf(String(FIRST_ID)),
        written: cursors.reduce((rows, { rowsWritten }) => rows + rowsWritten, 0),
        read: cursors.reduce((rows, { rowsRead }) => rows + rowsRead, 0),
      });
    }
  };
}

export default {
  fetch: (request: Request, { CLUBS }: Env): Promise<Response> =>
    CLUBS.getByName(new URL(request.url).searchParams.get("club") ?? "").fetch(request),
};
