import manifest from "../../package.json" with { type: "json" };
import type { Env } from "../env.ts";
import { logError } from "../util/log.ts";
import { keyDigest, type Status, type StorageState } from "../util/status.ts";
import { SECOND } from "../util/time.ts";
import { until } from "../util/until.ts";
import { readDiceEmoji } from "../views/formatter.ts";
import { isQuotaSpent } from "./failures.ts";

/** Every visit asks this one club, which stores nothing. No server or DM can have its name. */
const STATUS_CLUB = "status";
const TIME_FOR_STORAGE = 5 * SECOND;

async function storageState({ CLUBS }: Env, sawQuotaSpent: boolean): Promise<StorageState> {
  try {
    const asked = Promise.resolve(CLUBS.getByName(STATUS_CLUB).storageState(sawQuotaSpent));
    return (await until(Date.now() + TIME_FOR_STORAGE, asked)) ?? "failing";
  } catch (error) {
    if (isQuotaSpent(error)) return "quota spent";
    logError("status", error);
    return "failing";
  }
}

/** The status page never writes, so it learns of a spent write quota from the requests that do. */
export function reportIfQuotaSpent(error: unknown, env: Env, execution: ExecutionContext): void {
  if (isQuotaSpent(error)) execution.waitUntil(storageState(env, true));
}

export async function statusPage(env: Env): Promise<Response> {
  const status: Status = {
    version: manifest.version,
    codeDigest: env.CODE_DIGEST,
    keyDigest: keyDigest(env.DISCORD_PUBLIC_KEY ?? ""),
    emoji: readDiceEmoji(env.DICE_EMOJI),
    storage: await storageState(env, false),
  };
  return Response.json(status, { headers: { "cache-control": "no-store" } });
}
