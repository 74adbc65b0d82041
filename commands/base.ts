import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  type RESTPostAPIContextMenuApplicationCommandsJSONBody,
  SlashCommandBuilder,
} from "discord.js";
import { OPTIONS } from "../src/discord/interaction.ts";
import type { Phrase } from "../src/features/subcommand.ts";
import type { Game } from "../src/games/game.ts";
import { en } from "../src/text/en.ts";
import { described, translations } from "./translations.ts";

export type Definition =
  | RESTPostAPIChatInputApplicationCommandsJSONBody
  | RESTPostAPIContextMenuApplicationCommandsJSONBody;

/** Every command works in servers and DMs, whether a server or a person installed the bot. */
const INSTALLS: readonly ApplicationIntegrationType[] = [
  ApplicationIntegrationType.GuildInstall,
  ApplicationIntegrationType.UserInstall,
];
const CONTEXTS: readonly InteractionContextType[] = [
  InteractionContextType.Guild,
  InteractionContextType.BotDM,
  InteractionContextType.PrivateChannel,
];

export function command(name: string, description: Phrase): SlashCommandBuilder {
  return described(new SlashCommandBuilder(), name, description)
    .setIntegrationTypes(...INSTALLS)
    .setContexts(...CONTEXTS);
}

/** A command in a person's Apps menu. Nobody types its name, so that is translated. */
export function userCommand(name: Phrase): Definition {
  return {
    type: ApplicationCommandType.User,
    name: name(en),
    name_localizations: translations(name),
    integration_types: [...INSTALLS],
    contexts: [...CONTEXTS],
  };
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
