import type { Club } from "../../club/club.ts";
import { privateReply } from "../../discord/compose.ts";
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
import { championsReply, leaderboardReply } from "./boards-view.ts";
import { statsReply } from "./stats-view.ts";

// These run in the club, because drawing records takes more CPU than the Worker has.

type Draw = (text: Catalogue) => Reply;

async function readStats(club: Club, command: Command): Promise<Draw> {
  const asker = actorOf(command);
  const id = optionOf(subcommandOf(command).options, "player");
  const player = id === undefined ? asker : personIn(command.data.resolved, id);
  const stats = await club.readStats(player.id, asker.id);
  return (text) => statsReply(stats, player, asker, text);
}

async function readLeaderboard(club: Club, command: Command): Promise<Draw> {
  const { options } = subcommandOf(command);
  const game = findGame(optionOf(options, "game") ?? "");
  const period = optionOf(options, "period") === "all" ? "all" : "month";
  const daily = game ? undefined : await club.dailyRanking();
  const ranks = command.guild_id ? await club.leaderboard(game?.name, period) : { classic: [], live: [] };
  return (text) => leaderboardReply(daily, ranks, game, period, text);
}

async function readChampions(club: Club): Promise<Draw> {
  const champions = await club.readChampions();
  return (text) => championsReply(champions, text);
}

const READERS = { stats: readStats, leaderboard: readLeaderboard, champions: readChampions };

export type RecordsView = keyof typeof READERS;

/** Records are shown to everyone if there are any, and only then does the server's language apply. */
export async function recordsReply(club: Club, view: RecordsView, command: Command): Promise<Reply> {
  const draw = await READERS[view](club, command);
  const text = catalogueOf(readerLanguage(command));
  const reply = draw(text);
  if (!command.guild_id)
    return reply.kind === "public" ? reply : privateReply({ content: text.records.noneInDms });
  if (reply.kind !== "public") return reply;
  const shared = catalogueOf(publicLanguage(command, (await club.readSettings()).language));
  return shared === text ? reply : draw(shared);
}
