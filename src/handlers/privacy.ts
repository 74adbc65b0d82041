import type { Club } from "../club/club.ts";
import { actorOf, type Press } from "../discord/interaction.ts";
import { deletionQuestion, type PrivacyChoice, privacyInDm, privacyPanel } from "../discord/privacy.ts";
import type { Reply } from "../discord/reply.ts";
import type { Call } from "./call.ts";
import { promptly } from "./promptly.ts";

async function choose(club: DurableObjectStub<Club>, person: string, choice: PrivacyChoice): Promise<Reply> {
  if (choice === "delete") await club.erase(person);
  if (choice === "tags-off" || choice === "tags-on") await club.allowTags(person, choice === "tags-on");
  return { kind: "panel", message: privacyPanel(await club.isTaggable(person), choice === "delete") };
}

/** The buttons of `/dice privacy`. */
export async function handlePrivacy(call: Call<Press>, choice: PrivacyChoice): Promise<Reply> {
  const { interaction, env } = call;
  if (!interaction.guild_id) return { kind: "panel", message: privacyInDm() };
  if (choice === "ask") return { kind: "panel", message: deletionQuestion() };
  const club = env.CLUBS.getByName(interaction.guild_id);
  return promptly(call, choose(club, actorOf(interaction).id, choice), { kind: "noted" });
}
