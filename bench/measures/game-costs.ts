import { HOUR, MINUTE, SECOND } from "../../src/util/time.ts";
import { textOf } from "../../tools/standin/reading.ts";
import { costOf, type GameCost, type GameScript, takingTurns } from "../harness/game-script.ts";
import { MeteredWorker } from "../harness/metered-worker.ts";
import { formatNumber } from "../harness/numbers.ts";
import { expectBoard, PlayerGroup } from "../harness/player-group.ts";
import type { Row } from "../measure.ts";

interface Entry extends GameScript {
  /** Follows the command in the row's name. */
  readonly how?: string;
  readonly mostRows?: number;
}

const PARTY_GUESTS = 99;
const FREE_A_DAY = { written: 100_000, read: 5_000_000, requests: 100_000 };

function describe({ written, read, requests, presses }: GameCost): string {
  const games = Math.min(
    FREE_A_DAY.written / written,
    FREE_A_DAY.read / read,
    FREE_A_DAY.requests / requests,
  );
  const counts = Object.entries({ ...(presses > 0 && { presses }), written, read, requests });
  const listed = counts.map(([name, count]) => `${formatNumber(count)} ${name}`).join(", ");
  return `${listed}: ${formatNumber(Math.floor(games))} games a day`;
}

async function playParty(worker: MeteredWorker, group: PlayerGroup): Promise<void> {
  for (let guest = 1; guest <= PARTY_GUESTS; guest++) {
    const member = { id: worker.standIn.chat.newId(), username: `guest${guest}` };
    await worker.wait(5 * SECOND);
    await worker.send(group.press("Join", member));
  }
  await worker.wait(2 * SECOND);
  expectBoard(await worker.send(group.press("Start")));
  await worker.wait(3 * MINUTE);
  const shown = worker.standIn.chat.seen(group.place).map(textOf).join("\n");
  if (!group.finished() || !shown.includes(`Heat of ${PARTY_GUESTS + 1}`))
    throw new Error(`Expected everyone to have played in three minutes, but got: ${shown}`);
}

function liveEntries(typed: string, mostRows: number): Entry[] {
  return [3, 5, 8].map((seconds) => ({
    typed,
    how: `three people, ${seconds} s a press`,
    friends: 2,
    play: takingTurns(seconds * SECOND),
    games: 3,
    mostRows,
  }));
}

const ENTRIES: readonly Entry[] = [
  { typed: "/mexico 10 5", how: "two people", friends: 1, games: 10, mostRows: 25 },
  { typed: "/fivedice", games: 10, mostRows: 50 },
  ...liveEntries("/mexico live", 190),
  ...liveEntries("/fivedice live", 300),
  {
    typed: "/fivedice slow",
    how: "three people, an hour a turn",
    friends: 2,
    play: takingTurns(3 * SECOND, HOUR),
    games: 1,
  },
  { typed: "/mexico party", how: "100 people, 5 s a Join", play: playParty, games: 1, mostRows: 250 },
];

export async function gameCosts(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const entry of ENTRIES) {
    const { typed, how, mostRows } = entry;
    const cost = await costOf(entry);
    console.error(`  ${typed}: charged ${cost.charge}, ${describe(cost)}`);
    rows.push({
      measure: `\`${typed}\`${how ? `, ${how}` : ""}`,
      result: describe(cost),
      ...(mostRows && { target: `≤ ${mostRows} rows written`, met: cost.written <= mostRows }),
    });
  }
  return rows;
}
