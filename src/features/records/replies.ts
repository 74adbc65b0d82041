import { nameOf } from "../../club/people.ts";
import {
  actorOf,
  type Command,
  optionOf,
  personIn,
  publicLanguage,
  readerLanguage,
  subcommandOf,
} from "../../discord/interaction.ts";
import type { Reply } from "../../discord/reply.ts";
import { findGame } from "../../games/list.ts";
import { type Catalogue, catalogueOf } from "../../text/languages.ts";
import { dailyTables } from "../daily/standings.ts";
import type { ServerSettings } from "../settings/settings.ts";
import { championsReply, finalTablesReply, leaderboardReply } from "./boards-view.ts";
import { NO_CHAMPIONS, type Rank, type RankedMode } from "./figures.ts";
import { championsOf, onlyRivalOf, statsOf, topTen } from "./queries.ts";
import { statsReply } from "./stats-view.ts";

// These run in the club, because drawing records takes more CPU than the Worker has. A club that has no tables yet
// passes no `sql`.

type Reader = (sql: SqlStorage | undefined, command: Command, now: number) => (text: Catalogue) => Reply;

const stats: Reader = (sql, command, now) => {
  const asker = actorOf(command);
  const id = optionOf(subcommandOf(command).options, "player");
  const player = id === undefined ? asker : personIn(command.data.resolved, id);
  // In a DM of two, one's own stats show the head-to-head with the other.
  const friend = sql && !command.guild_id && player.id === asker.id ? onlyRivalOf(sql, asker.id) : undefined;
  const rival = sql && friend ? { id: friend, name: nameOf(sql, friend) ?? "" } : asker;
  const figures = sql ? statsOf(sql, player.id, rival.id, now) : { careers: [], headToHeads: [] };
  return (text) => statsReply(figures, player, rival, text);
};

const leaderboard: Reader = (sql, command, now) => {
  const { options } = subcommandOf(command);
  if (optionOf(options, "period") === "previous") {
    const tables = sql ? dailyTables(sql, "previous", now) : [];
    return (text) => finalTablesReply(tables, text);
  }
  const game = findGame(optionOf(options, "game") ?? "");
  const period = optionOf(options, "period") === "all" ? "all" : "month";
  const daily = sql && !game ? dailyTables(sql, period, now) : [];
  const top = (mode: RankedMode): Rank[] => (sql ? topTen(sql, mode, game?.name, period, now) : []);
  const ranks = { classic: top("classic"), live: top("live") };
  return (text) => leaderboardReply(daily, ranks, game, period, text);
};

const champions: Reader = (sql) => {
  const all = sql ? championsOf(sql) : NO_CHAMPIONS;
  return (text) => championsReply(all, text);
};

const READERS = { stats, leaderboard, champions };

export type RecordsView = keyof typeof READERS;

/** Records are shown to everyone if there are any, and only then does the server's language apply. */
export function recordsReply(
  sql: SqlStorage | undefined,
  view: RecordsView,
  command: Command,
  { language }: ServerSettings,
): Reply {
  const draw = READERS[view](sql, command, Date.now());
  const text = catalogueOf(readerLanguage(command));
  const reply = draw(text);
  const shared = catalogueOf(publicLanguage(command, language));
  return reply.kind === "public" && shared !== text ? draw(shared) : reply;
}
