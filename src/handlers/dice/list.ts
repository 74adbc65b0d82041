import { records } from "./records.ts";
import type { Catalogue } from "../../text/catalogue.ts";
import { champions } from "./champions.ts";
import { daily } from "./daily.ts";
import { help } from "./help.ts";
import { leaderboard } from "./leaderboard.ts";
import { play } from "./play.ts";
import { privacy } from "./privacy.ts";
import { settings } from "./settings.ts";
import { stats } from "./stats.ts";
import type { Subcommand } from "./subcommand.ts";

export type SubcommandName = keyof Catalogue["commands"]["subcommands"];

/** Registration loads this in Node, so a subcommand may import only the types of the Durable Objects. */
export const SUBCOMMANDS: Readonly<Record<SubcommandName, Subcommand<string>>> = {
  play,
  daily,
  help,
  stats,
  leaderboard,
  champions,
  privacy,
  settings,
  records,
};

export function isSubcommandName(name: string): name is SubcommandName {
  return Object.hasOwn(SUBCOMMANDS, name);
}
