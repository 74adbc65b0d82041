import { championsReply } from "../../views/dice/champions.ts";
import { recordsClub, showRecords } from "./showing-records.ts";
import type { Subcommand } from "./subcommand.ts";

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
