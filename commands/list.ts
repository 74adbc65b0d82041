import {
  type APIApplication,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
} from "discord.js";
import { GAMES } from "../src/games/list.ts";
import { type Definition, gameCommand, userCommand } from "./base.ts";
import { diceCommand } from "./dice.ts";

const { GuildInstall, UserInstall } = ApplicationIntegrationType;

export const DEFINITIONS: readonly Definition[] = [
  ...GAMES.map(gameCommand),
  diceCommand,
  userCommand((text) => text.play.challenge),
];

/** A command's name as people see it: only a typed one has a slash. */
export function shownName({
  name,
  type = ApplicationCommandType.ChatInput,
}: Pick<Definition, "name"> & { type?: ApplicationCommandType }): string {
  return type === ApplicationCommandType.ChatInput ? `/${name}` : `"${name}"`;
}

/** Whether the operator has made the bot private and turned user installs off. */
export function isForServersOnly({ bot_public, integration_types_config: config }: APIApplication): boolean {
  return bot_public === false && config?.[GuildInstall] !== undefined && config[UserInstall] === undefined;
}

/** Discord refuses a command for a kind of install that its application does not allow. */
export function definitionsFor(application: APIApplication): readonly Definition[] {
  if (!isForServersOnly(application)) return DEFINITIONS;
  return DEFINITIONS.map((definition) => ({
    ...definition,
    integration_types: [GuildInstall],
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
  }));
}
