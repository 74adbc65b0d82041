import { refusalReply } from "../discord/compose.ts";
import {
  actorOf,
  type Command,
  type Friend,
  friendIn,
  type Interaction,
  optionOf,
  OPTIONS,
  repliesArePrivate,
  splitTags,
} from "../discord/interaction.ts";
import type { Reply } from "../discord/reply.ts";
import { rulesReply } from "../features/help.ts";
import { chosenRules } from "../features/settings/settings.ts";
import { type Game, MOST_SEATS } from "../games/game.ts";
import { namesRules, readSetup, type Typed, variantNamedIn } from "../setup/parse.ts";
import { preferredVariant } from "../setup/setup.ts";
import type { Plan } from "../table/flow/game.ts";
import { isRefusal, type Refusal, refuse, withExample } from "../text/refusal.ts";
import { type Context, replyOrDefer, retrying } from "./reply.ts";
import { startTable } from "./start.ts";

/** Besides tags and spaces. Discord allows 6,000, which take more CPU to read than the Worker has. */
const MOST_TYPED_CHARACTERS = 300;

/** The game that these words ask for. `known` are the tagged accounts that Discord has named. */
export function planOfTyped(
  interaction: Interaction,
  game: Game,
  typed: Typed,
  known: readonly Friend[],
): Plan | Refusal | "help" {
  const { id, name } = actorOf(interaction);
  const bots = known.filter(({ isBot }) => isBot);
  const request = readSetup(game, typed, {
    starter: id,
    bots,
    repliesArePrivate: repliesArePrivate(interaction),
  });
  if (request === "help" || isRefusal(request)) return request;
  const starter = { id, name };
  const friends = request.friends.map((friend) => ({
    id: friend,
    name: known.find((one) => one.id === friend)?.name ?? "",
  }));
  return {
    setup: request.setup,
    takesServerRules: !namesRules(game, typed.text),
    starter,
    people: request.demo ? [] : [starter, ...friends],
    ping: true,
  };
}

/** The rules of the game that these words would start here. */
async function explainRules(context: Context<Command>, game: Game, words: string): Promise<Reply> {
  const { interaction, env, text } = context;
  const guild = interaction.guild_id;
  const asked = variantNamedIn(game, words);
  if (!guild || !asked.word || namesRules(game, words)) return rulesReply(game, asked, text);
  const inServer = async (): Promise<Reply> => {
    const settings = await env.CLUBS.getByName(guild).readSettings();
    return rulesReply(game, preferredVariant(game, asked, chosenRules(settings, game.name)), text);
  };
  return replyOrDefer(context, retrying(inServer), { kind: "thinking" });
}

/** `/mexico`, `/fivedice` and any other game's command. */
export async function handleGame(context: Context<Command>, game: Game): Promise<Reply> {
  const { interaction, text } = context;
  const { options, resolved } = interaction.data;
  const typed = splitTags(optionOf(options, OPTIONS.setup) ?? "");
  if (typed.text.replace(/\s/g, "").length > MOST_TYPED_CHARACTERS)
    return refusalReply(withExample(refuse("commandTooLong"), `/${game.name} help`), text);
  // Cleaning a name is slow, and a party's many guests need none: they are only pinged.
  const known = [...new Set(typed.tags)]
    .filter((id, index) => index < MOST_SEATS || resolved?.users?.[id]?.bot)
    .map((id) => friendIn(resolved, id));
  const plan = planOfTyped(interaction, game, typed, known);
  if (plan === "help") return explainRules(context, game, typed.text);
  if (isRefusal(plan)) return refusalReply(plan, text);
  return startTable(context, { plan: async () => plan });
}
