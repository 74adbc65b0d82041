import { parseArgs } from "node:util";
import type { REST } from "@discordjs/rest";
import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { Definition } from "./base.ts";
import { callDiscord, connect, lookUpApplication } from "./discord-client.ts";
import { cleanToken, readEnvironment } from "./environment.ts";
import { Failure } from "./failure.ts";
import { DEFINITIONS, definitionsFor, shownName } from "./list.ts";
import { useProxy } from "./proxy.ts";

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

/** Replaces all of the application's global commands, so doing it again changes nothing. */
export async function registerCommands(rest: REST, application: APIApplication): Promise<void> {
  const body = [...definitionsFor(application), ...(await entryPoints(rest, application.id))];
  await callDiscord("register the commands", rest.put(Routes.applicationCommands(application.id), { body }));
}

async function replaceServerCommands(
  rest: REST,
  { id }: APIApplication,
  guild: string,
  definitions: readonly Definition[],
): Promise<void> {
  // Where a command may be installed and used can be set for global commands only.
  const body = definitions.map((one) => ({ ...one, contexts: undefined, integration_types: undefined }));
  const notThere = `The bot is not in server ${guild}. Check the id, and invite the bot there first.`;
  await callDiscord(
    "set the server's commands",
    rest.put(Routes.applicationGuildCommands(id, guild), { body }),
    {
      [RESTJSONErrorCodes.MissingAccess]: notThere,
      [RESTJSONErrorCodes.UnknownGuild]: notThere,
    },
  );
}

/** Always given, since Discord lists only the servers that have a bot user, and this bot asks for none. */
function doublesAdvice(guild: string): string {
  return `A server that has both its own set and the global one shows every command twice. To remove its own, run \`node tools/dicecup.js register --guild ${guild} --remove\` (or the same with \`dicecup\`).`;
}

export async function run(args: string[]): Promise<void> {
  const options = { guild: { type: "string" }, remove: { type: "boolean" } } as const;
  const { guild, remove } = parseArgs({ args, options }).values;
  if (remove && guild === undefined)
    throw new Failure("--remove takes away one server's own commands, so it needs --guild ID.");
  if (guild !== undefined && !/^\d{17,20}$/.test(guild)) {
    throw new Failure(
      "--guild takes a server's id: turn on Developer Mode, right-click the server, Copy Server ID.",
    );
  }
  const environment = readEnvironment();
  useProxy(environment);
  const rest = connect(cleanToken(environment.DISCORD_TOKEN), environment);
  const application = await lookUpApplication(rest);
  if (guild) await replaceServerCommands(rest, application, guild, remove ? [] : DEFINITIONS);
  else await registerCommands(rest, application);
  const where = guild ? `in server ${guild}` : "everywhere";
  console.log(
    remove
      ? `Removed the commands that ${application.name} had ${where} alone. Global ones stay.`
      : `Registered ${COMMAND_LIST} for ${application.name}, ${where}.\n${doublesAdvice(guild ?? "ID")}`,
  );
}
