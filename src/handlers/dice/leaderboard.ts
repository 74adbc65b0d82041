import { findGame, GAMES } from "../../games/list.ts";
import type { Period } from "../../records/figures.ts";
import { leaderboardReply } from "../../views/dice/leaderboard.ts";
import { recordsClub, showRecords } from "./showing-records.ts";
import type { Subcommand } from "./subcommand.ts";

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
