import { refusalReply } from "../../discord/compose.ts";
import {
  actorOf,
  type Friend,
  friendIn,
  type Press,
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
import type { Catalogue } from "../../text/languages.ts";
import { refuse, withExample } from "../../text/refusal.ts";
import { at } from "../../util.ts";
import type { Subcommand } from "../subcommand.ts";
import { type PanelPress, pickedWay, type Picks } from "./picks.ts";
import { picksOn, playPanel } from "./view.ts";

function openPanel(friends: readonly Friend[], text: Catalogue): Reply {
  const way: Mode = friends.length > 0 ? "live" : "classic";
  return { kind: "private", message: playPanel({ game: at(GAMES, 0).name, way, friends }, text) };
}

/** **Challenge to dice**, in a person's Apps menu. */
export function handleChallenge({ interaction, text }: Context<UserCommand>): Reply {
  const { target_id: target, resolved } = interaction.data;
  return openPanel(target === actorOf(interaction).id ? [] : [friendIn(resolved, target)], text);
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
  const recent = await retrying<Partial<Picks>>(() =>
    clubOf(context, { starter }).pickOnPanel(panelPressOf(interaction), change),
  );
  return { kind: "panel", message: playPanel({ ...picksOn(interaction.message), ...recent }, text) };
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
  run: async ({ text }) => openPanel([], text),
  press,
};
