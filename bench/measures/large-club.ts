import { MOST_SEATS } from "../../src/games/game.ts";
import { HOUR, MINUTE } from "../../src/util.ts";
import { textOf } from "../../tools/standin/reading.ts";
import type { Interaction } from "../../tools/standin/standin.ts";
import { MeteredWorker } from "../harness/metered-worker.ts";
import { formatNumber } from "../harness/numbers.ts";
import { expectBoard, PlayerGroup } from "../harness/player-group.ts";
import { MAX_STEP_MS } from "../harness/steps.ts";
import type { Row } from "../measure.ts";

const PEOPLE = 200_000;
const MAX_LEADERBOARD_ROWS = 200;
const MAX_START_ROWS = 20;
/** SQLite also reads the row that ends each range, so even an empty table costs one. */
const OWN_ROWS = 10;
/** The club's format and alarm, and the person's limits and tag choice. */
const REQUEST_ROWS = 15;
/** Their record is read, and found again to be replaced. The rest is for the boards and the winners. */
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

  const rowsRead = async (interaction: () => Interaction, wanted: RegExp): Promise<number> => {
    // The club loses its memory meanwhile.
    await worker.wait(MINUTE);
    const { read } = await worker.usageOf(async () => {
      const said = textOf((await worker.send(interaction())).message);
      if (!wanted.test(said)) throw new Error(`Expected ${String(wanted)}, but got: ${said}`);
    });
    if (read === 0) throw new Error("No read was counted");
    return read;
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
  const board = await rowsRead(leaderboard, /Leaderboard/);
  const start = await rowsRead(() => group.command("/mexico 5 5"), /friend9/);

  await worker.wait(HOUR);
  const { message } = await worker.send(standIn.command(starter, place, "/dice privacy"));
  const press = (id: string): Interaction => standIn.press(starter, standIn.chat.find(message.id), id);
  await worker.send(press("privacy:ask"));
  const deletion = await rowsRead(() => press("privacy:delete"), /deleted/i);
  const reads = {
    measure: `A leaderboard, a start and a deletion, club of ${formatNumber(PEOPLE)}`,
    target: `≤ ${MAX_LEADERBOARD_ROWS}, ${MAX_START_ROWS} and ${MAX_DELETION_ROWS} rows read`,
    result: `${board}, ${start} and ${deletion}`,
    met: board <= MAX_LEADERBOARD_ROWS && start <= MAX_START_ROWS && deletion <= MAX_DELETION_ROWS,
  };
  return [reads, rebuild];
}
