import { refusalReply } from "../../discord/compose.ts";
import {
  actorOf,
  type Friend,
  friendIn,
  type Press,
  repliesArePrivate,
  timeOfId,
  type UserCommand,
} from "../../discord/interaction.ts";
import type { Reply } from "../../discord/reply.ts";
import { GAMES } from "../../games/list.ts";
import { planOfTyped } from "../../handlers/game.ts";
import { type Context, replyOrDefer, retrying, waitForEarlierPresses } from "../../handlers/reply.ts";
import { clubOf, startTable } from "../../handlers/start.ts";
import type { Mode } from "../../setup/modes.ts";
import type { Offer } from "../../table/claims.ts";
import { refuse, withExample } from "../../text/refusal.ts";
import { at } from "../../util.ts";
import type { ServerSettings } from "../settings/settings.ts";
import type { Subcommand } from "../subcommand.ts";
import { type PanelPress, pickedWay, type Picks } from "./picks.ts";
import { picksOn, playPanel } from "./view.ts";

async function serverSettings({ interaction, env }: Context): Promise<ServerSettings> {
  const guild = interaction.guild_id;
  return guild ? retrying<ServerSettings>(() => env.CLUBS.getByName(guild).readSettings()) : {};
}

async function openPanel(context: Context, friends: readonly Friend[]): Promise<Reply> {
  // Where nobody else sees the bot's replies, a live game would only be refused.
  const way: Mode = repliesArePrivate(context.interaction) ? "classic" : "live";
  const picks = { game: at(GAMES, 0).name, way, friends };
  return { kind: "private", message: playPanel(picks, await serverSettings(context), context.text) };
}

/** **Challenge to dice**, in a person's Apps menu. */
export function handleChallenge(context: Context<UserCommand>): Promise<Reply> {
  const { target_id: target, resolved } = context.interaction.data;
  const friends = target === actorOf(context.interaction).id ? [] : [friendIn(resolved, target)];
  return replyOrDefer(context, openPanel(context, friends), { kind: "thinking" });
}

function panelPressOf({ id, message }: Press): PanelPress {
  return { panel: message.id, id, at: timeOfId(id) };
}

function changeIn({ data }: Press, select: string): Partial<Picks> | undefined {
  if (!("values" in data)) return undefined;
  if (select === "game" || select === "way") return { [select]: data.values.join() };
  if (select !== "friends") return undefined;
  const resolved = "resolved" in data && "users" in data.resolved ? data.resolved : undefined;
  return { friends: data.values.map((id) => friendIn(resolved, id)) };
}

async function pick(context: Context<Press>, change: Partial<Picks>): Promise<Reply> {
  const { interaction, text } = context;
  const starter = actorOf(interaction);
  const [recent, settings] = await Promise.all([
    retrying<Partial<Picks>>(() =>
      clubOf(context, { starter }).pickOnPanel(panelPressOf(interaction), change),
    ),
    serverSettings(context),
  ]);
  const picks = { ...picksOn(interaction.message), ...recent };
  return { kind: "panel", message: playPanel(picks, settings, text) };
}

async function planOfPanel(context: Context<Press>): Promise<Offer> {
  const { interaction } = context;
  const starter = actorOf(interaction);
  const pressed = panelPressOf(interaction);
  await waitForEarlierPresses(pressed);
  const recent = await retrying<Partial<Picks> | undefined>(() =>
    clubOf(context, { starter }).startFromPanel(pressed),
  );
  if (!recent) return "ignored";
  const picks = { ...picksOn(interaction.message), ...recent };
  const { game, way } = pickedWay(picks);
  const typed = { text: way.words.join(" "), tags: picks.friends.map(({ id }) => id) };
  const plan = planOfTyped(interaction, game, typed, picks.friends);
  if (plan === "help") throw new RangeError(`The way to play "${way.id}" asks for help`);
  return plan;
}

async function press(context: Context<Press>, action: string): Promise<Reply> {
  if (action === "start") return startTable(context, { plan: () => planOfPanel(context) });
  const change = changeIn(context.interaction, action);
  if (!change) return refusalReply(withExample(refuse("unknownButton"), "/dice play"), context.text);
  return replyOrDefer(context, pick(context, change), { kind: "noted" });
}

export const play: Subcommand = {
  options: {},
  isPublic: false,
  needsServer: false,
  run: (call) => openPanel(call, []),
  press,
};
