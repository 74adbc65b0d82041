import { rebuildBoards } from "../../src/club/boards.ts";
import { everyone, putRecord } from "../../src/club/people.ts";
import type { Rivalry } from "../../src/club/record.ts";
import { monthOfDay } from "../../src/features/daily/calendar.ts";

/** Copies what a club holds under new ids, until that many people have a career, rivals and a start today. */
export function fillClub({ sql, kv }: DurableObjectStorage, people: number): void {
  const originals = [...everyone(sql)];
  for (let copy = 1; copy < people / originals.length; copy++) {
    const idOf = (person: string): string => String(BigInt(person) + BigInt(copy * 1e6));
    for (const [person, record] of originals) {
      const rivals = record.rivals.map(([rival, ...figures]): Rivalry => [idOf(rival), ...figures]);
      putRecord(sql, idOf(person), { ...record, rivals });
    }
  }
  // Each leaderboard is then made from everyone when it is next asked for.
  sql.exec("UPDATE shortlists SET list = ?", JSON.stringify({ entries: [], isComplete: false }));

  const usage = [...kv.list()].find(([key]) => key.includes(":person:"));
  if (!usage) throw new Error("The club has no start to copy");
  for (let person = 1; person < people; person++) kv.put(`${usage[0]}${person}`, usage[1]);
}

/** Gives that many people a result on the club's one day. Half of them tie for first, and the rest spread out. */
export function fillDaily({ sql }: DurableObjectStorage, people: number): void {
  const { day } = sql.exec<{ day: string }>("SELECT day FROM puzzles").one();
  const original = [...everyone(sql)].find(([, { daily }]) => daily?.lastDay === day)?.[1];
  if (!original?.daily) throw new Error("The club has no result to copy");
  for (let person = 0; person < people; person++) {
    const id = String(1_500_000_000_000_000_000n + BigInt(person));
    const skill = person % 2 === 0 ? 100 : (person % 1000) / 10;
    const result = { points: person % 250, skill, isRanked: true };
    const attempt = JSON.stringify({ ...result, choices: 0, bestMoves: 0 });
    sql.exec("INSERT INTO attempts (day, person, moves, result) VALUES (?, ?, '', ?)", day, id, attempt);
    const latest = { results: { [day]: result }, months: { [monthOfDay(day)]: { skill, days: 1 } } };
    putRecord(sql, id, { ...original, name: "Copy", daily: { ...original.daily, ...latest, daysWon: [] } });
  }
  rebuildBoards(sql, everyone(sql), (board) => board.endsWith(day) || board.endsWith(monthOfDay(day)));
}
