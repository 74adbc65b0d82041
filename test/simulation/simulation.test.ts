import { expect, test } from "vitest";
import { upTo } from "../reading.ts";
import { BRANCHES } from "./branches.ts";
import { simulate } from "./simulate.ts";

test("300 runs keep every rule under faults, and reach every rare branch", async () => {
  const runs: Awaited<ReturnType<typeof simulate>>[] = [];
  for (const seed of upTo(300)) runs.push(await simulate(seed));

  const broken = runs.flatMap((run) => run.broken);
  const firstOfEach = broken.filter((one) => one === broken.find(({ rule }) => rule === one.rule));
  expect(
    firstOfEach.map(({ summary }) => summary),
    broken[0]?.report(),
  ).toEqual([]);

  const reaching = (branch: string) => runs.filter(({ reached }) => reached.has(branch)).length;
  expect(
    BRANCHES.filter((branch) => reaching(branch) === 0),
    "branches never reached",
  ).toEqual([]);
  expect(reaching("ending: finished")).toBeGreaterThan(200);
  expect(runs.filter(({ faults }) => faults > 0).length).toBeGreaterThan(240);
});

test("a seed always gives the same run", async () => {
  for (const seed of upTo(5)) expect((await simulate(seed)).trace).toEqual((await simulate(seed)).trace);
});
