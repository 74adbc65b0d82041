import { OPTIONS } from "../discord/commands.ts";
import { actorOf, type Command, optionOf, personIn, repliesArePrivate } from "../discord/interaction.ts";
import type { Reply } from "../discord/response.ts";
import { splitTags } from "../discord/tags.ts";
import type { Game } from "../games/game.ts";
import { readSetup, variantNamedIn } from "../setup/parse.ts";
import { isRefusal } from "../text/refusal.ts";
import { refusalReply } from "../views/compose.ts";
import { rulesReply } from "../views/dice/help.ts";
import type { Context } from "./context.ts";
import { startTable } from "./start.ts";

/** `/mexico`, `/fivedice` and any other game's command. */
export async function handleGame(context: Context<Command>, game: Game): Promise<Reply> {
  const { interaction, text } = context;
  const { options, resolved } = interaction.data;
  const { id, name } = actorOf(interaction);
  const bots = Object.values(resolved?.users ?? {})
    .filter((user) => user.bot)
    .map((bot) => personIn(resolved, bot.id));
  const asker = { starter: id, bots, repliesArePrivate: repliesArePrivate(interaction) };
  const typed = splitTags(optionOf(options, OPTIONS.setup) ?? "");
  const request = readSetup(game, typed, asker);
  if (request === "help") return rulesReply(game, variantNamedIn(game, typed.text), text);
  if (isRefusal(request)) return refusalReply(request, text);

  const starter = { id, name };
  const people = request.demo
    ? []
    : [starter, ...request.friends.map((friend) => personIn(resolved, friend))];
  return startTable(context, { plan: async () => ({ setup: request.setup, starter, people, ping: true }) });
}
