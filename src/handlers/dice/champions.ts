import { championsReply } from "../../views/dice/champions.ts";
import { inServerLanguage, noRecordsInDm } from "./showing-records.ts";
import type { Subcommand } from "./subcommand.ts";

export const champions: Subcommand = {
  options: {},
  isPublic: true,
  needsServer: true,
  inDm: noRecordsInDm,
  async run(call, guild) {
    const club = call.env.CLUBS.getByName(guild);
    const found = await club.champions();
    return inServerLanguage(call, club, (text) => championsReply(found, text));
  },
};
