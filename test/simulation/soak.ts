import { parseArgs } from "node:util";
import { BRANCHES } from "./branches.ts";
import { simulate } from "./simulate.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { without: { type: "string" } },
});
const [first = 1, last = positionals.length > 0 ? first : 3000] = positionals.map(Number);
const reached = new Map<string, number>(BRANCHES.map((branch) => [branch, 0]));
const failures = new Map<string, number[]>();

for (let seed = first; seed <= last; seed++) {
  const run = await simulate(seed, values.without?.split(","));
  for (const [branch, times] of run.reached) reached.set(branch, (reached.get(branch) ?? 0) + times);
  for (const { rule, summary, report } of run.broken) {
    if (!failures.has(rule)) console.error(first === last ? `${report(Infinity)}\n` : summary);
    failures.set(rule, [...(failures.get(rule) ?? []), seed]);
    process.exitCode = 1;
  }
}

if (first < last) {
  for (const branch of [...reached.keys()].toSorted())
    console.log(String(reached.get(branch)).padStart(9), branch);
  for (const [rule, seeds] of failures)
    console.log(`BROKEN in ${seeds.length}: ${rule} (${seeds.slice(0, 6).join(", ")})`);
}
