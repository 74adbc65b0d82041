import { isDeepStrictEqual } from "node:util";
import type { REST } from "@discordjs/rest";
import { type APIApplication, type APIApplicationCommand, ApplicationCommandType, Routes } from "discord.js";
import { callDiscord } from "../../commands/discord-client.ts";
import { DEFINITIONS, definitionsFor, shownName } from "../../commands/list.ts";
import { COMMAND_LIST } from "../../commands/register.ts";
import { failed, type Finding, passed } from "./finding.ts";

/** A command, an option or a choice. */
interface Part {
  readonly name: string;
  readonly name_localizations?: object | null;
  readonly description?: string;
  readonly description_localizations?: object | null;
  readonly type?: number;
  readonly value?: string | number;
  readonly required?: boolean;
  readonly autocomplete?: boolean;
  readonly min_value?: number;
  readonly max_value?: number;
  readonly contexts?: readonly number[] | null;
  readonly integration_types?: readonly number[];
  readonly options?: readonly Part[];
  readonly choices?: readonly Part[];
}

/** Discord adds ids to what was registered, and leaves out or nulls whatever has its default. */
function comparable(part: Part): unknown[] {
  return [
    [part.name, part.name_localizations ?? {}, part.description ?? "", part.description_localizations ?? {}],
    [part.type ?? ApplicationCommandType.ChatInput, part.value, part.min_value, part.max_value],
    [part.required ?? false, part.autocomplete ?? false],
    [new Set(part.contexts), new Set(part.integration_types)],
    (part.options ?? []).map(comparable),
    (part.choices ?? []).map(comparable),
  ];
}

export async function checkCommands(rest: REST, application: APIApplication): Promise<Finding> {
  const query = new URLSearchParams({ with_localizations: "true" });
  const registered = await callDiscord<APIApplicationCommand[]>(
    "list the commands",
    rest.get(Routes.applicationCommands(application.id), { query }),
  );
  const wrong = definitionsFor(application).flatMap((ours) => {
    const name = shownName(ours);
    const theirs = registered.find((one) => shownName(one) === name);
    if (!theirs) return [`${name} is missing`];
    return isDeepStrictEqual(comparable(theirs), comparable(ours))
      ? []
      : [`${name} differs from this version's`];
  });
  // Registering keeps an Activity's entry point, so that one is no fault.
  const extra = registered
    .filter(({ type }) => type !== ApplicationCommandType.PrimaryEntryPoint)
    .map(shownName)
    .filter((name) => !DEFINITIONS.some((ours) => shownName(ours) === name))
    .map((name) => `${name} is not this bot's`);
  const faults = [...wrong, ...extra];
  return faults.length === 0
    ? passed(COMMAND_LIST)
    : failed(`${faults.join("; ")}. Run \`npm run register\` (or \`dicecup register\`).`);
}
