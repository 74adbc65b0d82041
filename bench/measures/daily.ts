import { DAILY_CHARGE } from "../../src/club/limits.ts";
import { DAY, MINUTE, SECOND } from "../../src/util.ts";
import { buttonsOf, textOf } from "../../tools/standin/reading.ts";
import type { Member, Place } from "../../tools/standin/world.ts";
import { MeteredWorker } from "../harness/metered-worker.ts";
import { formatNumber } from "../harness/numbers.ts";
import { PlayerGroup } from "../harness/player-group.ts";
import type { Row } from "../measure.ts";

const PLAYERS = 20_000;
const MAX_ROWS_READ = 200;
/** Two throws and a box in each turn, and Share. The last box fills itself. */
const PRESSES = [
  ...Array.from({ length: 5 }, () => ["throw", "throw", "fill"])
    .flat()
    .slice(0, -1),
  "share",
];

/** The dearest attempt that the rules allow. */
async function attempt(worker: MeteredWorker, member: Member, place: Place): Promise<void> {
  const { standIn } = worker;
  const { message } = await worker.send(standIn.command(member, place, "/dice daily"));
  for (const name of PRESSES) {
    await worker.wait(5 * SECOND);
    const board = standIn.chat.find(message.id);
    const button = buttonsOf(board).find(({ custom_id: id }) => id.startsWith(`daily:${name}:`));
    if (!button) throw new Error(`There is no ${name} button on: ${textOf(board)}`);
    await worker.send(standIn.press(member, board, button.custom_id));
  }
  await worker.wait(MINUTE);
}

export async function daily(): Promise<Row[]> {
  await using worker = await MeteredWorker.open();
  const { standIn } = worker;
  const { starter, place } = new PlayerGroup(standIn, 0, 0);
  const others = [1, 2, 3].map((index) => new PlayerGroup(standIn, index, 0).starter);
  const writtenInADay = async (members: readonly Member[]): Promise<number> => {
    const { written } = await worker.usageOf(async () => {
      for (const member of members) await attempt(worker, member, place);
      await worker.wait(3 * DAY);
    });
    return written;
  };
  // The first day makes the club's tables.
  await writtenInADay([starter]);
  const alone = await writtenInADay([starter]);
  const each = ((await writtenInADay([starter, ...others])) - alone) / others.length;

  await attempt(worker, starter, place);
  await worker.status({ fill: { club: place.guild ?? "", people: PLAYERS, of: "daily" } });
  const rowsRead = async (typed: string): Promise<number> => {
    await worker.wait(MINUTE);
    const { read } = await worker.usageOf(async () => {
      const said = textOf((await worker.send(standIn.command(starter, place, typed))).message);
      if (!/20,?001/.test(said)) throw new Error(`Not everyone is counted in: ${said}`);
    });
    return read;
  };
  const reads = [await rowsRead("/dice leaderboard"), await rowsRead("/dice daily")];
  return [
    {
      measure: "An attempt at the daily, shared and swept",
      target: `≤ ${DAILY_CHARGE} rows written`,
      result: `${formatNumber(each)}, and ${formatNumber(alone - each)} for the club's day`,
      met: each > 0 && each <= DAILY_CHARGE,
    },
    {
      measure: `The daily's leaderboard and one's own place, ${formatNumber(PLAYERS)} players`,
      target: `≤ ${MAX_ROWS_READ} rows read`,
      result: reads.join(" and "),
      met: reads.every((read) => read > 0 && read <= MAX_ROWS_READ),
    },
  ];
}
