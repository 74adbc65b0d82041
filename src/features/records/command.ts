import { GAMES } from "../../games/list.ts";
import { recordsClub, type Subcommand } from "../subcommand.ts";

export const stats: Subcommand<"player"> = {
  options: { player: { kind: "user", description: (text) => text.commands.subcommands.stats.player } },
  isPublic: true,
  needsServer: false,
  run: async (call) => recordsClub(call).showRecords("stats", call.interaction),
};

const PERIODS = ["month", "all", "previous"] as const;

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
  run: async (call) => recordsClub(call).showRecords("leaderboard", call.interaction),
};

export const champions: Subcommand = {
  options: {},
  isPublic: true,
  needsServer: false,
  run: async (call) => recordsClub(call).showRecords("champions", call.interaction),
};
