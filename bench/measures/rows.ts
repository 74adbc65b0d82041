import { sum } from "../../src/engine/lists.ts";
import { SECOND } from "../../src/sitting/time.ts";
import type { Row } from "../measure.ts";
import { billFor, type Script } from "../rig/bill.ts";
import { figure } from "../rig/figures.ts";
import { expectingBoard, type Party, SERVERS } from "../rig/party.ts";
import { Rehearsal } from "../rig/rehearsal.ts";

const MOST_MEXICO_ROWS = 25;
const MOST_FIVE_DICE_ROWS = 95;
const MEXICO_GAMES = 20;
const FIVE_DICE_GAMES = 60;

async function worstRow(rehearsal: Rehearsal, name: string, script: Script, most: number): Promise<Row> {
  const rows: number[] = [];
  while (rows.length < MEXICO_GAMES) rows.push((await billFor(rehearsal, script, 1)).rows);
  return {
    measure: `Rows written, ${name}`,
    target: `≤ ${most}`,
    result: `${Math.max(...rows)} at worst, ${figure(sum(rows) / rows.length, 1)} on average`,
    met: Math.max(...rows) <= most,
  };
}

async function meanRow(
  rehearsal: Rehearsal,
  name: string,
  script: Script,
  games: number,
  most?: number,
): Promise<Row> {
  const { rows, rowsByClass, alarms } = await billFor(rehearsal, script, games);
  const shares = Object.entries(rowsByClass).map(([owner, share]) => `${owner} ${figure(share, 1)}`);
  return {
    measure: `Rows written, ${name}`,
    target: most === undefined ? "" : `≤ ${most} on average`,
    result: `${figure(rows, 1)}${shares.length > 1 ? ` (${shares.join(", ")})` : ""}; ${figure(alarms, 1)} alarms`,
    met: most === undefined ? undefined : rows <= most,
  };
}

async function skipSoon(rehearsal: Rehearsal, party: Party): Promise<void> {
  await rehearsal.wait(5 * SECOND);
  expectingBoard(await rehearsal.send(party.press("Skip to end")));
}

export async function rowsWritten(): Promise<Row[]> {
  await using rehearsal = await Rehearsal.open();
  const mexico = { typed: "/mexico 10 5" };
  const withFriend = { ...mexico, friends: 1 };
  const fiveDice = { typed: "/fivedice" };
  return [
    // First, so that what a server sets up once is in this row and in no other.
    await meanRow(rehearsal, "a server's first recorded game", withFriend, SERVERS),
    await worstRow(rehearsal, "`/mexico 10 5`", mexico, MOST_MEXICO_ROWS),
    await worstRow(rehearsal, "`/mexico 10 5 @friend`", withFriend, MOST_MEXICO_ROWS),
    await meanRow(rehearsal, "`/fivedice`", fiveDice, FIVE_DICE_GAMES, MOST_FIVE_DICE_ROWS),
    await meanRow(rehearsal, "`/fivedice` skipped at 5 s", { ...fiveDice, play: skipSoon }, SERVERS),
  ];
}
