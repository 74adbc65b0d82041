import { SECOND } from "../util/time.ts";
import { sleep } from "../util/until.ts";

/** A second of latency, less the time that a thumb takes from one button to the next. */
const ARRIVES_WITHIN = 0.8 * SECOND;

/** Lets the presses that this one may have overtaken arrive first, such as the holds before a Throw. */
export async function waitForEarlierPresses({ at: pressedAt }: { readonly at: number }): Promise<void> {
  const wait = Math.min(ARRIVES_WITHIN, pressedAt + ARRIVES_WITHIN - Date.now());
  if (wait > 0) await sleep(wait);
}
