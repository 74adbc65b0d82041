import type { REST } from "@discordjs/rest";
import {
  type APIApplication,
  ApplicationIntegrationType,
  OAuth2Scopes,
  type RESTGetAPIApplicationEmojisResult,
  Routes,
} from "discord.js";
import { callDiscord } from "../../commands/discord-client.ts";
import { PRIVACY_PATH, type Status } from "../../src/status.ts";
import { DEPLOY, failed, type Finding, passed, skipped } from "./finding.ts";

/** The Worker's own list is what counts: a bot deployed by hand may use emoji of any name. */
export async function checkEmoji(rest: REST, application: string, status?: Status): Promise<Finding> {
  if (!status) return skipped("Needs the Worker's status page.");
  if (status.emoji.length === 0) return failed(`The Worker has none, so it shows dice as digits. ${DEPLOY}`);
  const { items } = await callDiscord<RESTGetAPIApplicationEmojisResult>(
    "list the emoji",
    rest.get(Routes.applicationEmojis(application)),
  );
  const lost = status.emoji.flatMap((emoji, index) =>
    items.some(({ id }) => emoji.endsWith(`:${id}>`)) ? [] : [index + 1],
  );
  return lost.length === 0
    ? passed("The application has the Worker's six dice.")
    : failed(`The application lacks the emoji that the Worker shows for ${lost.join(", ")}. ${DEPLOY}`);
}

const INSTALLERS = [
  [ApplicationIntegrationType.GuildInstall, "Servers"],
  [ApplicationIntegrationType.UserInstall, "People"],
] as const;

export function checkInstall({ integration_types_config: config, bot_public }: APIApplication): Finding {
  // Turning user installs off is part of making a bot private.
  if (bot_public === false && config?.[ApplicationIntegrationType.GuildInstall])
    return passed("It is private, and you can add it to servers.");
  for (const [type, who] of INSTALLERS) {
    const install = config?.[type];
    if (!install) return failed(`${who} cannot install it. ${DEPLOY}`);
    // An application with a custom link, or none, has no scopes here.
    if (install.oauth2_install_params?.scopes.includes(OAuth2Scopes.ApplicationsCommands) === false) {
      return failed(`${who} get an install link that does not ask for commands. ${DEPLOY}`);
    }
  }
  return passed("Servers and people can install it.");
}

export function checkPrivacyLink(application: APIApplication): Finding {
  const { id, privacy_policy_url: link, interactions_endpoint_url: endpoint } = application;
  if (link) return passed(link);
  const page = endpoint ? new URL(PRIVACY_PATH, endpoint).href : `the Worker's ${PRIVACY_PATH} address`;
  return failed(
    `None is set, and Discord asks for one. Paste ${page} into Privacy Policy URL at ` +
      `https://discord.com/developers/applications/${id}/information`,
  );
}
