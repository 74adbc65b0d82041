import { sum } from "../../src/engine/lists.ts";
import { DAY } from "../../src/sitting/time.ts";
import { times } from "./figures.ts";
import { expectingBoard, Party } from "./party.ts";
import type { Rehearsal } from "./rehearsal.ts";

/** A table is kept for 30 days after its game. */
const UNTIL_CLEANED_UP = 32 * DAY;

export interface Script {
  readonly typed: string;
  readonly friends?: number;
  /** Presses the buttons of a started game, with `rehearsal.send(party.press(…))` and `rehearsal.wait(…)`. */
  readonly play?: (rehearsal: Rehearsal, party: Party) => Promise<void>;
}

/** What one game uses, on average. */
export interface Bill {
  readonly rows: number;
  readonly rowsByClass: Readonly<Record<string, number>>;
  readonly alarms: number;
}

/** Plays some games from the command to the deletion of their tables. Those with no `play` run side by side. */
export async function billFor(rehearsal: Rehearsal, script: Script, games: number): Promise<Bill> {
  const before = await rehearsal.ledger();
  const parties = times(games, (index) => new Party(rehearsal.standIn, index, script.friends));
  for (const party of parties) {
    expectingBoard(await rehearsal.send(party.command(script.typed)));
    await script.play?.(rehearsal, party);
  }
  await rehearsal.wait(UNTIL_CLEANED_UP);
  const after = await rehearsal.ledger();
  if (!parties.every((party) => party.finished())) throw new Error(`${script.typed} showed no result`);
  // A club with no records deletes itself too, and must not pass for a table.
  const deleted = (after.cleared.Table ?? 0) - (before.cleared.Table ?? 0);
  if (deleted < games) throw new Error(`${script.typed} was not cleaned up`);

  const rowsByClass = Object.fromEntries(
    Object.entries(after.rows).map(([name, rows]) => [name, (rows - (before.rows[name] ?? 0)) / games]),
  );
  return {
    rows: sum(Object.values(rowsByClass)),
    rowsByClass,
    alarms: (after.alarms - before.alarms) / games,
  };
}
