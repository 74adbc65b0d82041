import { ApplicationIntegrationType, InteractionContextType, SlashCommandBuilder } from "discord.js";
import type { RESTPostAPIChatInputApplicationCommandsJSONBody } from "discord.js";
import { OPTIONS } from "../src/discord/commands.ts";
import type { Game } from "../src/games/game.ts";
import type { Phrase } from "../src/handlers/dice/subcommand.ts";
import { described } from "./translations.ts";

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** A command that works in servers and DMs, whether a server or a person installed the bot. */
export function command(name: string, description: Phrase): SlashCommandBuilder {
  return described(new SlashCommandBuilder(), name, description)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
    .setContexts(
      InteractionContextType.Guild,
      InteractionContextType.BotDM,
      InteractionContextType.PrivateChannel,
    );
}

/**
 * One optional string is the only shape for which Discord's client takes both the bare command and words typed
 * straight after it. Autocomplete would stop phones from turning @names into tags.
 */
export function gameCommand(game: Game): Definition {
  return command(game.name, (text) => game.view.text(text).description)
    .addStringOption((option) => described(option, OPTIONS.setup, (text) => game.view.text(text).optionHint))
    .toJSON();
}
