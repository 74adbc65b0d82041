import type { Admission } from "../club/club.ts";
import {
  type Interaction,
  publicLanguage,
  readerLanguage,
  repliesArePrivate,
} from "../discord/interaction.ts";
import type { Env } from "../env.ts";
import { friendsIn, type Plan, type TagNotice } from "../flow/table-game.ts";
import { chargeFor } from "../records/charge.ts";
import type { Start } from "../records/limits.ts";
import type { ServerSettings } from "../records/server-settings.ts";
import { isRefusal, type Refusal } from "../text/refusal.ts";
import { logError } from "../util/log.ts";
import { SECOND } from "../util/time.ts";
import { until } from "../util/until.ts";
import type { Context } from "./context.ts";

/** What a slow club must leave of the time to reply. */
const TIME_FOR_TABLE = SECOND;

/** The channel's limit is shared with others in the DM, and the person's limits with their other DMs. */
async function admitInDm(
  { CLUBS }: Env,
  start: Omit<Start, "at">,
  charge: number,
): Promise<Refusal | Admission> {
  const channel = CLUBS.getByName(start.channel);
  const refusal = await channel.countInDm(start);
  if (refusal) return refusal;
  const answer = await CLUBS.getByName(`dms:${start.person}`).admit(start, {
    tagged: [],
    charge,
    needsFriend: false,
    by: Infinity,
  });
  // Otherwise someone who is being refused could keep the others from playing.
  if (isRefusal(answer)) await channel.uncountInDm(start.table);
  return answer;
}

function withSettings(
  plan: Plan,
  { display, solo, turn, language }: ServerSettings,
  interaction: Interaction,
): Plan {
  const isPrivate = solo === "private" && plan.setup.mode === "classic" && friendsIn(plan).length === 0;
  return {
    ...plan,
    setup: { ...plan.setup, compact: plan.setup.compact || display === "compact" },
    ...(turn !== undefined && { turn: turn * SECOND }),
    ...(isPrivate && { isPrivate }),
    language:
      isPrivate || repliesArePrivate(interaction)
        ? readerLanguage(interaction)
        : publicLanguage(interaction, language),
  };
}

/** The plan as the club lets it go ahead. If the club does not answer, the game starts on the default settings. */
export async function admitted({ interaction, env, deadline }: Context, plan: Plan): Promise<Plan | Refusal> {
  const { id: table, guild_id: guild } = interaction;
  const channel = interaction.channel?.id ?? interaction.channel_id;
  const friends = guild ? friendsIn(plan) : [];
  const start = { table, channel, person: plan.starter.id };
  const charge = chargeFor(plan);
  try {
    const asked = guild
      ? env.CLUBS.getByName(guild).admit(start, { tagged: friends, charge, needsFriend: false, by: deadline })
      : admitInDm(env, start, charge);
    const admission = await until(deadline - TIME_FOR_TABLE, Promise.resolve(asked));
    if (!admission) throw new Error("The club was slow");
    if (isRefusal(admission)) return admission;
    const { untaggable, settings } = admission;
    const people = plan.people.filter(({ id }) => !untaggable.includes(id));
    const notice: TagNotice = { kind: "left out", people: untaggable.length };
    return withSettings(
      { ...plan, guild, people, notice: untaggable.length > 0 ? notice : undefined },
      settings,
      interaction,
    );
  } catch (error) {
    logError("admit", error, table);
    // Any of the friends may have opted out, and a ping cannot be taken back.
    const notice: TagNotice = { kind: "not pinged" };
    return {
      ...plan,
      guild,
      language: publicLanguage(interaction),
      unchecked: friends,
      ...(friends.length > 0 && plan.ping && { ping: false, notice }),
    };
  }
}
