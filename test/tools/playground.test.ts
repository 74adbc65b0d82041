import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { post, startPlayground } from "./playground.ts";
import { dicecupInProcess } from "./run.ts";

function livingIn(group: number) {
  const rows = execFileSync("ps", ["-A", "-o", "pgid=,stat=,comm="], { encoding: "utf8" }).split("\n");
  return rows
    .map((row) => row.trim().split(/\s+/))
    .filter(([pgid, stat]) => Number(pgid) === -group && !stat?.startsWith("Z"));
}

test("the playground plays, refuses a busy port and other sites, and leaves nothing behind", async () => {
  const playground = await startPlayground();
  try {
    expect((await post(playground.url, "/mexico 10 5")).status).toBe(204);
    expect((await post(playground.url, "/mexico", { origin: "http://127.0.0.1:1" })).status).toBe(403);
    const { port } = new URL(playground.url);
    const second = await dicecupInProcess(["play", "--port", port]);
    expect(second).toMatchObject({ code: 1, stderr: expect.stringMatching(/^Port \d+ is busy.*\n$/) });
    expect(livingIn(playground.group).join()).toContain("workerd");
  } finally {
    await playground.stop();
  }
  await expect.poll(() => livingIn(playground.group), { timeout: 20_000 }).toEqual([]);
  expect(playground.output()).not.toMatch(/Error|\n\s+at /);
});
