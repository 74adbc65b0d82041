import type { Reply } from "../discord/reply.ts";
import type { TableReply } from "../table/calls.ts";
import type { Table } from "../table/table.ts";
import { logError, SECOND, sleep } from "../util.ts";
import { type Context, retrying } from "./reply.ts";

// After its reply, the Worker stands in for the table's alarm for a while. That costs no rows, and its sleep is free.

/** Counted from the reply's deadline. Cloudflare ends a request's work 30 seconds after its response. */
const CALLS_BACK_FOR = 23 * SECOND;
/** Each call takes a little of the request's CPU time. */
const MOST_CALLS = 13;

async function callBack(
  { env, interaction, deadline }: Context,
  table: string,
  firstWait?: number,
): Promise<void> {
  let wait = firstWait;
  for (let calls = 1; wait !== undefined; calls++) {
    await sleep(wait);
    const timeLeft = (): number => (calls < MOST_CALLS ? deadline + CALLS_BACK_FOR - Date.now() : 0);
    wait = await retrying(() => env.TABLES.getByName(table).callBack(interaction.id, timeLeft()));
  }
}

/** Gets a table's reply, and then calls the table back for as long as it asks. If that fails, its alarm takes over. */
export async function replyOfTable(
  context: Context,
  table: string,
  request: (stub: DurableObjectStub<Table>) => Promise<TableReply>,
): Promise<Reply> {
  const { reply, callBackIn } = await retrying(() => request(context.env.TABLES.getByName(table)));
  context.execution.waitUntil(
    callBack(context, table, callBackIn).catch((error: unknown) => logError("call back", error, table)),
  );
  return reply;
}
