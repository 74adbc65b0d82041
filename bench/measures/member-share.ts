import { DAILY_ALLOWANCE } from "../../src/club/limits.ts";
import { MOST_SEATS } from "../../src/games/game.ts";
import { HOUR, MINUTE, SECOND } from "../../src/util.ts";
import { textOf } from "../../tools/standin/reading.ts";
import type { Answer, Interaction } from "../../tools/standin/standin.ts";
import { bluffing, costOf, type GameScript, type Play, takingTurns } from "../harness/game-script.ts";
import { MeteredWorker } from "../harness/metered-worker.ts";
import { formatNumber, times } from "../harness/numbers.ts";
import { expectBoard, PlayerGroup } from "../harness/player-group.ts";
import { nextPress, playerToThrow } from "../harness/player-strategy.ts";
import type { Row } from "../measure.ts";

const MAX_ROWS = 25_000;
const TOGGLES = 60;
const PACE = 4 * SECOND;
/** Any more at this pace, and the throw would run out of time. */
const PRESSES_A_THROW = 7;
const UNTIL_PINGED = 11 * SECOND;

/** Fills the table with bots or toggles its seats. With dice to hold, it then toggles one and uses every throw. */
function dearestPlay(lobby: "bots" | "toggles", lateBy: number): Play {
  return async (worker, group) => {
    // A lobby closes when its last person leaves, so the toggling takes a second account.
    const other = new PlayerGroup(worker.standIn, 0).starter;
    const labels =
      lobby === "bots"
        ? times(MOST_SEATS - 1, () => "Add bot")
        : times(TOGGLES / 2, () => ["Join", "Add bot", "Leave", "Remove bot"]).flat();
    for (const label of [...labels, "Start"]) {
      await worker.wait(PACE);
      await worker.send(group.press(label, label === "Join" || label === "Leave" ? other : group.starter));
    }
    let presses = 0;
    const choose = (): Interaction | undefined => {
      const die = group
        .buttons()
        .find(({ custom_id, disabled }) => !disabled && /^(hold|release):/.test(custom_id));
      // In Mexico a good player stays in longer, which costs more than extra throws would.
      if (!die || !playerToThrow(group)) return nextPress(group);
      presses++;
      return group.press(presses <= TOGGLES && presses % PRESSES_A_THROW !== 0 ? die : "Throw");
    };
    await takingTurns(PACE, lateBy, choose)(worker, group);
  };
}

const WAYS_TO_PLAY: readonly GameScript[] = [
  { typed: "/mexico 10 5", games: 5 },
  { typed: "/fivedice 1000", games: 1 },
  { typed: "/mexico live", games: 2, play: dearestPlay("bots", UNTIL_PINGED) },
  { typed: "/mexico mia", friends: 1, games: 1, play: bluffing(UNTIL_PINGED, Infinity) },
  { typed: "/fivedice live", games: 1, play: dearestPlay("toggles", UNTIL_PINGED) },
  { typed: "/fivedice 10 live", games: 2, play: dearestPlay("toggles", UNTIL_PINGED) },
  { typed: "/fivedice slow", games: 1, play: dearestPlay("toggles", 20 * MINUTE) },
];

/** Checks what the sum assumes: that the allowance stops a person where it should, and that a refusal is free. */
async function checkAllowance(): Promise<void> {
  await using worker = await MeteredWorker.open();
  const group = new PlayerGroup(worker.standIn, 0);
  const start = (): Promise<Answer> => worker.send(group.command("/mexico live"));
  expectBoard(await start());
  const allowed = Math.floor(DAILY_ALLOWANCE / (await worker.status()).charge);
  for (let starts = 1; starts < allowed; starts++) {
    await worker.wait(MINUTE);
    expectBoard(await start());
  }
  await worker.wait(HOUR);
  const { written } = await worker.usageOf(async () => {
    const said = textOf((await start()).message);
    if (!said.includes("today's games"))
      throw new Error(`Expected the allowance to refuse, but got: ${said}`);
  });
  if (written > 0) throw new Error("A refused start wrote rows");
}

export async function memberShare(): Promise<Row[]> {
  await checkAllowance();
  const days: { typed: string; rows: number; requests: number }[] = [];
  for (const script of WAYS_TO_PLAY) {
    const { written, requests, charge } = await costOf(script);
    const starts = Math.floor(DAILY_ALLOWANCE / charge);
    console.error(`  ${script.typed}: charged ${charge}, wrote ${written}, made ${requests} requests`);
    days.push({ typed: script.typed, rows: starts * written, requests: starts * requests });
  }
  const { typed, rows } = days.reduce((most, day) => (day.rows > most.rows ? day : most));
  const requests = Math.max(...days.map((day) => day.requests));
  return [
    {
      measure: "One member's dearest day",
      target: `≤ ${formatNumber(MAX_ROWS)} rows written`,
      result: `${formatNumber(rows)} written (\`${typed}\`); ${formatNumber(requests)} requests`,
      met: rows <= MAX_ROWS,
    },
  ];
}
