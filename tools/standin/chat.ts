import { DiscordError, invalidForm } from "./errors.ts";
import type { Embed, MessageForm, Row, Upload } from "./forms.ts";
import type { Member, Place } from "./world.ts";

export const ATTACHMENT_LIMIT = 10 * 1024 * 1024;
const DISCORD_EPOCH = 1_420_070_400_000;

/** The command or press that led to a message: who sent it, and where. */
export interface Cause {
  readonly member: Member;
  readonly place: Place;
  /** The command as typed; missing for a press. */
  readonly typed?: string;
}

export interface ChatMessage {
  readonly id: string;
  readonly cause: Cause;
  readonly at: number;
  /** Only the person who caused it can see it. */
  readonly private: boolean;
  /** Ids, `everyone` or `&role`. Set when it is made: edits never notify. */
  readonly pinged: readonly string[];
  readonly followUp: boolean;
  /** For a follow-up, the id of its token's original message, which Discord shows above it even once deleted. */
  readonly repliesTo?: string;
  /** Written by the person in `cause`, not by the bot. */
  readonly said?: boolean;
  thinking: boolean;
  edits: number;
  /** Missing until the first edit. */
  editedAt?: number;
  content: string;
  embeds: Embed[];
  components: Row[];
  files: Upload[];
}

export interface Draft {
  readonly form: MessageForm;
  readonly files: Upload[];
}

/** Without `allowed_mentions`, an interaction's message pings the people in it. Embeds ping nobody. */
function pingsOf({ content = "", allowed_mentions: allowed = { parse: ["users"] } }: MessageForm): string[] {
  const { parse = [], users = [], roles = [] } = allowed;
  const ids = (pattern: RegExp): string[] => [
    ...new Set(Array.from(content.matchAll(pattern), ([, id = ""]) => id)),
  ];
  return [
    ...ids(/<@!?(\d+)>/g).filter((id) => parse.includes("users") || users.includes(id)),
    ...ids(/<@&(\d+)>/g)
      .filter((id) => parse.includes("roles") || roles.includes(id))
      .map((id) => `&${id}`),
    ...(parse.includes("everyone") && /@everyone|@here/.test(content) ? ["everyone"] : []),
  ];
}

/** An edit keeps the message's files, unless its `attachments` leaves them out. There, an upload's id is its index. */
function filesAfter(message: ChatMessage, { form: { attachments }, files }: Draft): Upload[] {
  const retained = attachments?.filter(({ id }) => Number(id) >= files.length);
  const kept = message.files.filter(
    ({ name }) => retained?.some(({ filename }) => filename === name) ?? true,
  );
  const uploaded = files.map((file, index) => ({
    ...file,
    description: attachments?.find(({ id }) => Number(id) === index)?.description,
  }));
  return [...kept, ...uploaded];
}

/** An image that names a missing file can never be shown, so it is always a mistake. */
function checkImages({ embeds, files }: ChatMessage): void {
  for (const { image } of embeds) {
    if (
      image?.url.startsWith("attachment:") &&
      !files.some(({ name }) => image.url === `attachment://${name}`)
    ) {
      throw invalidForm(`${image.url} is not among the message's files`);
    }
  }
}

function applyDraft(message: ChatMessage, { form, files }: Draft): ChatMessage {
  const { content = message.content, embeds = message.embeds, components = message.components } = form;
  const next = { ...message, content, embeds, components, files: filesAfter(message, { form, files }) };
  checkImages(next);
  if (files.some(({ bytes }) => bytes.length > ATTACHMENT_LIMIT)) {
    throw new DiscordError(413, 40005, "Request entity too large");
  }
  if (!content.trim() && embeds.length + components.length + next.files.length === 0) {
    throw new DiscordError(400, 50006, "Cannot send an empty message");
  }
  return { ...next, thinking: false };
}

/** Every message in every place. */
export class Chat {
  readonly #messages = new Map<string, ChatMessage>();
  readonly #listeners = new Set<(message: ChatMessage) => void>();
  readonly #now: () => number;
  #ids = 0;

  constructor(now: () => number) {
    this.#now = now;
  }

  newId(): string {
    return String((BigInt(Math.floor(this.#now()) - DISCORD_EPOCH) << 22n) + BigInt(this.#ids++ % 2 ** 22));
  }

  find(id: string | undefined): ChatMessage {
    const message = this.#messages.get(id ?? "");
    if (!message) throw new DiscordError(404, 10008, "Unknown Message");
    return message;
  }

  /** What this person sees there, oldest first. Without a person, the public messages. */
  seen(place: Place, member?: Member): ChatMessage[] {
    return [...this.#messages.values()].filter(
      ({ cause, private: hidden }) =>
        cause.place.id === place.id && (!hidden || cause.member.id === member?.id),
    );
  }

  create(
    cause: Cause,
    draft: Draft,
    how: "reply" | "thinking" | "follow-up" | "said",
    repliesTo?: string,
  ): ChatMessage {
    const said = how === "said";
    const hidden = !said && (draft.form.flags === 64 || cause.place.install === "restricted");
    const blank: ChatMessage = {
      id: this.newId(),
      cause,
      at: this.#now(),
      private: hidden,
      pinged: hidden ? [] : pingsOf(draft.form),
      followUp: how === "follow-up",
      repliesTo,
      said,
      thinking: true,
      edits: 0,
      content: "",
      embeds: [],
      components: [],
      files: [],
    };
    return this.#put(how === "thinking" ? blank : applyDraft(blank, draft));
  }

  /** An ordinary message from a person. The bot never hears of it. */
  say(cause: Cause, content: string): ChatMessage {
    return this.create(cause, { form: { content }, files: [] }, "said");
  }

  edit(id: string | undefined, draft: Draft): ChatMessage {
    const message = this.find(id);
    return this.#put({ ...applyDraft(message, draft), edits: message.edits + 1, editedAt: this.#now() });
  }

  remove(id: string): void {
    const message = this.find(id);
    this.#messages.delete(id);
    this.#notify(message);
  }

  /** Calls back with each message that is made, edited or removed. Returns a function that unsubscribes. */
  watch(listener: (message: ChatMessage) => void): () => void {
    this.#listeners.add(listener);
    return (): void => void this.#listeners.delete(listener);
  }

  #put(message: ChatMessage): ChatMessage {
    this.#messages.set(message.id, message);
    this.#notify(message);
    return message;
  }

  #notify(message: ChatMessage): void {
    for (const listener of this.#listeners) listener(message);
  }
}
