import { recordsClub, type Subcommand } from "../subcommand.ts";

export const games: Subcommand = {
  options: {},
  isPublic: false,
  needsServer: false,
  run: async (call) => recordsClub(call).showGames(call.interaction),
};
