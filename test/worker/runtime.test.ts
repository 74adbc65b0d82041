import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { QUOTA_SPENT } from "../runtime/quota.ts";
import { DAY, MINUTE, openDiscord, PEOPLE, SECOND } from "./harness.ts";

// These run in Node and in workerd, which holds the one to the other.

test("storage lists in order, copies values, rolls back, and is emptied with its alarm", async () => {
  const world = await openDiscord();
  await runInDurableObject(world.club(), async (_, { storage }) => {
    const { kv, sql } = storage;
    const value = { n: 1 };
    for (const key of ["a:2", "b", "a:1"]) kv.put(key, value);
    value.n++;
    sql.exec("CREATE TABLE t (n); INSERT INTO t VALUES (1)");
    const failing = () => {
      kv.delete("a:1");
      sql.exec("INSERT INTO t VALUES (?)", 2);
      sql.exec("NOT SQL");
    };
    expect(() => storage.transactionSync(failing)).toThrow("syntax");
    expect([...kv.list({ prefix: "a:", limit: 1 })]).toEqual([["a:1", { n: 1 }]]);
    expect(sql.exec("SELECT n FROM t").one()).toEqual({ n: 1 });

    await storage.setAlarm(Date.now() + DAY);
    await storage.deleteAll();
    expect([[...kv.list()], await storage.getAlarm()]).toEqual([[], null]);
    expect(() => sql.exec("SELECT n FROM t")).toThrow("no such table");
  });
});

test("a spent quota refuses every write for a while, and no read", async () => {
  const world = await openDiscord();
  await world.spendQuota(MINUTE);
  await runInDurableObject(world.stub("any"), async (_, { storage }) => {
    const writes = [
      () => storage.kv.put("a", 1),
      () => storage.kv.delete("a"),
      () => storage.sql.exec("CREATE TABLE t (n)"),
      () => storage.put("a", 1),
      () => storage.deleteAll(),
      () => storage.setAlarm(Date.now() + DAY),
    ];
    for (const write of writes) await expect(async () => write()).rejects.toThrow(QUOTA_SPENT);
    expect([storage.kv.get("a"), storage.sql.exec("SELECT 1 AS n").one()]).toEqual([undefined, { n: 1 }]);
  });
  await world.wait(MINUTE);
  expect((await world.type(PEOPLE.ana, "/mexico")).private).toBe(false);
});

test("an alarm that meets the spent quota is tried six times more, then dropped", async () => {
  const world = await openDiscord();
  const start = Date.now();
  const tries: number[] = [];
  await runInDurableObject(world.club(), (club, { storage }) => {
    Object.assign(club, {
      alarm() {
        tries.push((Date.now() - start) / SECOND);
        return storage.put("a", 1);
      },
    });
    return storage.setAlarm(start);
  });
  await world.spendQuota(10 * MINUTE);
  await world.wait(DAY);
  expect(tries).toEqual([0, 2, 6, 14, 30, 62, 126]);
});
