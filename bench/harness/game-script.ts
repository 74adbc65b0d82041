import { DAY } from "../../src/util.ts";
import { optionsOf, textOf } from "../../tools/standin/reading.ts";
import type { Interaction } from "../../tools/standin/standin.ts";
import type { Usage } from "../meter-protocol.ts";
import { MeteredWorker } from "./metered-worker.ts";
import { expectBoard, PlayerGroup } from "./player-group.ts";
import { nextPress, playerToThrow, turnIsFresh } from "./player-strategy.ts";

/** A table is kept for 30 days after its game. */
const UNTIL_CLEANED_UP = 32 * DAY;
const MAX_PRESSES = 3000;

/** Presses the buttons of a started game. */
export type Play = (worker: MeteredWorker, group: PlayerGroup) => Promise<void>;

export interface GameScript {
  readonly typed: string;
  readonly friends?: number;
  readonly play?: Play;
  /** How many games the mean is taken over. */
  readonly games: number;
}

export interface GameCost extends Omit<Usage, "tablesDeleted"> {
  readonly presses: number;
  /** What its start takes from the starter's allowance. */
  readonly charge: number;
}

/** Sends a press, and returns `pace` milliseconds after it was made. */
async function pressAndWait(worker: MeteredWorker, press: Interaction, pace: number): Promise<void> {
  const next = worker.now + pace;
  const { message } = await worker.send(press);
  if (message.private) throw new Error(`A press was refused: ${textOf(message)}`);
  await worker.wait(next - worker.now);
}

/** Friends join, and everyone makes the presses that `choose` gives, starting each turn `lateBy` milliseconds late. */
export function takingTurns(pace: number, lateBy: number = 0, choose: typeof nextPress = nextPress): Play {
  return async (worker, group) => {
    await worker.wait(pace);
    for (const friend of group.friends) await pressAndWait(worker, group.press("Join", friend), pace);
    for (let presses = 0; !group.finished(); presses++) {
      if (lateBy > 0 && playerToThrow(group) && turnIsFresh(group)) await worker.wait(lateBy);
      if (presses > MAX_PRESSES) throw new Error(`The game was not played out: ${textOf(group.board())}`);
      const press = choose(group);
      await (press ? pressAndWait(worker, press, pace) : worker.step());
    }
  };
}

/** Mia, in which everyone announces as little as they may, and lifts the cup after so many announcements or a 21. */
export function bluffing(pace: number, announcementsARound: number): Play {
  return async (worker, group) => {
    for (const friend of group.friends) await pressAndWait(worker, group.press("Join", friend), pace);
    let announcements = 0;
    for (let person = playerToThrow(group); person; person = playerToThrow(group)) {
      if (announcements === announcementsARound || group.buttons().some(({ label }) => label === "Give up")) {
        await pressAndWait(worker, group.press("Lift", person), pace);
        announcements = 0;
        continue;
      }
      const { modal } = await worker.send(group.press("Throw", person));
      if (!modal) throw new Error("Throw opened no modal");
      await worker.wait(pace);
      await pressAndWait(worker, worker.standIn.submit(person, modal, optionsOf(modal)[0]?.value), pace);
      announcements++;
    }
  };
}

/** The mean use of a game, from its command to the deletion of its table. Games run one at a time, in one server. */
export async function costOf({ typed, friends, play, games }: GameScript): Promise<GameCost> {
  await using worker = await MeteredWorker.open();
  const playOne = async (group: PlayerGroup, command: string, presses?: Play): Promise<void> => {
    expectBoard(await worker.send(group.command(command)));
    await presses?.(worker, group);
    await worker.wait(UNTIL_CLEANED_UP);
    if (!group.finished()) throw new Error(`${command} showed no result`);
  };
  // A server's first record creates its tables, which is no part of a game's cost.
  await playOne(new PlayerGroup(worker.standIn, 0, 1), "/mexico 10 5");
  const before = await worker.status();
  const { written, read, requests, tablesDeleted } = await worker.usageOf(async () => {
    for (let game = 0; game < games; game++)
      await playOne(new PlayerGroup(worker.standIn, 0, friends), typed, play);
  });
  if (tablesDeleted < games) throw new Error(`${typed} was not cleaned up`);
  const { charge, answered } = await worker.status();
  const presses = (answered - before.answered) / games - 1;
  return { written: written / games, read: read / games, requests: requests / games, presses, charge };
}
