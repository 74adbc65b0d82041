import type {
  APIApplicationCommandAutocompleteInteraction,
  APIApplicationCommandInteraction,
  APIChatInputApplicationCommandInteraction,
  APIInteraction,
  APIInteractionDataResolved,
  APIMessage,
  APIMessageComponentInteraction,
  APIModalSubmitInteraction,
  APIPingInteraction,
  APIUser,
  APIUserApplicationCommandInteraction,
  ApplicationCommandType,
  ChannelType,
  InteractionType,
} from "discord-api-types/v10";
import { tidy } from "../setup/amounts.ts";
import type { Typed } from "../setup/parse.ts";
import type { Actor, Person } from "../table/flow/game.ts";
import { DOUBLE_TAP } from "../taps.ts";
import { en } from "../text/en.ts";
import { type Language, languageOf } from "../text/languages.ts";
import { cleanName } from "../text/names.ts";

/** Names that the registered commands and the handlers must agree on. A game's command is the game's name. */
export const DICE_COMMAND = "dice";
export const OPTIONS = { setup: "setup" } as const;

/** Discord sends a user command's English name, whatever the person saw. */
export const CHALLENGE_COMMAND: string = en.play.challenge;

// The Worker imports only types from discord-api-types: its values would all be built at every cold start.
const PING: InteractionType.Ping = 1;
const COMMAND: InteractionType.ApplicationCommand = 2;
const PRESS: InteractionType.MessageComponent = 3;
const TYPING: InteractionType.ApplicationCommandAutocomplete = 4;
const SUBMIT: InteractionType.ModalSubmit = 5;
const SLASH: ApplicationCommandType.ChatInput = 1;
const ON_USER: ApplicationCommandType.User = 2;

export type Command = APIChatInputApplicationCommandInteraction;
export type Press = APIMessageComponentInteraction;
export type UserCommand = APIUserApplicationCommandInteraction;
/** From a modal that a press opened. It carries the pressed message. */
export type Submit = APIModalSubmitInteraction & {
  readonly message: APIMessage;
  readonly channel_id: string;
};
export type Typing = APIApplicationCommandAutocompleteInteraction;
export type Interaction = Command | UserCommand | Press | Submit;

export function isPing(interaction: APIInteraction): interaction is APIPingInteraction {
  return interaction.type === PING;
}

export function isCommand(interaction: APIInteraction): interaction is Command {
  if (interaction.type !== COMMAND) return false;
  const { data }: APIApplicationCommandInteraction = interaction;
  return (data.type ?? SLASH) === SLASH;
}

export function isUserCommand(interaction: APIInteraction): interaction is UserCommand {
  return interaction.type === COMMAND && interaction.data.type === ON_USER;
}

export function isPress(interaction: APIInteraction): interaction is Press {
  return interaction.type === PRESS;
}

/** Someone is typing into an option that has suggestions. */
export function isTyping(interaction: APIInteraction): interaction is Typing {
  return interaction.type === TYPING;
}

export function isSubmit(interaction: APIInteraction): interaction is Submit {
  return interaction.type === SUBMIT && interaction.message !== undefined;
}

/** A snowflake counts milliseconds from the start of 2015, in the bits above its lowest 22. */
const DISCORD_EPOCH = Date.UTC(2015, 0, 1);

/** When Discord made this id, in Unix milliseconds by Discord's own clock. */
export function timeOfId(id: string): number {
  return Number(BigInt(id) >> 22n) + DISCORD_EPOCH;
}

/** A press so soon after its message changed was aimed at the button that was there before. */
export function followsEditAtOnce({ id, message: { edited_timestamp: edited } }: Press): boolean {
  return typeof edited === "string" && timeOfId(id) - Date.parse(edited) < DOUBLE_TAP;
}

export function readerLanguage(interaction: APIInteraction): Language {
  return languageOf("locale" in interaction ? interaction.locale : undefined);
}

/** For what everyone sees. Every server but a Community one reports `en-US`, so that says nothing about it. */
export function publicLanguage(interaction: Interaction, chosen: Language | "auto" = "auto"): Language {
  const { guild_locale: locale = "en-US" } = interaction;
  if (chosen !== "auto") return chosen;
  return String(locale) === "en-US" ? readerLanguage(interaction) : languageOf(locale);
}

const ADMINISTRATOR = 1n << 3n;
const MANAGE_SERVER = 1n << 5n;
const SEND_MESSAGES = 1n << 11n;
const MANAGE_MESSAGES = 1n << 13n;
const EMBED_LINKS = 1n << 14n;
const SEND_MESSAGES_IN_THREADS = 1n << 38n;
const USE_EXTERNAL_APPS = 1n << 50n;
const THREADS: readonly ChannelType[] = [10, 11, 12];

function may({ member }: Interaction, permission: bigint): boolean {
  return (BigInt(member?.permissions ?? 0) & (permission | ADMINISTRATOR)) !== 0n;
}

export function managesServer(interaction: Interaction): boolean {
  return may(interaction, MANAGE_SERVER);
}

/** True where only the person has installed the bot, and they may not use such bots in public or may not post embeds here. */
export function repliesArePrivate(interaction: Interaction): boolean {
  const owners = interaction.authorizing_integration_owners ?? {};
  const inThread = THREADS.some((type) => type === interaction.channel?.type);
  const mayPost = may(interaction, inThread ? SEND_MESSAGES_IN_THREADS : SEND_MESSAGES);
  return (
    interaction.member !== undefined &&
    "1" in owners &&
    !("0" in owners) &&
    !(mayPost && may(interaction, EMBED_LINKS) && may(interaction, USE_EXTERNAL_APPS))
  );
}

function nameOf(user: APIUser | undefined, nickname: string | null | undefined): string {
  return cleanName(nickname ?? "") || cleanName(user?.global_name ?? "") || cleanName(user?.username ?? "");
}

export function actorOf(interaction: Interaction): Actor {
  const { member } = interaction;
  const user = member?.user ?? interaction.user;
  if (!user) throw new TypeError("An interaction came from nobody");
  return { id: user.id, name: nameOf(user, member?.nick), moderator: may(interaction, MANAGE_MESSAGES) };
}

export function channelOf(interaction: Interaction): string {
  return interaction.channel?.id ?? interaction.channel_id;
}

/** Whoever sent this, and any others whom Discord lists as being in the DM. */
export function peopleInDm(interaction: Interaction): string[] {
  const { channel } = interaction;
  const recipients = (channel && "recipients" in channel && channel.recipients) || [];
  return [actorOf(interaction).id, ...recipients.map(({ id }) => id)];
}

/** The largest file that may answer this. */
export function mostBytesFor({ attachment_size_limit: limit }: Interaction): number {
  // Discord allows this much where an interaction does not say.
  return limit ?? 8_000_000;
}

/** Discord does not promise to resolve a tag, so the name may be empty. */
export function personIn(resolved: APIInteractionDataResolved | undefined, id: string): Person {
  return { id, name: nameOf(resolved?.users?.[id], resolved?.members?.[id]?.nick) };
}

export interface Friend extends Person {
  readonly isBot: boolean;
}

export function friendIn(resolved: APIInteractionDataResolved | undefined, id: string): Friend {
  return { ...personIn(resolved, id), isBot: resolved?.users?.[id]?.bot === true };
}

/** The text of a string, integer or user option. */
export function optionOf(options: Command["data"]["options"], name: string): string | undefined {
  const option = options?.find((one) => one.name === name);
  return option && "value" in option ? String(option.value) : undefined;
}

export function subcommandOf({ data }: Command): { name: string; options?: Command["data"]["options"] } {
  const [first = { name: "" }] = data.options ?? [];
  return { name: first.name, options: "options" in first ? first.options : undefined };
}

const PERSON = /<@!?([1-9]\d{0,18})>/g;
const GROUP = /<@&|@everyone|@here/i;
const LARGEST_ID = 2n ** 63n - 1n;

/** Takes Discord's mentions out of the text of an option. */
export function splitTags(typed: string): Typed {
  const tags: string[] = [];
  const text = tidy(typed).replace(PERSON, (tag, id: string) => {
    if (BigInt(id) > LARGEST_ID) return tag;
    tags.push(id);
    return " ";
  });
  return { text, tags, tagsGroup: GROUP.test(text) };
}
