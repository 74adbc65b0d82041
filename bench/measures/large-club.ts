import { MOST_SEATS } from "../../src/games/game.ts";
import { HOUR, MINUTE } from "../../src/util.ts";
import { textOf } from "../../tools/standin/reading.ts";
import type { Interaction } from "../../tools/standin/standin.ts";
import { MeteredWorker } from "../harness/metered-worker.ts";
import { formatNumber } from "../harness/numbers.ts";
import { expectBoard, PlayerGroup } from "../harness/player-group.ts";
import type { Row } from "../measure.ts";

const PEOPLE = 200_000;
const MAX_STEP_MS = 1000;
/** SQLite also reads the row that ends each range, so even an empty table costs one. */
const OWN_ROWS = 10;
/** The club's format and alarm, and the person's limits and tag choice. */
const REQUEST_ROWS = 15;
/** Their pair's row is read to find it and again to delete it, and their career with the row after it. */
const ROWS_A_RIVAL = 4;
const MAX_DELETION_ROWS = OWN_ROWS + REQUEST_ROWS + ROWS_A_RIVAL * (MOST_SEATS - 1);

export async function largeClub(): Promise<Row[]> {
  await using worker = await MeteredWorker.open();
  const { standIn } = worker;
  const group = new PlayerGroup(standIn, 0, MOST_SEATS - 1);
  const { starter, place } = group;
  expectBoard(await worker.send(group.command("/mexico 5 5")));
  await worker.wait(HOUR);
  await worker.status({ fill: { club: place.guild ?? "", people: PEOPLE, of: "games" } });

  const rowsRead = async (
    name: string,
    most: number,
    interaction: () => Interaction,
    wanted: RegExp,
  ): Promise<Row> => {
    // The club loses its memory meanwhile.
    await worker.wait(MINUTE);
    const { read } = await worker.usageOf(async () => {
      const said = textOf((await worker.send(interaction())).message);
      if (!wanted.test(said)) throw new Error(`Expected ${String(wanted)}, but got: ${said}`);
    });
    const measure = `${name}, cold club of ${formatNumber(PEOPLE)}`;
    return {
      measure,
      target: `≤ ${most} rows read`,
      result: formatNumber(read),
      met: read > 0 && read <= most,
    };
  };

  const leaderboard = (): Interaction => standIn.command(starter, place, "/dice leaderboard");
  const before = worker.workerd.cpu();
  const { read } = await worker.usageOf(() => worker.send(leaderboard()));
  const ms = worker.workerd.cpu() - before;
  if (read < PEOPLE) throw new Error("The club was not filled");
  const rebuild = {
    measure: `Rebuilding the leaderboards, club of ${formatNumber(PEOPLE)}`,
    result: `${formatNumber(read)} read, ${formatNumber(ms)} ms of CPU`,
    target: `< ${formatNumber(MAX_STEP_MS)} ms`,
    met: ms < MAX_STEP_MS,
  };
  const rows = [
    await rowsRead("A leaderboard", 200, leaderboard, /Leaderboard/),
    await rowsRead("A start with nine tags", 20, () => group.command("/mexico 5 5"), /friend9/),
  ];

  await worker.wait(HOUR);
  const { message } = await worker.send(standIn.command(starter, place, "/dice privacy"));
  const press = (id: string): Interaction => standIn.press(starter, standIn.chat.find(message.id), id);
  await worker.send(press("privacy:ask"));
  return [
    ...rows,
    await rowsRead("A deletion", MAX_DELETION_ROWS, () => press("privacy:delete"), /deleted/i),
    rebuild,
  ];
}
