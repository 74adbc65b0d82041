import { setTimeout as sleep } from "node:timers/promises";
import { textOf } from "../../tools/standin/reading.ts";
import { NoResponse } from "../../tools/standin/standin.ts";
import type { Row } from "../measure.ts";
import { bundle } from "../rig/bundle.ts";
import { type Discord, openDiscord } from "../rig/discord.ts";
import { figure, times } from "../rig/figures.ts";
import { watchHeap } from "../rig/heap.ts";
import { isBoard, Party, SERVERS } from "../rig/party.ts";
import { expecting, post, sign } from "../rig/wire.ts";
import { startWorkerd } from "../rig/workerd.ts";

const [FEW, MANY] = [30, 300];
const TYPED = "/mexico 10 5";
const MOST_GROWTH = 1.5;
const MOST_REPLY_MS = 3000;
const LONGEST_WAIT_MS = 45_000;

interface Start {
  readonly party: Party;
  /** Missing if Discord would have given up. */
  readonly ms?: number;
  /** Answered with "Setting up the table", to be filled in by an edit. */
  readonly deferred?: boolean;
}

interface Load {
  readonly row: Row;
  readonly lost: number;
  /** Milliseconds and KiB, a game. */
  readonly cpu: number;
  readonly memory: number;
}

async function startAll(discord: Discord, url: URL, games: number): Promise<Start[]> {
  const prepared = await Promise.all(
    times(games, async (index) => {
      const party = new Party(discord.standIn, index);
      return { party, send: await discord.prepare(party.command(TYPED)) };
    }),
  );
  return Promise.all(
    prepared.map(async ({ party, send }): Promise<Start> => {
      try {
        const answer = await send(url);
        if (answer.message.private) throw new Error(`A start was turned away: ${textOf(answer.message)}`);
        return { party, ms: answer.ms, deferred: !isBoard(answer) };
      } catch (error) {
        if (error instanceof NoResponse) return { party };
        throw error;
      }
    }),
  );
}

/** Waits until every game that started has come so far, or until time is up. */
async function untilAll(starts: readonly Start[], reached: (party: Party) => boolean): Promise<void> {
  const end = performance.now() + LONGEST_WAIT_MS;
  const behind = ({ party, ms }: Start): boolean => ms !== undefined && !reached(party);
  while (starts.some(behind) && performance.now() < end) await sleep(200);
}

/** One process creates every object's database in turn, so this is what the disk alone makes of the burst. */
async function baselineRow(): Promise<Row> {
  using discord = await openDiscord();
  await using writer = await startWorkerd(await bundle("writer"), discord);
  const commands = times(MANY, (index) => new Party(discord.standIn, index).command(TYPED));
  const parcels = await Promise.all(commands.map(({ json }) => sign(discord.signer, json)));
  const receipts = await Promise.all(parcels.map((parcel) => post(writer.url, parcel)));
  const slowest = Math.max(...receipts.map((receipt) => expecting(/"new"/, receipt).ms));
  return {
    measure: `${MANY} of verify + write at once`,
    target: "",
    result: `slowest ${figure(slowest)} ms`,
  };
}

async function load(games: number): Promise<Load> {
  using discord = await openDiscord();
  await using workerd = await startWorkerd(await bundle("dicecup"), { vars: discord.vars, inspect: true });
  using heap = await watchHeap(workerd);
  await untilAll(await startAll(discord, workerd.url, SERVERS), (party) => party.finished());

  const idle = await heap.live();
  const began = workerd.cpu();
  const starts = await startAll(discord, workerd.url, games);
  await untilAll(starts, (party) => party.board().edits > 0);
  const paused = workerd.cpu();
  const busy = await heap.live();
  const weighing = workerd.cpu() - paused;
  await untilAll(starts, (party) => party.finished());
  const cpu = (workerd.cpu() - began - weighing) / games;

  const lost = starts.filter(({ party }) => !party.finished()).length;
  const slowest = Math.max(...starts.map(({ ms }) => ms ?? Infinity));
  const deferred = starts.filter((start) => start.deferred).length;
  const reply = slowest === Infinity ? "too late or missing" : `${figure(slowest)} ms`;
  const row = {
    measure: `${games} games at once`,
    target: `none lost, replies ≤ ${MOST_REPLY_MS / 1000} s`,
    result: `${lost} lost, slowest ${reply}, ${deferred} deferred`,
    met: lost === 0 && slowest <= MOST_REPLY_MS,
  };
  return { row, lost, cpu, memory: (busy - idle) / 1024 / games };
}

export async function crowd(): Promise<Row[]> {
  const few = await load(FEW);
  const many = await load(MANY);
  const growth = (name: string, key: "cpu" | "memory", unit: string): Row => ({
    measure: `${name} a game, ${MANY} against ${FEW}`,
    target: `≤ ${MOST_GROWTH} ×`,
    result: `${figure(many[key] / few[key], 2)} × (${figure(many[key], 1)} ${unit} against ${figure(few[key], 1)})`,
    // A lost game uses little, so it would flatter the ratio.
    met: few.lost + many.lost === 0 && few[key] > 0 && many[key] / few[key] <= MOST_GROWTH,
  });
  return [
    few.row,
    many.row,
    await baselineRow(),
    growth("CPU time", "cpu", "ms"),
    growth("Memory", "memory", "KiB"),
  ];
}
