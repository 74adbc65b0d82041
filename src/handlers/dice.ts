import type { Club } from "../club/club.ts";
import { OPTIONS, SUBCOMMANDS } from "../discord/commands.ts";
import { helpCard } from "../discord/help.ts";
import { actorOf, type Command, optionOf, personIn, subcommandOf } from "../discord/interaction.ts";
import { leaderboardReply } from "../discord/leaderboard.ts";
import { readFaces } from "../discord/markdown.ts";
import { privacyInDm, privacyPanel } from "../discord/privacy.ts";
import { privately, type Reply } from "../discord/reply.ts";
import { statsReply } from "../discord/stats.ts";
import { findGame } from "../games/list.ts";
import type { Call } from "./call.ts";
import { promptly } from "./promptly.ts";

const NO_RECORDS_IN_DMS =
  "Records are kept per server, and DMs have none. Ask again in a server where you play.";

async function askClub({ interaction, env }: Call<Command>, club: DurableObjectStub<Club>): Promise<Reply> {
  const { name, options } = subcommandOf(interaction);
  const asker = actorOf(interaction);
  if (name === SUBCOMMANDS.privacy)
    return { kind: "private", message: privacyPanel(await club.isTaggable(asker.id)) };
  if (name === SUBCOMMANDS.stats) {
    const id = optionOf(options, OPTIONS.player);
    const player = id === undefined ? asker : personIn(interaction.data.resolved, id);
    return statsReply(await club.stats(player.id, asker.id), player, asker, readFaces(env.DICE_EMOJI));
  }
  const game = findGame(optionOf(options, OPTIONS.game) ?? "");
  const period = optionOf(options, OPTIONS.period) === "all" ? "all" : "month";
  return leaderboardReply(await club.leaderboard(game?.name, period), game, period);
}

/** `/dice` and its subcommands. */
export async function handleDice(call: Call<Command>): Promise<Reply> {
  const { name } = subcommandOf(call.interaction);
  const guild = call.interaction.guild_id;
  if (name === SUBCOMMANDS.help || !Object.hasOwn(SUBCOMMANDS, name)) return privately({ cards: [helpCard] });
  if (guild) return promptly(call, askClub(call, call.env.CLUBS.getByName(guild)), { kind: "thinking" });
  return name === SUBCOMMANDS.privacy
    ? { kind: "private", message: privacyInDm() }
    : privately({ content: NO_RECORDS_IN_DMS });
}
