import { GAMES } from "../../src/games/list.ts";
import type { Result } from "../../src/records/result.ts";
import { at } from "../../src/util/lists.ts";
import { SECOND } from "../../src/util/time.ts";
import { textOf } from "../../tools/standin/reading.ts";
import { atMost, clubCost } from "../harness/club-cost.ts";
import { interleave, timeRow } from "../harness/compare.ts";
import { MeteredWorker } from "../harness/metered-worker.ts";
import { formatNumber, times } from "../harness/numbers.ts";
import { PlayerGroup } from "../harness/player-group.ts";
import type { Row } from "../measure.ts";

const [SHORT, LONG] = [10_000, 100_000];
const PEOPLE = 200;
const BATCH = 200;
const CROWD = 20_000;
const CALLS = 500;
/** Two careers, their rivalry, and the row that counts the game. */
const ROWS_WITHOUT_LEADERBOARDS = 4;
const MAX_RATIO = 2;
const ROUNDS = { warmUp: 20, rounds: 100 };
const KINDS = GAMES.flatMap((game) => (["classic", "live"] as const).map((mode) => ({ game, mode })));

/** Game `index` of a history in which everyone plays every kind of game, and in time meets everyone else. */
function resultAt(index: number, people: readonly string[], ended: number): Result {
  const { game, mode } = at(KINDS, index % KINDS.length);
  const pairing = Math.floor(index / KINDS.length);
  const gap = 1 + (Math.floor(pairing / PEOPLE) % (PEOPLE - 1));
  const players = [pairing % PEOPLE, (pairing + gap) % PEOPLE].map((person, seat) => {
    const win = Number((seat === 0) === index % 7 < 4);
    const faces = times(6, (face) => 1 + ((index + face) % 4));
    const hands = { [at(game.stats.bestHands, 0)]: win };
    return { id: at(people, person), name: `Player ${person}`, seat, win, finish: win, faces, hands };
  });
  return { table: String(index), game: game.name, mode, opened: ended - SECOND, ended, seats: 2, players };
}

/** Fills a server with `games` results, a second apart. Returns two people who have played each other there. */
async function serverWith(worker: MeteredWorker, server: number, games: number): Promise<PlayerGroup> {
  const group = new PlayerGroup(worker.standIn, server, 1);
  const known = [group.starter, ...group.friends].map(({ id }) => id);
  const people = times(PEOPLE, (person) => known[person] ?? worker.standIn.chat.newId());
  let played = 0;
  for (let first = 0; first < games; first += BATCH) {
    const inputs = times(BATCH, (n) =>
      resultAt(first + n, people, worker.now - (games - first - n) * SECOND),
    );
    played += inputs.filter(({ players }) => players.some(({ id }) => id === group.starter.id)).length;
    await worker.call({
      binding: "CLUBS",
      name: group.place.guild ?? "",
      method: "record",
      inputs: inputs.map((result) => [result]),
    });
  }
  const { message } = await worker.send(worker.standIn.command(group.starter, group.place, "/dice stats"));
  if (!textOf(message).includes(` ${formatNumber(played / KINDS.length)} games`))
    throw new Error(`Expected ${played} games on record, but got: ${textOf(message)}`);
  return group;
}

function duel(table: number, winner: number, loser: number, kind: number, ended: number): Result {
  const { game, mode } = at(KINDS, kind);
  const players = [winner, loser].map((person, seat) => {
    const id = String(10 ** 18).slice(0, -6) + String(person).padStart(6, "0");
    return { id, name: `P${person}`, seat, win: 1 - seat, finish: 1 - seat, faces: [], hands: {} };
  });
  return { table: String(table), game: game.name, mode, opened: ended - SECOND, ended, seats: 2, players };
}

/** Everyone has one game of each mode. The leader then loses before each call, which uses up a shortlist. */
async function bigServer(worker: MeteredWorker): Promise<Row[]> {
  const { starter, place } = new PlayerGroup(worker.standIn, 2, 1);
  const club = { binding: "CLUBS", name: place.guild ?? "" };
  let tables = 0;
  for (let first = 0; first < CROWD; first += BATCH) {
    const inputs = times(BATCH, (n) => {
      const winner = first + n - (n % 2);
      return duel(tables++, winner, winner + 1, n % 2, worker.now);
    });
    await worker.call({ ...club, method: "record", inputs: inputs.map((result) => [result]) });
  }

  let [read, written] = [0, 0];
  for (let call = 0; call < CALLS; call++) {
    const inputs = [duel(tables++, 2 * call + 1, 2 * call, 0, worker.now)];
    written = Math.max(
      written,
      (
        await clubCost(worker, () =>
          worker.call({ ...club, method: "record", inputs: inputs.map((result) => [result]) }),
        )
      ).written,
    );
    const asked = await clubCost(worker, async () => {
      const { message } = await worker.send(worker.standIn.command(starter, place, "/dice leaderboard"));
      if (/\*\*(P\d+)/.exec(textOf(message))?.[1] !== `P${2 * call + 2}`)
        throw new Error(`The wrong leader: ${textOf(message)}`);
    });
    read += asked.read;
  }
  const erased = await clubCost(worker, () =>
    worker.call({ ...club, method: "erase", inputs: [[starter.id]] }),
  );
  const people = `at ${formatNumber(CROWD)} people`;

  return [
    atMost(`\`/dice leaderboard\` ${people}, rows read`, 200, Math.ceil(read / CALLS)),
    atMost(`Recording two players ${people}, rows written`, ROWS_WITHOUT_LEADERBOARDS + 2, written),
    atMost(`Deleting nothing ${people}, rows read`, 19, erased.read),
  ];
}

export async function records(): Promise<Row[]> {
  await using worker = await MeteredWorker.open();
  const servers = {
    short: await serverWith(worker, 0, SHORT),
    long: await serverWith(worker, 1, LONG),
  };

  async function compare(typed: string, wanted: RegExp, tagging: boolean): Promise<Row[]> {
    const read = { short: 0, long: 0 };
    const ask = async (history: keyof typeof servers): Promise<number> => {
      const group = servers[history];
      const command = tagging
        ? group.command(typed)
        : worker.standIn.command(group.starter, group.place, typed);
      const before = await worker.totals();
      const { message, ms } = await worker.send(command);
      if (!wanted.test(textOf(message))) throw new Error(`${typed} gave: ${textOf(message)}`);
      read[history] = Math.max(read[history], (await worker.totals()).rowsRead - before.rowsRead);
      return ms;
    };
    const ms = await interleave(ROUNDS, { short: () => ask("short"), long: () => ask("long") });
    const [name, baseline] = [`\`${typed}\` at ${formatNumber(LONG)} games`, `at ${formatNumber(SHORT)}`];
    const rows = {
      measure: `${name}, rows read`,
      target: `no more than ${baseline}`,
      result: `${formatNumber(read.long)} against ${formatNumber(read.short)}`,
      met: read.long > 0 && read.long <= read.short,
    };
    return [rows, timeRow(`${name}, median`, MAX_RATIO, `the time ${baseline}`, ms("long"), ms("short"))];
  }
  return [
    ...(await compare("/dice stats", /Head to head/, true)),
    ...(await compare("/dice leaderboard", /Leaderboard/, false)),
    ...(await bigServer(worker)),
  ];
}
