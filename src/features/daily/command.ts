import { compose, privateReply, refusalReply } from "../../discord/compose.ts";
import { type Press, repliesArePrivate, timeOfId } from "../../discord/interaction.ts";
import type { Message } from "../../discord/message.ts";
import type { Reply } from "../../discord/reply.ts";
import { wasAnswerLost } from "../../discord/webhook.ts";
import { keepsHolds } from "../../games/controls.ts";
import {
  type Context,
  followUpPrivately,
  REPLY_HEAD_START,
  replyOrDefer,
  retrying,
  sendWithRetries,
  waitForEarlierPresses,
} from "../../handlers/reply.ts";
import { refuse, withExample } from "../../text/refusal.ts";
import { logError, sleep } from "../../util.ts";
import { recordsClub, type Subcommand } from "../subcommand.ts";
import type { DailyAnswer, DailyOpening } from "./requests.ts";
import { type DailyButton, readDailyButton } from "./view.ts";

/** After a late reply it is left to the next person, because the first follow-up would fill the private placeholder. */
async function postRecap(context: Context, recap: Message): Promise<void> {
  if (Date.now() < context.deadline) {
    await sleep(REPLY_HEAD_START);
    const posted = await sendWithRetries(context, { message: recap }, wasAnswerLost);
    if (posted.trouble ? wasAnswerLost(posted) : !posted.isPrivate) return;
  }
  await retrying(() => recordsClub(context).cancelRecap(context.interaction));
}

async function open(context: Context): Promise<Reply> {
  const { reply, recap }: DailyOpening = await recordsClub(context).openDaily(context.interaction);
  if (recap)
    context.execution.waitUntil(
      postRecap(context, recap).catch((error: unknown) => logError("recap", error)),
    );
  return reply;
}

/** The card is a follow-up, because Discord says whether that arrived. Only then is the share used up. */
async function postCard(context: Context<Press>, day: string, card: Message): Promise<void> {
  const { interaction, text } = context;
  await sleep(REPLY_HEAD_START);
  const posted = await sendWithRetries(context, { message: card }, wasAnswerLost);
  if (posted.trouble || posted.isPrivate) {
    await retrying(() => recordsClub(context).cancelShare(interaction));
    const content = posted.trouble ? text.attempt.shareFailed : text.attempt.cannotShare;
    return followUpPrivately(context, { message: compose({ content }) });
  }
  const result = await retrying<Message | undefined>(() =>
    recordsClub(context).confirmShare(interaction, day),
  );
  if (result) await sendWithRetries(context, { edit: "@original", message: result });
}

async function answerPress(context: Context<Press>, button: DailyButton): Promise<Reply> {
  const { interaction, execution } = context;
  if (keepsHolds(button)) await waitForEarlierPresses({ at: timeOfId(interaction.id) });
  const answer = await retrying<DailyAnswer>(() => recordsClub(context).pressInDaily(interaction, button));
  if (answer.kind !== "share") return answer;
  execution.waitUntil(
    postCard(context, button.day, answer.card).catch((error: unknown) => logError("share", error)),
  );
  return { kind: "noted" };
}

async function press(context: Context<Press>, action: string): Promise<Reply> {
  const { interaction, text } = context;
  if (action === "play") {
    const opened = retrying(() => open(context));
    return replyOrDefer(context, opened, { kind: "thinking" });
  }
  const button = readDailyButton(action);
  if (!button) return refusalReply(withExample(refuse("unknownButton"), "/dice daily"), text);
  if (button.name === "share" && repliesArePrivate(interaction))
    return privateReply({ content: text.attempt.cannotShare });
  return replyOrDefer(context, answerPress(context, button), { kind: "noted" });
}

export const daily: Subcommand = { options: {}, isPublic: false, needsServer: false, run: open, press };
