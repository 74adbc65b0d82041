import type { Admission } from "../club/admission.ts";
import type { Club } from "../club/club.ts";
import {
  type Interaction,
  publicLanguage,
  readerLanguage,
  repliesArePrivate,
} from "../discord/interaction.ts";
import { friendsIn, needsCompany, pingedBy, type Plan } from "../flow/table-game.ts";
import { gameNamed } from "../games/list.ts";
import { chargeFor } from "../records/charge.ts";
import { clubOfDms, type Start } from "../records/limits.ts";
import type { ServerSettings } from "../records/server-settings.ts";
import { modeOf } from "../setup/modes.ts";
import { preferredVariant, variantOf } from "../setup/setup.ts";
import { isRefusal, type Refusal } from "../text/refusal.ts";
import { logError } from "../util/log.ts";
import { SECOND } from "../util/time.ts";
import type { Context } from "./context.ts";
import { retrying } from "./failures.ts";

/** A start waits this long for its club. The rest of a request's 30 seconds is for posting the game. */
export const WAIT_FOR_CLUB = 8 * SECOND;

function startOf({ interaction }: Context, { starter }: Plan): Omit<Start, "at"> {
  return {
    table: interaction.id,
    channel: interaction.channel?.id ?? interaction.channel_id,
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

function withSettings(
  plan: Plan,
  { display, solo, turn, language, mexico }: ServerSettings,
  interaction: Interaction,
): Plan {
  const isPrivate = solo === "private" && !needsCompany(plan);
  const asked = variantOf(plan.setup);
  const variant = plan.takesServerRules ? preferredVariant(gameNamed(plan.setup.game), asked, mexico) : asked;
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
export async function withdraw(context: Context, plan: Plan): Promise<void> {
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
export async function admitted(context: Context, plan: Plan, isSequel: boolean): Promise<Plan | Refusal> {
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
    charge: chargeFor(plan),
    needsFriend: isSequel && tagged.length > 0,
    by: deadline + WAIT_FOR_CLUB,
  };
  const admission = await retrying<Refusal | Admission>(() => clubOf(context, plan).admit(start, terms));
  if (isRefusal(admission)) {
    // Otherwise someone who is being refused could keep the others from playing.
    if (!guild) await retrying(() => env.CLUBS.getByName(start.channel).uncountInDm(start.table));
    return admission;
  }
  const { untaggable: leftOut, justPinged, endsSeries, settings } = admission;
  const people = plan.people.filter(({ id }) => !leftOut.includes(id));
  const series = endsSeries ? undefined : plan.series;
  return withSettings({ ...plan, guild, people, leftOut, justPinged, series }, settings, interaction);
}
