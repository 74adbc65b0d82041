import { type Command, optionOf, type Press, subcommandOf } from "../../discord/interaction.ts";
import type { Reply } from "../../discord/response.ts";
import type { Context } from "../context.ts";
import { retrying } from "../failures.ts";
import { replyOrDefer } from "../reply-or-defer.ts";
import { isSubcommandName, SUBCOMMANDS } from "./list.ts";
import type { Call } from "./subcommand.ts";

/** `/dice`. A subcommand that another release registered gets the help. */
export async function handleDice(context: Context<Command>): Promise<Reply> {
  const { name, options } = subcommandOf(context.interaction);
  const subcommand = SUBCOMMANDS[isSubcommandName(name) ? name : "help"];
  const call: Call<string> = { ...context, option: (option) => optionOf(options, option) };
  const answer = (run: () => Promise<Reply>): Promise<Reply> =>
    replyOrDefer(context, retrying(run), { kind: subcommand.isPublic ? "thinking publicly" : "thinking" });

  if (!subcommand.needsServer) return answer(() => subcommand.run(call));
  const guild = context.interaction.guild_id;
  return guild ? answer(() => subcommand.run(call, guild)) : subcommand.inDm(context.text);
}

/** Nothing if the pressed component is not a subcommand's. */
export function handleDicePress(context: Context<Press>): Promise<Reply> | undefined {
  const [name = "", ...action] = context.interaction.data.custom_id.split(":");
  return isSubcommandName(name) ? SUBCOMMANDS[name].press?.(context, action.join(":")) : undefined;
}
