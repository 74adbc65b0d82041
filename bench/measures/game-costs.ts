import { HOUR, SECOND } from "../../src/util.ts";
import { bluffing, costOf, type GameCost, type GameScript, takingTurns } from "../harness/game-script.ts";
import { formatNumber } from "../harness/numbers.ts";
import { everyonePressing } from "../harness/party-script.ts";
import type { Row } from "../measure.ts";

interface Entry extends GameScript {
  /** Follows the command in the row's name. */
  readonly how?: string;
  /** The free games a day that it aims for. */
  readonly fewestGames?: number;
}

const FREE_A_DAY = { written: 100_000, read: 5_000_000, requests: 100_000 };

function gamesADay({ written, read, requests }: GameCost): number {
  return Math.floor(
    Math.min(FREE_A_DAY.written / written, FREE_A_DAY.read / read, FREE_A_DAY.requests / requests),
  );
}

function describe(cost: GameCost): string {
  const { written, read, requests, presses } = cost;
  const counts = Object.entries({ ...(presses > 0 && { presses }), written, read, requests });
  const listed = counts.map(([name, count]) => `${formatNumber(count)} ${name}`).join(", ");
  return `${listed}: ${formatNumber(gamesADay(cost))} games a day`;
}

function liveEntries(typed: string, fewestGames: number): Entry[] {
  return [3, 5, 8].map((seconds) => ({
    typed,
    how: `three people, ${seconds} s a press`,
    friends: 2,
    play: takingTurns(seconds * SECOND),
    games: 3,
    fewestGames,
  }));
}

const ENTRIES: readonly Entry[] = [
  { typed: "/mexico 10 5", how: "two people", friends: 1, games: 10, fewestGames: 2000 },
  { typed: "/fivedice", games: 10, fewestGames: 2000 },
  ...liveEntries("/mexico live", 600),
  ...liveEntries("/fivedice live", 400),
  {
    typed: "/mexico mia",
    how: "three people, three announcements a round",
    friends: 2,
    play: bluffing(5 * SECOND, 3),
    games: 3,
  },
  {
    typed: "/fivedice slow",
    how: "three people, an hour a turn",
    friends: 2,
    play: takingTurns(3 * SECOND, HOUR),
    games: 1,
    fewestGames: 200,
  },
  { typed: "/mexico party", how: "100 people all pressing", play: everyonePressing(5 * SECOND), games: 1 },
];

export async function gameCosts(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const entry of ENTRIES) {
    const { typed, how, fewestGames } = entry;
    const cost = await costOf(entry);
    console.error(`  ${typed}: charged ${cost.charge}, ${describe(cost)}`);
    rows.push({
      measure: `\`${typed}\`${how ? `, ${how}` : ""}`,
      result: describe(cost),
      ...(fewestGames && {
        target: `≥ ${formatNumber(fewestGames)} games a day`,
        met: gamesADay(cost) >= fewestGames,
      }),
    });
  }
  return rows;
}
