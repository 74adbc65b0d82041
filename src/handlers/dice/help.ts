import { helpReply } from "../../views/dice/help.ts";
import type { Subcommand } from "./subcommand.ts";

export const help: Subcommand = {
  options: {},
  isPublic: false,
  needsServer: false,
  run: async ({ text }) => helpReply(text),
};
