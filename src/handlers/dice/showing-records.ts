import type { Club } from "../../club/club.ts";
import { publicLanguage } from "../../discord/interaction.ts";
import type { Reply } from "../../discord/response.ts";
import type { Catalogue } from "../../text/catalogue.ts";
import { catalogueOf } from "../../text/languages.ts";
import { privateReply } from "../../views/compose.ts";
import type { Context } from "../context.ts";

export function noRecordsInDm(text: Catalogue): Reply {
  return privateReply({ content: text.records.noneInDms });
}

/** Records are shown to everyone if there are any, and only then does the server's language apply. */
export async function inServerLanguage(
  { interaction, text }: Context,
  club: DurableObjectStub<Club>,
  draw: (text: Catalogue) => Reply,
): Promise<Reply> {
  const reply = draw(text);
  if (reply.kind !== "public") return reply;
  const shared = catalogueOf(publicLanguage(interaction, (await club.settings()).language));
  return shared === text ? reply : draw(shared);
}
