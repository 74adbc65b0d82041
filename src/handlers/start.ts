import { repliesArePrivate } from "../discord/interaction.ts";
import { mention } from "../discord/markdown.ts";
import type { Message } from "../discord/message.ts";
import type { Reply } from "../discord/response.ts";
import { needsCompany, pingedBy, type Plan } from "../flow/table-game.ts";
import { isPlan, type Offer } from "../table/claims.ts";
import { catalogueOf } from "../text/languages.ts";
import { type Refusal, refuse, withExample } from "../text/refusal.ts";
import { logError } from "../util/log.ts";
import { sleep, until } from "../util/until.ts";
import { compose, privateReply, refusalReply } from "../views/compose.ts";
import { admitted, WAIT_FOR_CLUB, withdraw } from "./admit.ts";
import { replyOfTable } from "./call-back.ts";
import type { Context } from "./context.ts";
import { apologyFor, isQuotaSpent } from "./failures.ts";
import { REPLY_HEAD_START, replyOrDefer, sendWithRetries } from "./reply-or-defer.ts";

// No game starts, and nobody is pinged, until its club has allowed it.

/** Where a game comes from. A sequel asks the table before it for its plan, and then claims its place there. */
export interface Origin {
  plan(): Promise<Offer>;
  claim?(): Promise<Offer>;
}

/** What came of a start's checks. Only a plan has been charged for. */
async function check(context: Context, origin: Origin, giveUpAt: number): Promise<Offer> {
  const wanted = await until(giveUpAt, origin.plan());
  if (!wanted) return refuse("slowToStart");
  if (!isPlan(wanted)) return wanted;
  if (needsCompany(wanted) && repliesArePrivate(context.interaction)) return refusePrivate(wanted);

  const admitAndClaim = async (): Promise<Offer> => {
    const plan = await admitted(context, wanted, origin.claim !== undefined);
    const claimed = isPlan(plan) ? await origin.claim?.() : undefined;
    if (claimed === undefined || isPlan(claimed)) return plan;
    await withdraw(context, wanted);
    return claimed;
  };
  const offer = await until(giveUpAt, admitAndClaim()).catch((error: unknown) => {
    if (isQuotaSpent(error)) throw error;
    logError("admit", error, context.interaction.id);
    return undefined;
  });
  // The club may have counted the start although its answer never came.
  if (!offer) context.execution.waitUntil(withdraw(context, wanted));
  return offer ?? refuse("slowToStart");
}

function refusePrivate({ setup }: Plan): Refusal {
  return withExample(refuse("repliesArePrivate"), `/${setup.game}`);
}

/** Opens a table named after this interaction, so that a repeated request is the same game. */
async function openTable(context: Context, plan: Plan, followUp?: string): Promise<Reply> {
  const { id, application_id: application, token } = context.interaction;
  const opening = { table: id, application, token, replyBy: context.deadline, followUp };
  try {
    return await replyOfTable(context, id, (stub) => stub.open(opening, plan));
  } catch (error) {
    // A call that failed may still have opened the table.
    const refund = async (): Promise<void> =>
      (await context.env.TABLES.getByName(id).exists()) ? undefined : withdraw(context, plan);
    context.execution.waitUntil(refund().catch((cause: unknown) => logError("withdraw", cause, id)));
    throw error;
  }
}

/** An edit never pings, so what stands in for a late first message has to do it. */
function placeholderFor(plan: Plan): Message {
  const pings = pingedBy(plan);
  const { settingUp } = catalogueOf(plan.language ?? "en").table;
  return compose({ content: [...pings.map(mention), settingUp].join(" "), pings });
}

/** The starter has been told privately that the game is being set up. It now gets a new message, which can ping. */
async function startLate(context: Context, checked: Promise<Offer>): Promise<void> {
  const tell = async (reply: Reply): Promise<void> => {
    await sendWithRetries(context, {
      edit: "@original",
      message: "message" in reply ? reply.message : undefined,
    });
  };
  try {
    const [plan] = await Promise.all([checked, sleep(REPLY_HEAD_START)]);
    if (!isPlan(plan)) return await tell(answerTo(plan, context));
    const posted = plan.isPrivate
      ? undefined
      : await sendWithRetries(context, { message: placeholderFor(plan) });
    if (posted?.trouble || (posted?.isPrivate && needsCompany(plan))) {
      await withdraw(context, plan);
      return await tell(answerTo(posted.trouble ? refuse("slowToStart") : refusePrivate(plan), context));
    }
    await openTable(context, plan, posted?.id);
  } catch (error) {
    logError("late reply", error);
    await tell(apologyFor(error, context.text));
  }
}

function answerTo(offer: Exclude<Offer, Plan>, { text }: Context): Reply {
  return offer === "ignored" ? { kind: "noted" } : refusalReply(offer, text);
}

export async function startTable(context: Context, origin: Origin): Promise<Reply> {
  const { deadline, execution, text } = context;
  const checked = check(context, origin, deadline + WAIT_FOR_CLUB);
  const plan = await until(deadline, checked);
  if (!plan) {
    execution.waitUntil(startLate(context, checked));
    return privateReply({ content: text.table.startingLate });
  }
  if (!isPlan(plan)) return answerTo(plan, context);
  const placeholder: Reply = plan.isPrivate
    ? { kind: "thinking" }
    : { kind: "public", message: placeholderFor(plan) };
  return replyOrDefer(context, openTable(context, plan), placeholder);
}
