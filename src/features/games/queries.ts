import { sweepAfter, sweepBy } from "../../club/alarm.ts";
import { dmKeptUntil, keepDm, upgrade } from "../../club/schema.ts";
import type { Env } from "../../env.ts";
import type { Listing, Status } from "../../table/flow/listing.ts";
import { earliest, logError, SECOND, until } from "../../util.ts";

// A club has a key for each lobby and running game, which that game's table keeps up to date.

const PREFIX = "game:";
/** Nobody can keep up with more live games at once. */
const MOST_TABLES_ASKED = 10;
const TIME_TO_ANSWER = 1.5 * SECOND;

function listings(kv: SyncKvStorage): Listing[] {
  return Array.from(kv.list<Listing>({ prefix: PREFIX }), ([, listing]) => listing);
}

/** Without a listing, the game is over. */
export async function listGame(
  storage: DurableObjectStorage,
  table: string,
  listing?: Listing,
): Promise<void> {
  if (!listing) return void storage.kv.delete(PREFIX + table);
  await sweepBy(storage, sweepAfter(listing.until));
  upgrade(storage);
  // A slow game is play too, long before it is recorded.
  if (dmKeptUntil(storage.kv) !== undefined) keepDm(storage.kv, Date.now());
  storage.kv.put(PREFIX + table, listing);
}

/** Forgets the games that were never said to have ended, and gives the time to look again. */
export function sweepListings(kv: SyncKvStorage, now: number): number | undefined {
  const all = listings(kv);
  for (const { table, until: time } of all) if (time <= now) kv.delete(PREFIX + table);
  return earliest(...all.map((listing) => listing.until).filter((time) => time > now));
}

export type OwnGame = Listing & { readonly status: Status };

/** A table that does not answer in time is left out. */
export async function gamesOf(kv: SyncKvStorage, { TABLES }: Env, person: string): Promise<OwnGame[]> {
  const own = listings(kv).filter(({ people }) => people.includes(person));
  const asked = own.filter(({ status }) => !status).slice(-MOST_TABLES_ASKED);
  const statusOf = async (listing: Listing): Promise<Status | undefined> =>
    asked.includes(listing) ? TABLES.getByName(listing.table).status() : listing.status;
  const withStatus = async (listing: Listing): Promise<OwnGame[]> => {
    const status = await until(Date.now() + TIME_TO_ANSWER, statusOf(listing)).catch((error: unknown) =>
      logError("status", error, listing.table),
    );
    return status ? [{ ...listing, status }] : [];
  };
  return (await Promise.all(own.map(withStatus))).flat();
}
