import type { APIInteraction } from "discord-api-types/v10";
import { DICE_COMMAND } from "./discord/commands.ts";
import { isCommand, isPing, isPress } from "./discord/interaction.ts";
import { apology, type Reply, refusing, toResponse } from "./discord/reply.ts";
import { verifiedBody } from "./discord/signature.ts";
import type { Env } from "./env.ts";
import { findGame } from "./games/list.ts";
import { refuse } from "./games/refusal.ts";
import { handlePress } from "./handlers/buttons.ts";
import type { Call } from "./handlers/call.ts";
import { handleDice } from "./handlers/dice.ts";
import { handleGame } from "./handlers/game.ts";
import { logError } from "./log.ts";
import { SECOND } from "./sitting/time.ts";

export { Club } from "./club/club.ts";
export { Table } from "./table/table.ts";

/** Cheaper than parsing the URL, on a path that every request takes. */
const ROOT_PATH = /^\w+:\/\/[^/]+\/(\?|$)/;
/** Discord allows three seconds, and the network takes its share. */
const TIME_TO_REPLY = 2.2 * SECOND;

async function route(interaction: APIInteraction, call: Omit<Call, "interaction">): Promise<Reply> {
  if (isPing(interaction)) return { kind: "pong" };
  if (isPress(interaction)) return handlePress({ ...call, interaction });
  if (isCommand(interaction)) {
    const game = findGame(interaction.data.name);
    if (game) return handleGame({ ...call, interaction }, game);
    if (interaction.data.name === DICE_COMMAND) return handleDice({ ...call, interaction });
  }
  return refusing(refuse("I don't know that command.", "/dice help"));
}

export default {
  async fetch(request: Request, env: Env, context: ExecutionContext): Promise<Response> {
    if (!ROOT_PATH.test(request.url)) return new Response("Not found.", { status: 404 });
    if (request.method !== "POST")
      return new Response("Dice Cup is running. Discord posts its interactions here.");

    const now = Date.now();
    const body = await verifiedBody(request, env.DISCORD_PUBLIC_KEY ?? "", now);
    if (typeof body !== "string") return body;
    try {
      const interaction = JSON.parse(body) as APIInteraction;
      return toResponse(await route(interaction, { env, context, deadline: now + TIME_TO_REPLY }));
    } catch (error) {
      // A parser's error quotes the body, which holds the token.
      logError("request", error instanceof SyntaxError ? error.name : error);
      return toResponse(apology());
    }
  },
} satisfies ExportedHandler<Env>;
