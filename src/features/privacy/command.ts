import { clubOfDms } from "../../club/limits.ts";
import { refusalReply } from "../../discord/compose.ts";
import { actorOf, channelOf, followsEditAtOnce, type Press } from "../../discord/interaction.ts";
import type { Message } from "../../discord/message.ts";
import type { Reply } from "../../discord/reply.ts";
import { type Context, replyOrDefer, retrying } from "../../handlers/reply.ts";
import type { Catalogue } from "../../text/languages.ts";
import { type Refusal, refuse, withExample } from "../../text/refusal.ts";
import { recordsClub, type Subcommand } from "../subcommand.ts";
import {
  deletionQuestion,
  PRIVACY_CHOICES,
  privacyByServerId,
  type PrivacyChoice,
  privacyInDm,
  privacyPanel,
  tagsSwitched,
} from "./view.ts";

const ID = /^\d{17,20}$/;
/** A link to a channel or a message has the server's id first. */
const LINK = /\/channels\/(\d+)/;
/** The id in one of these is a person's, a role's, a channel's or an emoji's. */
const MENTION = /<(?:[@#]|a?:)/;

function isServerId(text: string): boolean {
  return ID.test(text);
}

/** Finds a server's id among the quotes, labels and invisible marks that get pasted with it, or in a link. */
export function serverIdIn(pasted: string): string | undefined {
  const text = pasted.normalize("NFKC").replace(/\p{Cf}/gu, "");
  if (MENTION.test(text)) return undefined;
  const linked = LINK.exec(text)?.[1];
  const ids = (linked ? [linked] : (text.match(/\d+/g) ?? [])).filter(isServerId);
  return ids.length === 1 ? ids[0] : undefined;
}

/** What the panel does for one person in a server, in a DM, or in a server that is given by its id. */
interface Place {
  readonly panel: () => Promise<Message>;
  readonly question: () => Message;
  /** Gives the panel as it is afterwards. */
  readonly erase: () => Promise<Message>;
  readonly download: () => Promise<Reply>;
  readonly allowTags?: (taggable: boolean) => Promise<Refusal | undefined>;
}

function thisServer(context: Context, server: string): Place {
  const { interaction, text } = context;
  const person = actorOf(interaction).id;
  const club = recordsClub(context);
  return {
    panel: async () => privacyPanel(await club.isTaggable(person), false, text),
    question: () => deletionQuestion(false, text),
    async erase() {
      await club.deleteRecord(person, "server");
      return privacyPanel(await club.isTaggable(person), true, text);
    },
    download: async () => club.showPersonalData(interaction, { person, server }),
    allowTags: async (taggable) => club.allowTags(person, taggable),
  };
}

function thisDm(context: Context): Place {
  const { interaction, env, text } = context;
  const person = actorOf(interaction).id;
  const club = recordsClub(context);
  return {
    panel: () => Promise.resolve(privacyInDm(false, text)),
    question: () => deletionQuestion(true, text),
    async erase() {
      await club.deleteRecord(person, "dm");
      return privacyInDm(true, text);
    },
    async download() {
      const limits: object[] = await env.CLUBS.getByName(clubOfDms(person)).limitsUsedBy(person);
      const dm = channelOf(interaction);
      return club.showPersonalData(interaction, { person, dm }, limits);
    },
  };
}

function serverById(context: Context, server: string): Place {
  const { interaction, env, text } = context;
  const person = actorOf(interaction).id;
  const club = env.CLUBS.getByName(server);
  return {
    panel: async () =>
      privacyByServerId(server, (await club.holdsRecordOf(person)) ? "recordThere" : "noRecordThere", text),
    question: () => deletionQuestion(false, text, server),
    async erase() {
      const hadRecord = await club.holdsRecordOf(person);
      await club.deleteRecord(person, "by id");
      return privacyByServerId(server, hadRecord ? "deletedThere" : "noRecordThere", text);
    },
    download: async () => club.showPersonalData(interaction, { person, server }),
  };
}

function placeOf(context: Context, server: string | undefined): Place {
  if (server) return serverById(context, server);
  const guild = context.interaction.guild_id;
  return guild ? thisServer(context, guild) : thisDm(context);
}

async function choose(place: Place, choice: PrivacyChoice, text: Catalogue): Promise<Reply> {
  if (choice === "download") return place.download();
  if (choice === "ask") return { kind: "panel", message: place.question() };
  if (choice === "delete") return { kind: "panel", message: await place.erase() };
  if (place.allowTags && (choice === "tags-off" || choice === "tags-on")) {
    const taggable = choice === "tags-on";
    const refusal = await place.allowTags(taggable);
    return refusal ? refusalReply(refusal, text) : { kind: "panel", message: tagsSwitched(taggable, text) };
  }
  return { kind: "panel", message: await place.panel() };
}

async function press(context: Context<Press>, action: string): Promise<Reply> {
  const { interaction, text } = context;
  const [pressed, server] = action.split(":");
  const choice = PRIVACY_CHOICES.find((known) => known === pressed);
  if (!choice || (server !== undefined && !isServerId(server)))
    return refusalReply(withExample(refuse("unknownButton"), "/dice help"), text);
  if (followsEditAtOnce(interaction)) return { kind: "noted" };
  const answer = retrying(() => choose(placeOf(context, server), choice, text));
  return replyOrDefer(context, answer, { kind: "noted" });
}

export const privacy: Subcommand<"server"> = {
  options: { server: { kind: "string", description: (text) => text.commands.subcommands.privacy.server } },
  isPublic: false,
  needsServer: false,
  async run(call) {
    const pasted = call.option("server");
    const server = pasted === undefined ? undefined : serverIdIn(pasted);
    if (pasted !== undefined && !server) return refusalReply(refuse("notAServerId"), call.text);
    return { kind: "private", message: await placeOf(call, server).panel() };
  },
  press,
};
