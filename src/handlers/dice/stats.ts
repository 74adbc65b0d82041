import { actorOf, personIn } from "../../discord/interaction.ts";
import { statsReply } from "../../views/dice/stats.ts";
import { recordsClub, showRecords } from "./showing-records.ts";
import type { Subcommand } from "./subcommand.ts";

export const stats: Subcommand<"player"> = {
  options: { player: { kind: "user", description: (text) => text.commands.subcommands.stats.player } },
  isPublic: true,
  needsServer: false,
  async run(call) {
    const { interaction, option } = call;
    const asker = actorOf(interaction);
    const id = option("player");
    const player = id === undefined ? asker : personIn(interaction.data.resolved, id);
    const club = recordsClub(call);
    const found = await club.stats(player.id, asker.id);

    return showRecords(call, club, (text) => statsReply(found, player, asker, text));
  },
};
