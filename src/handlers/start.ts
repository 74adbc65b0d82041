import { repliesArePrivate } from "../discord/interaction.ts";
import { mention } from "../discord/markdown.ts";
import { message } from "../discord/message.ts";
import { refusing, type Reply } from "../discord/reply.ts";
import { isRefusal, type Refusal, refuse } from "../games/refusal.ts";
import { counted } from "../games/words.ts";
import { logError } from "../log.ts";
import { friendsIn, pingedBy, type Plan } from "../sitting/sitting.ts";
import { SECOND } from "../sitting/time.ts";
import { until } from "../until.ts";
import type { Call } from "./call.ts";
import { promptly } from "./promptly.ts";

/** What a slow club must leave of the time to reply. */
const TIME_FOR_TABLE = SECOND;

/** The plan as the club lets it go ahead. A club that does not answer stops no game. */
async function admitted({ interaction, env, deadline }: Call, plan: Plan): Promise<Plan | Refusal> {
  const { id: table, guild_id: guild } = interaction;
  const channel = interaction.channel?.id ?? interaction.channel_id;
  const friends = guild ? friendsIn(plan) : [];
  try {
    const asked = env.CLUBS.getByName(guild ?? channel).admit(
      { table, channel, person: plan.starter.id },
      friends,
    );
    const untaggable = await until(deadline - TIME_FOR_TABLE, Promise.resolve(asked));
    if (!untaggable) throw new Error("The club was slow");
    if (isRefusal(untaggable)) return untaggable;
    const people = plan.people.filter(({ id }) => !untaggable.includes(id));
    const note = `Left out: ${counted(untaggable.length, "person", "people")} who asked not to be tagged here.`;
    return { ...plan, guild, people, note: untaggable.length > 0 ? note : undefined };
  } catch (error) {
    logError("admit", error, table);
    // Any of the friends may have opted out, and a ping cannot be taken back.
    const note = "Nobody was pinged, because I could not check who allows tags.";
    return {
      ...plan,
      guild,
      unchecked: friends,
      ...(friends.length > 0 && plan.ping && { ping: false, note }),
    };
  }
}

/** Opens a table named after this interaction. The reply is public unless no game was started. */
export async function startTable(call: Call, wanted: Plan): Promise<Reply> {
  const { interaction, env } = call;
  if ((wanted.setup.mode === "live" || friendsIn(wanted).length > 0) && repliesArePrivate(interaction)) {
    const cause = "This server shows my replies only to you, so nobody else could see the game.";
    return refusing(
      refuse(`${cause} Ask an admin to add Dice Cup, or play a classic game alone.`, `/${wanted.setup.game}`),
    );
  }
  const plan = await admitted(call, wanted);
  if (isRefusal(plan)) return refusing(plan);

  const { id: table, application_id: application, token } = interaction;
  const opened = env.TABLES.getByName(table).open({ table, application, token }, plan);
  // An edit never pings, so what stands in for a slow table's first message has to do it.
  const pings = pingedBy(plan);
  const content = [...pings.map(mention), "🎲 Setting up the table…"].join(" ");
  return promptly(call, opened, { kind: "public", message: message({ content, pings }) });
}
