import type { APIInteraction } from "discord-api-types/v10";
import { refusalReply } from "../discord/compose.ts";
import {
  CHALLENGE_COMMAND,
  DICE_COMMAND,
  isCommand,
  isPing,
  isPress,
  isSubmit,
  isTyping,
  isUserCommand,
  readerLanguage,
} from "../discord/interaction.ts";
import type { Reply } from "../discord/reply.ts";
import type { Env } from "../env.ts";
import { handleDice, handleDicePress, suggestionsFor } from "../features/list.ts";
import { handleChallenge } from "../features/play/command.ts";
import { findGame } from "../games/list.ts";
import { catalogueOf } from "../text/languages.ts";
import { refuse, withExample } from "../text/refusal.ts";
import { logError, SECOND } from "../util.ts";
import { handlePress } from "./buttons.ts";
import { handleGame } from "./game.ts";
import { reportIfQuotaSpent } from "./pages.ts";
import { apologyFor, type Context } from "./reply.ts";

/** Discord allows three seconds, and the network takes its share. */
const TIME_TO_REPLY = 2.2 * SECOND;

async function route(interaction: APIInteraction, context: Omit<Context, "interaction">): Promise<Reply> {
  if (isPing(interaction)) return { kind: "pong" };
  if (isTyping(interaction)) return suggestionsFor(interaction);
  if (isPress(interaction)) {
    const pressed = { ...context, interaction };
    return handleDicePress(pressed) ?? handlePress(pressed);
  }
  if (isSubmit(interaction)) return handlePress({ ...context, interaction });
  if (isUserCommand(interaction) && interaction.data.name === CHALLENGE_COMMAND)
    return handleChallenge({ ...context, interaction });
  if (isCommand(interaction)) {
    const game = findGame(interaction.data.name);
    if (game) return handleGame({ ...context, interaction }, game);
    if (interaction.data.name === DICE_COMMAND) return handleDice({ ...context, interaction });
  }
  return refusalReply(withExample(refuse("unknownCommand"), "/dice help"), context.text);
}

/** The first response to a verified interaction. Any error becomes a private sentence. */
export async function answer(
  interaction: APIInteraction,
  env: Env,
  execution: ExecutionContext,
): Promise<Reply> {
  const deadline = Date.now() + TIME_TO_REPLY;
  const text = catalogueOf(readerLanguage(interaction));
  try {
    return await route(interaction, { env, execution, text, deadline });
  } catch (error) {
    logError("request", error);
    reportIfQuotaSpent(error, env, execution);
    return apologyFor(error, text);
  }
}
