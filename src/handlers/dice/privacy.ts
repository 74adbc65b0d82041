import type { Club } from "../../club/club.ts";
import { actorOf, type Press } from "../../discord/interaction.ts";
import type { Reply } from "../../discord/response.ts";
import { DOUBLE_TAP, timeOfId } from "../../discord/time.ts";
import type { Catalogue } from "../../text/catalogue.ts";
import { refuse, withExample } from "../../text/refusal.ts";
import { refusalReply } from "../../views/compose.ts";
import {
  deletionQuestion,
  PRIVACY_CHOICES,
  type PrivacyChoice,
  privacyInDm,
  privacyPanel,
  tagsSwitched,
} from "../../views/dice/privacy.ts";
import type { Context } from "../context.ts";
import { retrying } from "../failures.ts";
import { replyOrDefer } from "../reply-or-defer.ts";
import { recordsClub } from "./showing-records.ts";
import type { Subcommand } from "./subcommand.ts";

async function choose(
  club: DurableObjectStub<Club>,
  person: string,
  choice: PrivacyChoice,
  text: Catalogue,
): Promise<Reply> {
  if (choice === "delete") await club.erase(person);
  if (choice === "tags-off" || choice === "tags-on") {
    const taggable = choice === "tags-on";
    const refusal = await club.allowTags(person, taggable);
    return refusal ? refusalReply(refusal, text) : { kind: "panel", message: tagsSwitched(taggable, text) };
  }
  return { kind: "panel", message: privacyPanel(await club.isTaggable(person), choice === "delete", text) };
}

async function chooseInDm(
  club: DurableObjectStub<Club>,
  person: string,
  choice: PrivacyChoice,
  text: Catalogue,
): Promise<Reply> {
  if (choice === "delete") await club.eraseInDm(person);
  return { kind: "panel", message: privacyInDm(choice === "delete", text) };
}

/** A press so soon after the panel changed was aimed at the button that was there before. */
function isSecondTap({ id, message: { edited_timestamp: edited } }: Press): boolean {
  return typeof edited === "string" && timeOfId(id) - Date.parse(edited) < DOUBLE_TAP;
}

async function press(context: Context<Press>, action: string): Promise<Reply> {
  const { interaction, text } = context;
  const choice = PRIVACY_CHOICES.find((known) => known === action);
  if (!choice) return refusalReply(withExample(refuse("unknownButton"), "/dice help"), text);
  if (isSecondTap(interaction)) return { kind: "noted" };
  const isDm = !interaction.guild_id;
  if (choice === "ask") return { kind: "panel", message: deletionQuestion(isDm, text) };
  const act = isDm ? chooseInDm : choose;
  const answer = retrying(() => act(recordsClub(context), actorOf(interaction).id, choice, text));
  return replyOrDefer(context, answer, { kind: "noted" });
}

export const privacy: Subcommand = {
  options: {},
  isPublic: false,
  needsServer: true,
  inDm: (text) => ({ kind: "private", message: privacyInDm(false, text) }),
  async run({ interaction, env, text }, guild) {
    const taggable = await env.CLUBS.getByName(guild).isTaggable(actorOf(interaction).id);
    return { kind: "private", message: privacyPanel(taggable, false, text) };
  },
  press,
};
