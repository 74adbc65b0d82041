import { HOUR, SECOND } from "../../src/util.ts";
import { costOf, type GameCost, type GameScript, takingTurns } from "../harness/game-script.ts";
import { formatNumber } from "../harness/numbers.ts";
import type { Row } from "../measure.ts";

interface Entry extends GameScript {
  /** Follows the command in the row's name. */
  readonly how?: string;
  readonly mostRows?: number;
}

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
];

export function gameCosts(): Promise<Row[]> {
  return costRows(ENTRIES);
}

export async function costRows(entries: readonly Entry[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (const entry of entries) {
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
