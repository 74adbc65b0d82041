import { sum } from "../../src/engine/lists.ts";
import { SECOND } from "../../src/sitting/time.ts";
import { textOf } from "../../tools/standin/reading.ts";
import type { Row } from "../measure.ts";
import { type Bill, billFor } from "../rig/bill.ts";
import { figure } from "../rig/figures.ts";
import { expectingBoard, type Party } from "../rig/party.ts";
import { nextPress } from "../rig/player.ts";
import { Rehearsal } from "../rig/rehearsal.ts";

const GAMES = 5;
const FRIENDS = 2;
const BETWEEN_PRESSES = 3 * SECOND;
const MOST_BEATS = 2000;

async function liveRow(rehearsal: Rehearsal, typed: string): Promise<Row> {
  let presses = 0;
  const play = async (_: Rehearsal, party: Party): Promise<void> => {
    for (let beat = 0; !party.finished(); beat++) {
      await rehearsal.wait(BETWEEN_PRESSES);
      const text = textOf(party.board());
      if (beat > MOST_BEATS || text.includes("ran out of time"))
        throw new Error(`${typed} was not played out by its people: ${text}`);
      const joining = party.friends[beat];
      const press = joining ? party.press("Join", joining) : nextPress(party);
      if (!press) continue;
      expectingBoard(await rehearsal.send(press));
      presses++;
    }
  };
  // One at a time, so that each pays for a sweep of its own, and for clearing the last one from `counted`.
  const bills: Bill[] = [];
  while (bills.length < GAMES) bills.push(await billFor(rehearsal, { typed, friends: FRIENDS, play }, 1));
  const mean = (value: (bill: Bill) => number): string => figure(sum(bills.map(value)) / GAMES);
  const club = mean(({ rowsByClass }) => rowsByClass.Club ?? 0);
  return {
    measure: `Rows written, \`${typed}\`, three people`,
    target: "",
    result: `${mean(({ rows }) => rows)} (Club ${club}); ${figure(presses / GAMES)} presses, ${mean(({ alarms }) => alarms)} alarms`,
  };
}

export async function liveRows(): Promise<Row[]> {
  await using rehearsal = await Rehearsal.open();
  // A server's first record creates its tables, which is no part of a game's cost.
  await billFor(rehearsal, { typed: "/mexico 10 5", friends: FRIENDS }, 1);
  return [await liveRow(rehearsal, "/mexico live"), await liveRow(rehearsal, "/fivedice live")];
}
