import { OPTIONS } from "../discord/commands.ts";
import { type Command, managesServer, optionOf, subcommandOf } from "../discord/interaction.ts";
import type { Reply } from "../discord/response.ts";
import { readChange } from "../records/server-settings.ts";
import { isRefusal, refuse, withExample } from "../text/refusal.ts";
import { paceOf } from "../util/settings.ts";
import { refusalReply } from "../views/compose.ts";
import { settingsReply } from "../views/dice/settings.ts";
import type { Context } from "./context.ts";
import { retrying } from "./failures.ts";
import { replyOrDefer } from "./reply-or-defer.ts";

/** `/dice settings`. */
export async function handleSettings(context: Context<Command>): Promise<Reply> {
  const { interaction, env, text } = context;
  const guild = interaction.guild_id;
  if (!guild) return refusalReply(refuse("settingsInDm"), text);

  const { options = [] } = subcommandOf(interaction);
  const change = readChange((name) => optionOf(options, name), optionOf(options, OPTIONS.reset));
  if (isRefusal(change)) return refusalReply(change, text);
  const isChange = change.reset.length + Object.keys(change.set).length > 0;
  if (isChange && !managesServer(interaction)) {
    return refusalReply(withExample(refuse("onlyManagersChangeSettings"), "/dice settings"), text);
  }

  const answer = retrying(async (): Promise<Reply> => {
    const club = env.CLUBS.getByName(guild);
    const settings = await (isChange ? club.changeSettings(change) : club.settings());
    return isRefusal(settings)
      ? refusalReply(settings, text)
      : settingsReply(settings, paceOf(env), isChange, text);
  });
  return replyOrDefer(context, answer, { kind: "thinking" });
}
