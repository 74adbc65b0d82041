import { setTimeout as sleep } from "node:timers/promises";
import { bundle } from "../harness/bundle.ts";
import { type Discord, openDiscord } from "../harness/discord.ts";
import { expectResponse, post, sign } from "../harness/http.ts";
import { formatNumber, times } from "../harness/numbers.ts";
import { PlayerGroup, SERVERS } from "../harness/player-group.ts";
import { startWorkerd } from "../harness/workerd.ts";
import type { Row } from "../measure.ts";

const CROWD = 300;
const TYPED = "/mexico 10 5";
const MAX_REPLY_MS = 3000;
const LONGEST_WAIT_MS = 45_000;

/** Starts the games all at once, and lets them play out on the real clock. */
async function playAll(
  discord: Discord,
  url: URL,
  games: number,
): Promise<{ lost: number; slowest: number }> {
  const groups = times(games, (index) => new PlayerGroup(discord.standIn, index));
  const sends = await Promise.all(groups.map((group) => discord.prepare(group.command(TYPED))));
  const answers = await Promise.allSettled(sends.map((send) => send(url)));
  const replies = answers.map((answer) => (answer.status === "fulfilled" ? answer.value.ms : Infinity));

  const answered = groups.filter((_, index) => replies[index] !== Infinity);
  const end = performance.now() + LONGEST_WAIT_MS;
  while (!answered.every((group) => group.finished()) && performance.now() < end) await sleep(500);
  return { lost: groups.filter((group) => !group.finished()).length, slowest: Math.max(...replies) };
}

/** Shows how much of the delay comes from creating databases on disk. */
async function slowestOfFloor(discord: Discord): Promise<number> {
  await using floor = await startWorkerd(await bundle("floor"), discord);
  const commands = times(CROWD, (index) => new PlayerGroup(discord.standIn, index).command(TYPED));
  const requests = await Promise.all(commands.map(({ json }) => sign(discord.signer, json)));
  const responses = await Promise.all(requests.map((signed) => post(floor.url, signed)));
  return Math.max(...responses.map((response) => expectResponse(/"new"/, response).ms));
}

export async function crowd(): Promise<Row[]> {
  using discord = await openDiscord();
  const floor = await slowestOfFloor(discord);
  await using workerd = await startWorkerd(await bundle("dicecup"), discord);
  await playAll(discord, workerd.url, SERVERS);
  const { lost, slowest } = await playAll(discord, workerd.url, CROWD);
  const reply = slowest === Infinity ? "too late" : `${formatNumber(slowest)} ms`;
  return [
    {
      measure: `${CROWD} games at once`,
      target: `none lost, replies ≤ ${MAX_REPLY_MS / 1000} s`,
      result: `${lost} lost, slowest ${reply}; the floor's is ${formatNumber(floor)}`,
      met: lost === 0 && slowest <= MAX_REPLY_MS,
    },
  ];
}
