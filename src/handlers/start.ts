import type { Admission } from "../club/admission.ts";
import type { Club } from "../club/club.ts";
import { chargeFor, clubOfDms, type Start } from "../club/limits.ts";
import { compose, privateReply, refusalReply } from "../discord/compose.ts";
import {
  channelOf,
  type Interaction,
  peopleInDm,
  publicLanguage,
  readerLanguage,
  repliesArePrivate,
} from "../discord/interaction.ts";
import { mention } from "../discord/markdown.ts";
import type { Message } from "../discord/message.ts";
import type { Reply } from "../discord/reply.ts";
import { chosenRules, type ServerSettings } from "../features/settings/settings.ts";
import { gameNamed } from "../games/list.ts";
import { modeOf } from "../setup/modes.ts";
import { preferredVariant, variantOf } from "../setup/setup.ts";
import { isPlan, type Offer } from "../table/claims.ts";
import { friendsIn, needsCompany, pingedBy, type Plan } from "../table/flow/game.ts";
import { catalogueOf } from "../text/languages.ts";
import { isRefusal, type Refusal, refuse, withExample } from "../text/refusal.ts";
import { logError, SECOND, sleep, until } from "../util.ts";
import {
  apologyFor,
  type Context,
  isQuotaSpent,
  REPLY_HEAD_START,
  replyOrDefer,
  retrying,
  sendWithRetries,
} from "./reply.ts";

// No game starts, and nobody is pinged, until its club has allowed it.

/** A start waits this long for its club. The rest of a request's 30 seconds is for posting the game. */
const WAIT_FOR_CLUB = 8 * SECOND;

function startOf({ interaction }: Context, { starter }: Plan): Omit<Start, "at"> {
  return {
    table: interaction.id,
    channel: channelOf(interaction),
    person: starter.id,
  };
}

/** A person's limits are kept by the server, or by one club for all their DMs. */
export function clubOf(
  { interaction, env }: Context,
  { starter }: Pick<Plan, "starter">,
): DurableObjectStub<Club> {
  return env.CLUBS.getByName(interaction.guild_id ?? clubOfDms(starter.id));
}

function withSettings(plan: Plan, settings: ServerSettings, interaction: Interaction): Plan {
  const { display, solo, turn, language } = settings;
  const isPrivate = solo === "private" && !needsCompany(plan);
  const asked = variantOf(plan.setup);
  const game = gameNamed(plan.setup.game);
  const variant = plan.takesServerRules
    ? preferredVariant(game, asked, chosenRules(settings, game.name))
    : asked;
  return {
    ...plan,
    setup: { ...plan.setup, rules: variant.rules.id, compact: plan.setup.compact || display === "compact" },
    ...(turn !== undefined && { turn: turn * SECOND }),
    ...(isPrivate && { isPrivate }),
    language:
      isPrivate || repliesArePrivate(interaction)
        ? readerLanguage(interaction)
        : publicLanguage(interaction, language),
  };
}

/** Takes back the start and the charge of a game that did not open after all. */
async function withdraw(context: Context, plan: Plan): Promise<void> {
  const { interaction, env } = context;
  const start = startOf(context, plan);
  try {
    await retrying(() => clubOf(context, plan).withdraw(start));
    if (!interaction.guild_id) await env.CLUBS.getByName(start.channel).uncountInDm(start.table);
  } catch (error) {
    logError("withdraw", error, start.table);
  }
}

/** The plan as the club lets it go ahead. A sequel is not played against the house if its players all have tags off. */
async function admitted(context: Context, plan: Plan, isSequel: boolean): Promise<Plan | Refusal> {
  const { interaction, env, deadline } = context;
  const { guild_id: guild } = interaction;
  const start = startOf(context, plan);
  const tagged = guild ? friendsIn(plan) : [];
  // A DM's channel limit is shared with the others in it, so it is counted apart from the person's limits.
  const refusal = guild
    ? undefined
    : await retrying<Refusal | undefined>(() => env.CLUBS.getByName(start.channel).countInDm(start));
  if (refusal) return refusal;

  const { seriesCheckedAt: since } = plan;
  const terms = {
    tagged,
    classicPings: modeOf(plan).lobby ? [] : pingedBy(plan),
    series: since === undefined ? undefined : { people: plan.people.map(({ id }) => id), since },
    charge: chargeFor({ ...plan, guild }),
    needsFriend: isSequel && tagged.length > 0,
    by: deadline + WAIT_FOR_CLUB,
  };
  const admission = await retrying<Refusal | Admission>(() => clubOf(context, plan).admitStart(start, terms));
  if (isRefusal(admission)) {
    // Otherwise someone who is being refused could keep the others from playing.
    if (!guild) await retrying(() => env.CLUBS.getByName(start.channel).uncountInDm(start.table));
    return admission;
  }
  const { untaggable: leftOut, justPinged, endsSeries, settings } = admission;
  const people = plan.people.filter(({ id }) => !leftOut.includes(id));
  const series = endsSeries ? undefined : plan.series;
  const known = peopleInDm(interaction).filter((id) => people.some((person) => person.id === id));
  return withSettings(
    { ...plan, guild, peopleInDm: guild ? undefined : known, people, leftOut, justPinged, series },
    settings,
    interaction,
  );
}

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
  const opening = { table: id, channel: startOf(context, plan).channel, application, token, followUp };
  try {
    return await retrying<Reply>(() => context.env.TABLES.getByName(id).openGame(opening, plan));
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
