import type { Club } from "../../club/club.ts";
import { publicLanguage } from "../../discord/interaction.ts";
import type { Reply } from "../../discord/response.ts";
import type { Catalogue } from "../../text/catalogue.ts";
import { catalogueOf } from "../../text/languages.ts";
import { privateReply } from "../../views/compose.ts";
import type { Context } from "../context.ts";

/** The club that keeps the records of this server or DM. */
export function recordsClub({ interaction, env }: Context): DurableObjectStub<Club> {
  return env.CLUBS.getByName(interaction.guild_id ?? interaction.channel?.id ?? interaction.channel_id);
}

/** Records are shown to everyone if there are any, and only then does the server's language apply. */
export async function showRecords(
  { interaction, text }: Context,
  club: DurableObjectStub<Club>,
  draw: (text: Catalogue) => Reply,
): Promise<Reply> {
  const reply = draw(text);
  if (!interaction.guild_id)
    return reply.kind === "public" ? reply : privateReply({ content: text.records.noneInDms });
  if (reply.kind !== "public") return reply;
  const shared = catalogueOf(publicLanguage(interaction, (await club.settings()).language));
  return shared === text ? reply : draw(shared);
}
