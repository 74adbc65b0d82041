import { counts } from "../records/result.ts";
import { due } from "../sitting/apply.ts";
import type { Sequel } from "../sitting/series.ts";
import { endedAt, KEPT_FOR, type Sitting } from "../sitting/sitting.ts";
import { earliest, MINUTE } from "../sitting/time.ts";
import { type Delivery, deliveryDue, isBehind, lastOrders } from "./delivery.ts";

export const FORMAT = 1;

/** The press that opens the next table, which is named after it. */
export interface Claim {
  readonly table: string;
  readonly at: number;
}

/** A table's one row. */
export interface Stored {
  readonly format: typeof FORMAT;
  /** The id of the interaction that made it. */
  readonly table: string;
  readonly sitting: Sitting;
  readonly delivery: Delivery;
  readonly next: Readonly<Partial<Record<Sequel, Claim>>>;
  /** The ids of the latest presses that changed the game, so that a repeated request changes nothing. */
  readonly presses: readonly string[];
  /** After a failed report to the club, when to try again. */
  readonly report?: number | "done";
}

/** A later format gets its migration here. One that is not known is left untouched, never guessed at. */
export function openStored(json: string): Stored {
  const stored = JSON.parse(json) as Omit<Stored, "format"> & { format: number };
  if (stored.format !== FORMAT) throw new RangeError(`Cannot open a table of format ${stored.format}`);
  return { ...stored, format: FORMAT };
}

export function deleteAt({ sitting }: Stored): number {
  return (endedAt(sitting) ?? Infinity) + KEPT_FOR;
}

/** When a live game is cancelled, if its board is still behind by then. */
export function stallsAt({ sitting, delivery }: Stored): number | undefined {
  const inPlay = ["choosing", "house", "deserted"].includes(sitting.stage.name);
  return inPlay && delivery.behindSince !== undefined ? delivery.behindSince + MINUTE : undefined;
}

/** A report waits until there is nothing left to send, so that it can never delay a message. */
export function reportDue({ sitting, delivery, report = endedAt(sitting) }: Stored): number | undefined {
  return report !== "done" && counts(sitting) && delivery.shown && !isBehind(delivery) ? report : undefined;
}

/** The one alarm follows from the stored state alone, so a restart cannot forget anything. */
export function wakeAt(stored: Stored): number {
  const { sitting, delivery } = stored;
  const latest = endedAt(sitting) === undefined ? lastOrders(delivery) : deleteAt(stored);
  return earliest(due(sitting), deliveryDue(delivery), stallsAt(stored), reportDue(stored), latest) ?? latest;
}
