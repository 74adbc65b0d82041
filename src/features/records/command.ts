import { actorOf, personIn } from "../../discord/interaction.ts";
import { findGame, GAMES } from "../../games/list.ts";
import { recordsClub, showRecords, type Subcommand } from "../subcommand.ts";
import { championsReply, leaderboardReply } from "./boards-view.ts";
import type { Period } from "./figures.ts";
import { statsReply } from "./stats-view.ts";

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

const PERIODS: readonly Period[] = ["month", "all"];

export const leaderboard: Subcommand<"game" | "period"> = {
  options: {
    game: {
      kind: "string",
      description: (text) => text.commands.subcommands.leaderboard.game,
      choices: GAMES.map(({ name, view }) => ({ value: name, label: (text) => view.text(text).title })),
    },
    period: {
      kind: "string",
      description: (text) => text.commands.subcommands.leaderboard.period,
      choices: PERIODS.map((period) => ({ value: period, label: (text) => text.records.periods[period] })),
    },
  },
  isPublic: true,
  needsServer: false,
  async run(call) {
    const game = findGame(call.option("game") ?? "");
    const period = call.option("period") === "all" ? "all" : "month";
    const club = recordsClub(call);
    const [daily, ranks] = await Promise.all([
      game ? undefined : club.dailyRanking(),
      call.interaction.guild_id ? club.leaderboard(game?.name, period) : { classic: [], live: [] },
    ]);
    return showRecords(call, club, (text) => leaderboardReply(daily, ranks, game, period, text));
  },
};

export const champions: Subcommand = {
  options: {},
  isPublic: true,
  needsServer: false,
  async run(call) {
    const club = recordsClub(call);
    const found = await club.champions();
    return showRecords(call, club, (text) => championsReply(found, text));
  },
};
