import type { Tap, Tapped } from "../../club/recent-taps.ts";
import { compose, privateReply, refusalReply } from "../../discord/compose.ts";
import {
  actorOf,
  type Press,
  publicLanguage,
  repliesArePrivate,
  timeOfId,
} from "../../discord/interaction.ts";
import type { Reply } from "../../discord/reply.ts";
import { keepsHolds } from "../../games/controls.ts";
import { controls } from "../../games/fivedice/holds.ts";
import {
  type Context,
  followUpPrivately,
  REPLY_HEAD_START,
  replyOrDefer,
  retrying,
  sendWithRetries,
  waitForEarlierPresses,
} from "../../handlers/reply.ts";
import type { Person } from "../../table/flow/game.ts";
import { readDiceEmoji } from "../../table/views/scene.ts";
import { catalogueOf } from "../../text/languages.ts";
import { isRefusal, type Refusal, refuse, withExample } from "../../text/refusal.ts";
import { logError, sleep } from "../../util.ts";
import type { ServerSettings } from "../settings/settings.ts";
import { recordsClub, type Subcommand } from "../subcommand.ts";
import type { DailyAttempt, DailyStanding } from "./days.ts";
import { playDaily } from "./game.ts";
import {
  type DailyButton,
  dailyMessage,
  type DailyScene,
  readDailyButton,
  sharedCard,
  yesterdaysDiceReply,
} from "./view.ts";

function playerOf({ interaction }: Context): Person {
  const { id, name } = actorOf(interaction);
  return { id, name };
}

function sceneOf({ env, text }: Context, attempt: DailyAttempt): DailyScene {
  const played = playDaily(attempt.seed, attempt.moves);
  if (!played) throw new RangeError("A daily's stored moves cannot be played");
  return { attempt, played, emoji: readDiceEmoji(env.DICE_EMOJI), text };
}

function show(
  context: Context,
  kind: "private" | "panel",
  found: DailyAttempt | Refusal,
  held?: number,
): Reply {
  if (isRefusal(found)) return refusalReply(found, context.text);
  return { kind, message: dailyMessage(sceneOf(context, found), Date.now(), held) };
}

async function open(context: Context): Promise<Reply> {
  const isDm = !context.interaction.guild_id;
  return show(context, "private", await recordsClub(context).startDaily(playerOf(context), isDm));
}

function tapOf({ id, message }: Press, { name, step, values: [first = 0, second = 0] }: DailyButton): Tap {
  const drawnAt = message.edited_timestamp ? Date.parse(message.edited_timestamp) : timeOfId(message.id);
  const tap = { id, at: timeOfId(id), drawnAt, step, isShare: name === "share" };
  if (name !== "hold" && name !== "release") return { ...tap, shown: first };
  return { ...tap, shown: second, hold: { die: first, isHeld: name === "hold" } };
}

async function play(context: Context, button: DailyButton, { attempt, held }: Tapped): Promise<Reply> {
  const { choice } = sceneOf(context, attempt).played;
  if (!choice || button.step !== attempt.moves.length) return show(context, "panel", attempt);
  const pressed = controls.press(button, choice, held, true);
  if (isRefusal(pressed)) return refusalReply(pressed, context.text);
  if ("held" in pressed) return show(context, "panel", attempt, held);
  const moved = await retrying<DailyAttempt | Refusal>(() =>
    recordsClub(context).moveInDaily(playerOf(context), button.day, button.step, pressed.move),
  );
  return show(context, "panel", moved);
}

/** The card is a follow-up, because Discord says whether that arrived. Only then is the share used up. */
async function postCard(context: Context, attempt: DailyAttempt, standing: DailyStanding): Promise<void> {
  const { interaction } = context;
  const player = playerOf(context);
  const [{ language }] = await Promise.all([
    retrying<ServerSettings>(() => recordsClub(context).settings()),
    sleep(REPLY_HEAD_START),
  ]);
  const text = catalogueOf(publicLanguage(interaction, language));
  const message = sharedCard({ ...sceneOf(context, attempt), text }, standing, player.name);
  const posted = await sendWithRetries(context, { message });
  if (posted.trouble || posted.isPrivate) {
    await retrying(() => recordsClub(context).forgetDailyTap(player.id, interaction.id));
    const content = posted.trouble ? context.text.attempt.shareFailed : context.text.attempt.cannotShare;
    await followUpPrivately(context, { message: compose({ content }) });
    return;
  }
  const shared = await retrying<DailyAttempt | Refusal>(() =>
    recordsClub(context).shareDaily(player, attempt.day, interaction.id),
  );
  if (isRefusal(shared)) return;
  await sendWithRetries(context, {
    edit: "@original",
    message: dailyMessage(sceneOf(context, shared), Date.now()),
  });
}

function share(context: Context, attempt: DailyAttempt): Reply {
  const { standing } = attempt;
  if (!standing || standing.isShared) return show(context, "panel", attempt);
  context.execution.waitUntil(
    postCard(context, attempt, standing).catch((error: unknown) => logError("share", error)),
  );
  return { kind: "noted" };
}

async function answerTap(context: Context<Press>, button: DailyButton): Promise<Reply> {
  const tap = tapOf(context.interaction, button);
  if (keepsHolds(button)) await waitForEarlierPresses(tap);
  const tapped = await retrying<Tapped | Refusal | undefined>(() =>
    recordsClub(context).tapInDaily(playerOf(context).id, button.day, tap),
  );
  if (!tapped) return { kind: "noted" };
  if (isRefusal(tapped)) return refusalReply(tapped, context.text);
  if (button.name === "verify") return yesterdaysDiceReply(tapped.attempt, context.text);
  return tap.isShare ? share(context, tapped.attempt) : play(context, button, tapped);
}

async function press(context: Context<Press>, action: string): Promise<Reply> {
  const { interaction, text } = context;
  if (action === "play")
    return replyOrDefer(
      context,
      retrying(() => open(context)),
      { kind: "thinking" },
    );
  const button = readDailyButton(action);
  if (!button) return refusalReply(withExample(refuse("unknownButton"), "/dice daily"), text);
  if (button.name === "share" && repliesArePrivate(interaction))
    return privateReply({ content: text.attempt.cannotShare });
  return replyOrDefer(context, answerTap(context, button), { kind: "noted" });
}

export const daily: Subcommand = { options: {}, isPublic: false, needsServer: false, run: open, press };
