import { availableParallelism, cpus } from "node:os";
import { markdownTable, type Measure, type Row } from "./measure.ts";
import { backup } from "./measures/backup.ts";
import { crowd } from "./measures/crowd.ts";
import { daily } from "./measures/daily.ts";
import { frontWorker } from "./measures/front-worker.ts";
import { gameCosts } from "./measures/game-costs.ts";
import { strategy } from "./measures/house-strategy.ts";
import { largeClub } from "./measures/large-club.ts";
import { longestStep } from "./measures/longest-step.ts";
import { memberShare } from "./measures/member-share.ts";
import { migration } from "./measures/migration.ts";
import { replyTime } from "./measures/reply-time.ts";

const MEASURES: Readonly<Record<string, Measure>> = {
  rows: gameCosts,
  daily,
  share: memberShare,
  club: largeClub,
  backup,
  migration,
  longest: longestStep,
  front: frontWorker,
  crowd,
  reply: replyTime,
  strategy,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown !== undefined) {
  console.error(`There is no measure called ${unknown}. Choose from: ${Object.keys(MEASURES).join(", ")}.`);
  process.exit(2);
}

const rows: Row[] = [];
for (const [name, measure] of Object.entries(MEASURES)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const began = performance.now();
  try {
    rows.push(...(await measure()));
  } catch (error) {
    console.error(error);
    rows.push({ measure: name, target: "runs to its end", result: "failed; see the error", met: false });
    process.exitCode = 1;
  }
  console.error(`${name}: ${((performance.now() - began) / 1000).toFixed(0)} s`);
}
console.log(`\n${markdownTable(rows)}\n`);
console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, ${process.platform}, Node ${process.version}`,
);
