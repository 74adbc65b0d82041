import type { Sequel } from "../discord/buttons.ts";
import { due } from "../sitting/apply.ts";
import { endedAt, type Sitting } from "../sitting/sitting.ts";
import { DAY, earliest } from "../sitting/time.ts";
import { type Delivery, deliveryDue, lastOrders } from "./delivery.ts";

export const FORMAT = 1;
export const KEPT_FOR = 30 * DAY;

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
  readonly next: Readonly<Partial<Record<Sequel["kind"], Claim>>>;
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

/** The one alarm follows from the stored state alone, so a restart cannot forget anything. */
export function wakeAt(stored: Stored): number {
  const { sitting, delivery } = stored;
  const latest = endedAt(sitting) === undefined ? lastOrders(delivery) : deleteAt(stored);
  return earliest(due(sitting), deliveryDue(delivery), latest) ?? latest;
}
