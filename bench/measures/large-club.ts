import type { Result } from "../../src/records/result.ts";
import { atMost, clubCost } from "../harness/club-cost.ts";
import { MeteredWorker } from "../harness/metered-worker.ts";
import { formatNumber, times } from "../harness/numbers.ts";
import type { Row } from "../measure.ts";

const PEOPLE = 200_000;
const BATCH = 1000;
const CHANNELS = 50_000;
const MAX_START_ROWS = 20;
const SEATS = 10;
const GAMES_A_BATCH = 100;
const PAIRS_A_GAME = (SEATS * (SEATS - 1)) / 2;
/** Enough for a million rivalries. */
const GAMES_PLAYED = 22_300;
/** A rival costs their pair's row and their career, each read to find it and again to change it. */
const MAX_DELETION_ROWS = 20 + 4 * (SEATS - 1);

const CLUB = { binding: "CLUBS", name: "large" };

function personAt(index: number): string {
  return String(10n ** 18n + BigInt(index));
}

function startBy(index: number, by: number, tagged: readonly string[] = []): unknown[] {
  const start = { table: String(index), channel: String(index % CHANNELS), person: personAt(index) };
  return [start, { tagged, charge: 30, needsFriend: false, by }];
}

/** Ten people who are in no other game. */
function gameAt(index: number, ended: number): Result {
  const players = times(SEATS, (seat) => {
    const id = personAt(index * SEATS + seat);
    return { id, name: "P", seat, win: Number(seat === 0), finish: -seat, faces: [], hands: {} };
  });
  return {
    table: String(index),
    game: "mexico",
    mode: "classic",
    opened: ended,
    ended,
    seats: SEATS,
    players,
  };
}

export async function largeClub(): Promise<Row[]> {
  await using worker = await MeteredWorker.open();
  for (let first = 0; first < PEOPLE; first += BATCH)
    await worker.call({
      ...CLUB,
      method: "admit",
      inputs: times(BATCH, (n) => startBy(first + n, worker.now)),
    });
  for (let first = 0; first < GAMES_PLAYED; first += GAMES_A_BATCH) {
    const inputs = times(GAMES_A_BATCH, (n) => [gameAt(first + n, worker.now)]);
    await worker.call({ ...CLUB, method: "record", inputs });
  }

  const cold = (method: string, input: unknown[]): ReturnType<typeof clubCost> =>
    clubCost(worker, () => worker.call({ ...CLUB, method, inputs: [input], isCold: true }));
  const start = await cold("admit", startBy(PEOPLE, worker.now, times(SEATS - 1, personAt)));
  const deletion = await cold("erase", [personAt(SEATS / 2)]);
  if (start.written === 0 || deletion.written < SEATS)
    throw new Error("The start or the deletion did nothing");
  const rivalries = formatNumber(GAMES_PLAYED * PAIRS_A_GAME);
  return [
    atMost(`A cold start at ${formatNumber(PEOPLE)} people, rows read`, MAX_START_ROWS, start.read),
    atMost(`Deleting 9 of ${rivalries} rivalries, rows read`, MAX_DELETION_ROWS, deletion.read),
  ];
}
