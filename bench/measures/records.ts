import { at } from "../../src/engine/lists.ts";
import { GAMES } from "../../src/games/list.ts";
import type { Result } from "../../src/records/result.ts";
import { SECOND } from "../../src/sitting/time.ts";
import { textOf } from "../../tools/standin/reading.ts";
import type { Row } from "../measure.ts";
import { interleave, timeRow } from "../rig/compare.ts";
import { figure, times } from "../rig/figures.ts";
import { Party } from "../rig/party.ts";
import { Rehearsal } from "../rig/rehearsal.ts";

const [SHORT, LONG] = [10_000, 100_000];
const PEOPLE = 200;
const BATCH = 1000;
const MOST_RATIO = 2;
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
    const hands = { [at(game.bestHands, 0)]: win };
    return { id: at(people, person), name: `Player ${person}`, seat, win, finish: win, faces, hands };
  });
  return { table: String(index), game: game.name, mode, opened: ended - SECOND, ended, seats: 2, players };
}

/** A server with this many games on record, one a second up to now. Its party are two who have met. */
async function serverWith(rehearsal: Rehearsal, server: number, games: number): Promise<Party> {
  const party = new Party(rehearsal.standIn, server, 1);
  const known = [party.starter, ...party.friends].map(({ id }) => id);
  const people = times(PEOPLE, (person) => known[person] ?? rehearsal.standIn.chat.newId());
  let played = 0;
  for (let first = 0; first < games; first += BATCH) {
    const inputs = times(BATCH, (n) =>
      resultAt(first + n, people, rehearsal.now - (games - first - n) * SECOND),
    );
    played += inputs.filter(({ players }) => players.some(({ id }) => id === party.starter.id)).length;
    await rehearsal.call({ binding: "CLUBS", name: party.place.guild ?? "", method: "record", inputs });
  }
  const { message } = await rehearsal.send(
    rehearsal.standIn.command(party.starter, party.place, "/dice stats"),
  );
  if (!textOf(message).includes(` ${figure(played / KINDS.length)} games`))
    throw new Error(`Expected ${played} games on record, but got: ${textOf(message)}`);
  return party;
}

export async function records(): Promise<Row[]> {
  await using rehearsal = await Rehearsal.open();
  const servers = {
    short: await serverWith(rehearsal, 0, SHORT),
    long: await serverWith(rehearsal, 1, LONG),
  };

  async function compare(typed: string, wanted: RegExp, tagging: boolean): Promise<Row[]> {
    const read = { short: 0, long: 0 };
    const ask = async (history: keyof typeof servers): Promise<number> => {
      const party = servers[history];
      const command = tagging
        ? party.command(typed)
        : rehearsal.standIn.command(party.starter, party.place, typed);
      const before = await rehearsal.ledger();
      const { message, ms } = await rehearsal.send(command);
      if (!wanted.test(textOf(message))) throw new Error(`${typed} gave: ${textOf(message)}`);
      read[history] = Math.max(read[history], (await rehearsal.ledger()).rowsRead - before.rowsRead);
      return ms;
    };
    const ms = await interleave(ROUNDS, { short: () => ask("short"), long: () => ask("long") });
    const [name, baseline] = [`\`${typed}\` at ${figure(LONG)} games`, `at ${figure(SHORT)}`];
    const rows = {
      measure: `${name}, rows read`,
      target: `no more than ${baseline}`,
      result: `${figure(read.long)} against ${figure(read.short)}`,
      met: read.long > 0 && read.long <= read.short,
    };
    return [rows, timeRow(`${name}, median`, MOST_RATIO, `the time ${baseline}`, ms("long"), ms("short"))];
  }
  return [
    ...(await compare("/dice stats", /Head to head/, true)),
    ...(await compare("/dice leaderboard", /Leaderboard/, false)),
  ];
}
