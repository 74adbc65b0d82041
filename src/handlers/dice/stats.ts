import { actorOf, personIn } from "../../discord/interaction.ts";
import { statsReply } from "../../views/dice/stats.ts";
import { readDiceEmoji } from "../../views/formatter.ts";
import { inServerLanguage, noRecordsInDm } from "./showing-records.ts";
import type { Subcommand } from "./subcommand.ts";

export const stats: Subcommand<"player"> = {
  options: { player: { kind: "user", description: (text) => text.commands.subcommands.stats.player } },
  isPublic: true,
  needsServer: true,
  inDm: noRecordsInDm,
  async run(call, guild) {
    const { interaction, env, option } = call;
    const asker = actorOf(interaction);
    const id = option("player");
    const player = id === undefined ? asker : personIn(interaction.data.resolved, id);
    const club = env.CLUBS.getByName(guild);
    const found = await club.stats(player.id, asker.id);
    const emoji = readDiceEmoji(env.DICE_EMOJI);
    return inServerLanguage(call, club, (text) => statsReply(found, player, asker, emoji, text));
  },
};
