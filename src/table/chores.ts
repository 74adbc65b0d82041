import type { Env } from "../env.ts";
import { log } from "../log.ts";
import { apply, type Happening } from "../sitting/apply.ts";
import { endedAt } from "../sitting/sitting.ts";
import { deliverOnce } from "./courier.ts";
import { fallBehind, isBehind, lastOrders, withoutExpired } from "./delivery.ts";
import { report } from "./report.ts";
import type { Shelf } from "./shelf.ts";
import { deleteAt, stallsAt } from "./stored.ts";

function happen(shelf: Shelf, happening: Happening): void {
  const stored = shelf.load();
  if (!stored) return;
  const now = Date.now();
  const sitting = apply(stored.sitting, happening, now);
  // Being seen starts a clock, and changes nothing on the board.
  const delivery = happening === "seen" ? stored.delivery : fallBehind(stored.delivery, now);
  if (sitting !== stored.sitting) shelf.save({ ...stored, sitting, delivery });
}

/** Sends until the channel is up to date or Discord must be waited for. */
async function deliver(shelf: Shelf, env: Env): Promise<void> {
  for (let stored = shelf.load(); stored; stored = shelf.load()) {
    if (stored.delivery.plain || stored.delivery.tokens.length === 0) happen(shelf, "lost");
    const trip = await deliverOnce(shelf, env);
    if (trip === "idle") return;
    if (trip === "never arrived") {
      if (endedAt(stored.sitting) === undefined) log("game", { table: stored.table, end: "dropped" });
      return shelf.clear();
    }
  }
}

/** A game that is over and delivered needs its tokens no longer. */
function tidy(shelf: Shelf): void {
  const stored = shelf.load();
  if (!stored || stored.sitting.stage.name === "showing") return;
  const { sitting, delivery } = stored;
  if (endedAt(sitting) !== undefined && !isBehind(delivery) && delivery.tokens.length > 0) {
    shelf.note({ ...stored, delivery: { ...delivery, tokens: [] } });
  }
  shelf.flush();
}

/** All that a table's alarm does. It can be run again at any point. */
export async function doChores(shelf: Shelf, env: Env): Promise<void> {
  const stored = shelf.load();
  if (!stored) return;
  if (Date.now() >= deleteAt(stored)) return shelf.clear();
  const delivery = withoutExpired(stored.delivery, Date.now());
  if (delivery !== stored.delivery) shelf.save({ ...stored, delivery });

  if (delivery.tokens.length > 0) happen(shelf, Date.now() >= lastOrders(delivery) ? "hurry" : "tick");
  await deliver(shelf, env);
  await report(shelf, env);
  // The club's answer may have added a line to the result.
  await deliver(shelf, env);

  const sent = shelf.load();
  if (sent && !isBehind(sent.delivery)) happen(shelf, "seen");
  else if (sent && Date.now() >= (stallsAt(sent) ?? Infinity)) happen(shelf, "lost");

  tidy(shelf);
}
