import { type Scene, sceneOf } from "../discord/cards.ts";
import { readFaces } from "../discord/markdown.ts";
import { send } from "../discord/rest.ts";
import { apiUrl, type Settings } from "../discord/settings.ts";
import { log } from "../log.ts";
import { type Delivery, isBehind, nextErrand } from "./delivery.ts";
import { beforePost, settle } from "./outcomes.ts";
import type { Shelf } from "./shelf.ts";
import type { Stored } from "./stored.ts";

export function sceneFor({ table, sitting }: Stored, settings: Settings): Scene {
  return sceneOf(table, sitting, readFaces(settings.DICE_EMOJI));
}

export type Trip = "idle" | "tried" | "never arrived";

/** Makes at most one call to Discord. It never changes the sitting, so no retry can change a die. */
export async function deliverOnce(shelf: Shelf, settings: Settings): Promise<Trip> {
  const before = shelf.load();
  const token = before?.delivery.tokens[0]?.value;
  if (!before || token === undefined || !isBehind(before.delivery)) return "idle";

  const { table, delivery } = before;
  const errand = nextErrand(sceneFor(before, settings), delivery);
  if (!errand) shelf.note({ ...before, delivery: { ...delivery, behindSince: undefined } });
  if (!errand || Date.now() < delivery.notBefore) return "idle";

  if (errand.purpose === "post") shelf.save({ ...before, delivery: beforePost(delivery) });
  const outcome = await send({ api: apiUrl(settings), application: delivery.application, token }, errand);

  // Presses were handled meanwhile, so the state is read again.
  const after = shelf.load();
  if (!after) return "idle";
  const settled = settle(after.delivery, errand, token, outcome, Date.now());
  const overtaken = errand.purpose === "board" && after.delivery.board !== delivery.board;
  const next: Delivery = overtaken
    ? { ...settled, board: { ...settled.board, confirmed: undefined } }
    : settled;
  if (outcome.trouble || errand.purpose === "post") shelf.save({ ...after, delivery: next });
  else shelf.note({ ...after, delivery: next });

  if (!outcome.trouble) return "tried";
  log("failure", { during: errand.purpose, table, ...outcome });
  return outcome.trouble === "unknown token" && next.tokens.length === 0 && !next.shown
    ? "never arrived"
    : "tried";
}
