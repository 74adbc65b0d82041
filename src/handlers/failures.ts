import type { Reply } from "../discord/response.ts";
import type { Catalogue } from "../text/catalogue.ts";
import { logError } from "../util/log.ts";
import { SECOND } from "../util/time.ts";
import { sleep } from "../util/until.ts";
import { privateReply } from "../views/compose.ts";

/** Calls to tables and clubs can be repeated safely. The first retry is at once, as most failures are a restart. */
const RETRY_WAITS: readonly number[] = [0, SECOND / 2, 1.5 * SECOND, 3 * SECOND];

const SPENDING_CAP = /exceeded .* spending cap/i;

export function isQuotaSpent(error: unknown): boolean {
  return /exceeded .* free tier/i.test(String(error)) || SPENDING_CAP.test(String(error));
}

export function apologyFor(error: unknown, text: Catalogue): Reply {
  if (SPENDING_CAP.test(String(error))) return privateReply({ content: text.refusals.spendingCap() });
  return privateReply({
    content: isQuotaSpent(error) ? text.refusals.quotaSpent() : text.refusals.failure(),
  });
}

/** `call` must get a new stub each time, because a stub that has failed stays broken. */
export async function retrying<T>(call: () => Promise<T>): Promise<T> {
  for (const wait of RETRY_WAITS) {
    try {
      return await call();
    } catch (error) {
      const overloaded = error instanceof Error && "overloaded" in error && error.overloaded === true;
      if (overloaded || isQuotaSpent(error)) throw error;
      logError("call", error);
      if (wait > 0) await sleep(wait);
    }
  }
  return call();
}
