import { Application } from "./application.ts";
import { type Cause, Chat, type ChatMessage } from "./chat.ts";
import { DiscordError, notFound } from "./errors.ts";
import { callbackForm, checked, readBody, suggestionsForm, type Upload, USER_COMMAND } from "./forms.ts";
import { type Modal, Modals, submissionJson } from "./modals.ts";
import { parseCommand, parseUnfinished } from "./parse-command.ts";
import { interactionJson, resolvedJson } from "./payloads.ts";
import { selectsOf } from "./reading.ts";
import type { Signer } from "./signer.ts";
import { Uploads } from "./uploads.ts";
import { messageJson, Webhooks } from "./webhooks.ts";
import { type Member, OTHER_BOT, PEOPLE, type Place } from "./world.ts";

const REPLY_WITHIN_MS = 3000;
const MAX_CALLBACK_FILE_BYTES = 150_000;

export interface StandInOptions {
  readonly signer: Signer;
  readonly now: () => number;
  /** Carries a signed request to the bot. Only the check of a new endpoint is addressed to anything but loopback. */
  readonly deliver: (request: Request) => Promise<Response>;
}

/** An interaction, ready to send. Sending one twice simulates a repeated request from Discord. */
export interface Interaction {
  readonly id: string;
  readonly token: string;
  readonly cause: Cause;
  readonly pressed?: string;
  /** For a submit, its modal. */
  readonly submitted?: Modal;
  readonly json: object;
}

export interface Answer {
  readonly type: number;
  /** The message that the response made or edited, or else the pressed one. */
  readonly message: ChatMessage;
  readonly modal?: Modal;
}

/** What a person sees as "The application did not respond". */
export class NoResponse extends Error {}

/** A local Discord: `command`, `press`, `submit` and `send` act as its client, and `fetch` is its HTTP API. */
export class StandIn {
  readonly chat: Chat;
  readonly application: Application;
  readonly modals: Modals = new Modals();
  readonly uploads: Uploads = new Uploads();
  /** The people whom a tag resolves to. */
  readonly members: Member[] = [...Object.values(PEOPLE), OTHER_BOT];
  readonly #webhooks: Webhooks;
  readonly #options: StandInOptions;

  constructor(options: StandInOptions) {
    this.#options = options;
    this.chat = new Chat(options.now);
    this.#webhooks = new Webhooks(this.chat, options.now);
    this.application = new Application(options);
  }

  async fetch(request: Request): Promise<Response> {
    const upload = this.uploads.answer(request);
    if (upload) return upload;
    if (!request.headers.get("user-agent")?.startsWith("DiscordBot (")) {
      return new Response("<html>Forbidden</html>", {
        status: 403,
        headers: { "content-type": "text/html" },
      });
    }
    const [, api, version, root, ...path] = new URL(request.url).pathname.replaceAll("%40", "@").split("/");
    try {
      if (api !== "api" || version !== "v10") throw notFound();
      if (root === "webhooks") return await this.#webhooks.answer(request, path);
      if (root === "applications") return await this.application.answer(request, path);
      throw notFound();
    } catch (error) {
      if (error instanceof DiscordError) return error.toResponse();
      throw error;
    }
  }

  /** `typed` holds tags as `<@id>`, and names `file` as the value of an attachment option. */
  command(member: Member, place: Place, typed: string, file?: Upload): Interaction {
    const attached = file && { ...file, id: this.chat.newId() };
    const { command, options } = parseCommand(
      this.application.commands.filter(({ type }) => type !== USER_COMMAND),
      typed,
      attached,
    );
    const tagged = this.members.filter(({ id }) => typed.includes(id));
    const people = resolvedJson(tagged, place);
    const resolved = attached
      ? { ...people, attachments: { [attached.id]: this.uploads.add(attached.id, attached) } }
      : people;
    const data = { type: 1, name: command.name, options: options.length > 0 ? options : undefined };
    return this.#interaction({ member, place, typed }, { type: 2, data: { ...data, resolved } });
  }

  /** `message` is the message as the person's screen has it, which may be out of date. */
  press(member: Member, message: ChatMessage, id: string): Interaction {
    const json = { type: 3, message: messageJson(message), data: { component_type: 2, custom_id: id } };
    return { ...this.#interaction({ member, place: message.cause.place }, json), pressed: message.id };
  }

  /** A command from the Apps menu of `target`. */
  userCommand(member: Member, place: Place, name: string, target: Member): Interaction {
    if (!this.application.commands.some((one) => one.type === USER_COMMAND && one.name === name))
      throw new Error(`The Apps menu has no ${name}.`);
    const data = { type: USER_COMMAND, name, target_id: target.id, resolved: resolvedJson([target], place) };
    return this.#interaction({ member, place, typed: name }, { type: 2, data });
  }

  /** `values` are those of a string select's options, or people's ids. */
  select(member: Member, message: ChatMessage, id: string, values: readonly string[]): Interaction {
    const { place } = message.cause;
    const select = selectsOf(message).find(({ custom_id }) => custom_id === id);
    if (!select) throw new Error("That message has no such menu.");
    const { type, min_values: fewest = 1, max_values: most = 1 } = select;
    const offered =
      select.type === 3 ? select.options.map(({ value }) => value) : this.members.map((one) => one.id);
    if (values.length < fewest || values.length > most || values.some((value) => !offered.includes(value)))
      throw new Error("That menu does not offer this choice.");
    const resolved = resolvedJson(
      this.members.filter((one) => type === 5 && values.includes(one.id)),
      place,
    );
    const json = {
      type: 3,
      message: messageJson(message),
      data: { component_type: type, custom_id: id, values, resolved },
    };
    return { ...this.#interaction({ member, place }, json), pressed: message.id };
  }

  /** Without a `value`, the default option is chosen. It fails if the pressed message has been deleted. */
  submit(member: Member, modal: Modal, value?: string): Interaction {
    const { cause, pressed } = modal;
    if (member.id !== cause.member.id) throw new Error("That modal was opened for someone else.");
    const json = {
      type: 5,
      message: messageJson(this.chat.find(pressed)),
      data: submissionJson(modal, value),
    };
    return { ...this.#interaction({ member, place: cause.place }, json), pressed, submitted: modal };
  }

  /** What Discord sends while the last option of `typed` is being typed. Nothing if that has no suggestions. */
  typing(member: Member, place: Place, typed: string): object | undefined {
    const data = parseUnfinished(this.application.commands, typed);
    return data && this.#interaction({ member, place }, { type: 4, data }).json;
  }

  /** What the bot offers then. */
  async suggestions(member: Member, place: Place, typed: string): Promise<string[]> {
    const { signer, now, deliver } = this.#options;
    const json = this.typing(member, place, typed);
    if (!json) return [];
    const response = await deliver(await signer.request("http://127.0.0.1/", JSON.stringify(json), now()));
    return checked(suggestionsForm, await response.json()).data.choices.map(({ value }) => value);
  }

  async send(interaction: Interaction): Promise<Answer> {
    const { signer, now, deliver } = this.#options;
    const issued = now();
    const request = await signer.request("http://127.0.0.1/", JSON.stringify(interaction.json), issued);
    try {
      const response = await deliver(request);
      if (!response.ok) throw new Error(`the bot answered HTTP ${response.status}`);
      const body = await readBody(response);
      if (now() - issued > REPLY_WITHIN_MS) throw new Error("the bot took more than 3 seconds");
      const answer = this.#show(interaction, body);
      // The token of a press that opened a modal is not known to reach any message.
      if (!answer.modal)
        this.#webhooks.grant(interaction.token, interaction.cause, issued, answer.message.id);
      return answer;
    } catch (error) {
      throw new NoResponse(
        `The application did not respond: ${error instanceof Error ? error.message : "?"}`,
      );
    }
  }

  #interaction(cause: Cause, json: object): Interaction {
    const id = this.chat.newId();
    const token = `token-${crypto.randomUUID()}`;
    return { id, token, cause, json: { ...interactionJson(cause, id, token), ...json } };
  }

  #show(
    { cause, pressed, submitted }: Interaction,
    { json, files }: Awaited<ReturnType<typeof readBody>>,
  ): Answer {
    const callback = checked(callbackForm, json);
    if (callback.type === 9) {
      if (submitted) throw new Error("a modal does not answer a submit");
      if (pressed === undefined) throw new Error("the stand-in opens a modal only from a message");
      const message = this.chat.find(pressed);
      return { type: 9, message, modal: this.modals.open({ ...callback.data, cause, pressed }) };
    }
    const { type, data: form = {} } = callback;
    if (files.some(({ bytes }) => bytes.length > MAX_CALLBACK_FILE_BYTES))
      throw new Error("a file is too large");
    if (type === 4 || type === 5) {
      return { type, message: this.chat.create(cause, { form, files }, type === 4 ? "reply" : "thinking") };
    }
    if (type === 1 || pressed === undefined) throw new Error(`type ${type} does not answer this interaction`);
    return { type, message: type === 7 ? this.chat.edit(pressed, { form, files }) : this.chat.find(pressed) };
  }
}
