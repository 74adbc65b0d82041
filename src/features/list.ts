import { type Command, optionOf, type Press, subcommandOf, type Typing } from "../discord/interaction.ts";
import type { Reply } from "../discord/reply.ts";
import { type Context, replyOrDefer, retrying } from "../handlers/reply.ts";
import type { Catalogue } from "../text/languages.ts";
import { records } from "./backup/command.ts";
import { daily } from "./daily/command.ts";
import { games } from "./games/command.ts";
import { help } from "./help.ts";
import { play } from "./play/command.ts";
import { privacy } from "./privacy/command.ts";
import { champions, leaderboard, stats } from "./records/command.ts";
import { settings } from "./settings/command.ts";
import type { Call, Subcommand } from "./subcommand.ts";

export type SubcommandName = keyof Catalogue["commands"]["subcommands"];

/** Registration loads this in Node, so a subcommand may import only the types of the Durable Objects. */
export const SUBCOMMANDS: Readonly<Record<SubcommandName, Subcommand<string>>> = {
  play,
  daily,
  games,
  help,
  stats,
  leaderboard,
  champions,
  privacy,
  settings,
  records,
};

export function isSubcommandName(name: string): name is SubcommandName {
  return Object.hasOwn(SUBCOMMANDS, name);
}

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

export function suggestionsFor({ data: { options } }: Typing): Reply {
  const [subcommand] = options;
  const given = (subcommand && "options" in subcommand && subcommand.options) || [];
  const [focused] = given.flatMap((one) => ("focused" in one && one.focused ? [one] : []));
  const name = subcommand?.name ?? "";
  const option = focused && isSubcommandName(name) ? SUBCOMMANDS[name].options[focused.name] : undefined;
  const values = option?.kind === "string" ? option.suggest?.(String(focused?.value)) : undefined;
  return { kind: "suggestions", values: values ?? [] };
}

/** Nothing if the pressed component is not a subcommand's. */
export function handleDicePress(context: Context<Press>): Promise<Reply> | undefined {
  const [name = "", ...action] = context.interaction.data.custom_id.split(":");
  return isSubcommandName(name) ? SUBCOMMANDS[name].press?.(context, action.join(":")) : undefined;
}
