import { OPTIONS, SUBCOMMANDS } from "../discord/commands.ts";
import {
  actorOf,
  type Command,
  optionOf,
  personIn,
  publicLanguage,
  subcommandOf,
} from "../discord/interaction.ts";
import type { Reply } from "../discord/response.ts";
import { findGame } from "../games/list.ts";
import type { Catalogue } from "../text/catalogue.ts";
import { loadCatalogue } from "../text/languages.ts";
import { championsReply } from "../views/dice/champions.ts";
import { privateReply } from "../views/compose.ts";
import { readDiceEmoji } from "../views/formatter.ts";
import { helpReply } from "../views/dice/help.ts";
import { leaderboardReply } from "../views/dice/leaderboard.ts";
import { privacyInDm, privacyPanel } from "../views/dice/privacy.ts";
import { statsReply } from "../views/dice/stats.ts";
import type { Context } from "./context.ts";
import { retrying } from "./failures.ts";
import { replyOrDefer } from "./reply-or-defer.ts";
import { handleSettings } from "./settings.ts";

type Subcommand = keyof typeof SUBCOMMANDS;

function isSubcommand(name: string): name is Subcommand {
  return Object.hasOwn(SUBCOMMANDS, name);
}

async function askClub(
  { interaction, env, text }: Context<Command>,
  guild: string,
  name: Exclude<Subcommand, "help" | "settings">,
): Promise<Reply> {
  const { options } = subcommandOf(interaction);
  const club = env.CLUBS.getByName(guild);
  const asker = actorOf(interaction);
  // Records are shown to everyone if there are any, and only then does the server's language apply.
  const inItsLanguage = async (draw: (catalogue: Catalogue) => Reply): Promise<Reply> => {
    const reply = draw(text);
    if (reply.kind !== "public") return reply;
    const shared = await loadCatalogue(publicLanguage(interaction, (await club.settings()).language));
    return shared === text ? reply : draw(shared);
  };
  switch (name) {
    case "privacy":
      return { kind: "private", message: privacyPanel(await club.isTaggable(asker.id), false, text) };
    case "stats": {
      const id = optionOf(options, OPTIONS.player);
      const player = id === undefined ? asker : personIn(interaction.data.resolved, id);
      const stats = await club.stats(player.id, asker.id);
      return inItsLanguage((catalogue) =>
        statsReply(stats, player, asker, readDiceEmoji(env.DICE_EMOJI), catalogue),
      );
    }
    case "champions": {
      const champions = await club.champions();
      return inItsLanguage((catalogue) => championsReply(champions, catalogue));
    }
    case "leaderboard": {
      const game = findGame(optionOf(options, OPTIONS.game) ?? "");
      const period = optionOf(options, OPTIONS.period) === "all" ? "all" : "month";
      const ranks = await club.leaderboard(game?.name, period);
      return inItsLanguage((catalogue) => leaderboardReply(ranks, game, period, catalogue));
    }
  }
}

/** `/dice` and its subcommands. */
export async function handleDice(context: Context<Command>): Promise<Reply> {
  const { interaction, text } = context;
  const { name } = subcommandOf(interaction);
  const guild = interaction.guild_id;
  if (!isSubcommand(name) || name === "help") return helpReply(text);
  if (name === "settings") return handleSettings(context);
  if (guild) {
    const answer = retrying(() => askClub(context, guild, name));
    return replyOrDefer(context, answer, { kind: name === "privacy" ? "thinking" : "thinking publicly" });
  }
  return name === "privacy"
    ? { kind: "private", message: privacyInDm(text) }
    : privateReply({ content: text.records.noneInDms });
}
