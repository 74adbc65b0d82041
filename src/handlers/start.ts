import { repliesArePrivate } from "../discord/interaction.ts";
import { message } from "../discord/message.ts";
import { type Reply, refusing } from "../discord/reply.ts";
import { refuse } from "../games/refusal.ts";
import { pingedBy, type Plan } from "../sitting/sitting.ts";
import type { Call } from "./call.ts";
import { promptly } from "./promptly.ts";

/** Opens a table named after this interaction. The reply is public unless no game was started. */
export async function startTable(call: Call, plan: Plan): Promise<Reply> {
  const { interaction, env } = call;
  const shared = plan.setup.mode === "live" || plan.people.some(({ id }) => id !== plan.starter.id);
  if (shared && repliesArePrivate(interaction)) {
    const cause = "This server shows my replies only to you, so nobody else could see the game.";
    return refusing(
      refuse(`${cause} Ask an admin to add Dice Cup, or play a classic game alone.`, `/${plan.setup.game}`),
    );
  }

  const { id: table, application_id: application, token } = interaction;
  // An edit never pings, so a stand-in for a slow table's first message has to do it.
  const pings = pingedBy(plan);
  const content = [...pings.map((id) => `<@${id}>`), "🎲 Setting up the table…"].join(" ");
  const opened = env.TABLES.getByName(table).open(
    { table, application, token },
    { ...plan, guild: interaction.guild_id },
  );
  return promptly(call, opened, { kind: "public", message: message({ content, pings }) });
}
