import { parseArgs } from "node:util";
import type { REST } from "@discordjs/rest";
import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { callDiscord, connect, lookUpApplication } from "./discord-client.ts";
import { cleanToken, readEnvironment } from "./environment.ts";
import { Failure } from "./failure.ts";
import { DEFINITIONS, definitionsFor, shownName } from "./list.ts";

export const COMMAND_LIST: string = DEFINITIONS.map(shownName).join(", ");

/** The command that launches an Activity, if there is one. Discord refuses a list that leaves it out. */
async function entryPoints(rest: REST, application: string): Promise<APIApplicationCommand[]> {
  const registered = await callDiscord<APIApplicationCommand[]>(
    "list the commands",
    rest.get(Routes.applicationCommands(application), {
      query: new URLSearchParams({ with_localizations: "true" }),
    }),
  );
  return registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
}

/** Replaces all of the application's commands, so doing it again changes nothing. */
export async function registerCommands(
  rest: REST,
  application: APIApplication,
  guild?: string,
): Promise<void> {
  const { id } = application;
  const route = guild ? Routes.applicationGuildCommands(id, guild) : Routes.applicationCommands(id);
  // Where a command may be installed and used can be set for global commands only.
  const body = guild
    ? DEFINITIONS.map((definition) => ({ ...definition, contexts: undefined, integration_types: undefined }))
    : [...definitionsFor(application), ...(await entryPoints(rest, id))];
  const notThere = `The bot is not in server ${guild}. Check the id, and invite the bot there first.`;
  const advice = {
    [RESTJSONErrorCodes.MissingAccess]: notThere,
    [RESTJSONErrorCodes.UnknownGuild]: notThere,
  };
  await callDiscord("register the commands", rest.put(route, { body }), guild ? advice : {});
}

export async function run(args: string[]): Promise<void> {
  const { guild } = parseArgs({ args, options: { guild: { type: "string" } } }).values;
  if (guild !== undefined && !/^\d{17,20}$/.test(guild)) {
    throw new Failure(
      "--guild takes a server's id: turn on Developer Mode, right-click the server, Copy Server ID.",
    );
  }
  const environment = readEnvironment();
  const rest = connect(cleanToken(environment.DISCORD_TOKEN), environment);
  const application = await lookUpApplication(rest);
  await registerCommands(rest, application, guild);
  console.log(
    `Registered ${COMMAND_LIST} for ${application.name}, ${guild ? `in server ${guild}` : "everywhere"}.`,
  );
}
