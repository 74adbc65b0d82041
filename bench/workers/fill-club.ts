import { monthOfDay } from "../../src/features/daily/days.ts";
import { changeTally } from "../../src/features/daily/standings.ts";

const PERSON_COLUMNS = new Set(["person", "one", "other"]);

/** Copies what a club holds under new ids, until that many people have a career, rivals and a start today. */
export function fillClub({ sql, kv }: DurableObjectStorage, people: number): void {
  const copies = people / sql.exec<{ n: number }>("SELECT count(*) n FROM careers").one().n - 1;
  for (const table of ["careers", "rivals"]) {
    const columns = sql
      .exec(`SELECT * FROM ${table} LIMIT 0`)
      .columnNames.map((name) => (PERSON_COLUMNS.has(name) ? `printf('%06d', n) || ${name}` : name));
    sql.exec(
      `WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?)
       INSERT INTO ${table} SELECT ${columns.join()} FROM copies CROSS JOIN ${table}`,
      copies,
    );
  }
  // The next leaderboard is then made from everyone.
  sql.exec("DELETE FROM leaderboards");

  const usage = [...kv.list()].find(([key]) => key.includes(":person:"));
  if (!usage) throw new Error("The club has no start to copy");
  for (let person = 1; person < people; person++) kv.put(`${usage[0]}${person}`, usage[1]);
}

/** Gives that many people a result on the club's one day. Half of them tie for first, and the rest spread out. */
export function fillDaily({ sql }: DurableObjectStorage, people: number): void {
  const { day } = sql.exec<{ day: string }>("SELECT day FROM dailySeeds").one();
  for (let person = 0; person < people; person++) {
    const result = person % 2 === 0 ? { points: 250, cost: 0 } : { points: person % 250, cost: person % 7 };
    const attempt = "INSERT INTO dailyAttempts VALUES (?, ?, 'Copy', '', ?, ?, NULL, 1, NULL)";
    sql.exec(attempt, day, String(person), result.points, result.cost);
    sql.exec(
      "INSERT INTO dailyMonths VALUES (?, ?, 'Copy', ?, 1)",
      String(person),
      monthOfDay(day),
      result.points,
    );
    changeTally(sql, day, result, 1);
  }
}
