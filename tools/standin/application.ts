import { z } from "zod";
import { type Emoji, emojiJson, newEmoji } from "./emoji.ts";
import { DiscordError, notFound } from "./errors.ts";
import { checked, type Command, commandsForm, readBody } from "./forms.ts";
import type { StandInOptions } from "./standin.ts";
import { verifyEndpoint } from "./verify-endpoint.ts";
import { APPLICATION_ID, GUILD_ID } from "./world.ts";

const installParams = z.strictObject({
  scopes: z.array(z.enum(["applications.commands", "bot"])).min(1),
  permissions: z.string().regex(/^\d+$/),
});
const installType = z.strictObject({ oauth2_install_params: installParams.optional() });

const settingsForm = z.strictObject({
  interactions_endpoint_url: z.url().optional(),
  install_params: installParams.optional(),
  integration_types_config: z
    .strictObject({ 0: installType.optional(), 1: installType.optional() })
    .optional(),
});

const entryPointForm = z.looseObject({ type: z.literal(4), name: z.string() });
type EntryPoint = z.infer<typeof entryPointForm>;

function isEntryPoint(command: unknown): command is EntryPoint {
  return entryPointForm.safeParse(command).success;
}

/** Discord does not store a translation that equals the default. */
function withoutEqualTranslations(commands: readonly Command[]): Command[] {
  const json = JSON.stringify(
    commands,
    function (this: Record<string, unknown>, key: string, value: object): unknown {
      const field = /^(\w+)_localizations$/.exec(key)?.[1];
      if (!field || !value) return value;
      return Object.fromEntries(Object.entries(value).filter(([, text]) => text !== this[field]));
    },
  );
  return checked(commandsForm, JSON.parse(json));
}

/** The routes under `/applications`, which take the bot token. */
export class Application {
  readonly botToken: string = `standin.${crypto.randomUUID()}`;
  readonly emoji: Emoji[] = [];
  commands: Command[] = [];
  guildCommands: Command[] = [];
  /** The command that Discord adds to an application with an Activity. */
  entryPoint: EntryPoint | undefined;
  settings: z.infer<typeof settingsForm> = {};
  /** What the developer portal sets. */
  portal: { privacy_policy_url?: string; bot_public?: boolean } = {};
  readonly #options: StandInOptions;

  constructor(options: StandInOptions) {
    this.#options = options;
  }

  async answer(request: Request, path: string[]): Promise<Response> {
    if (request.headers.get("authorization") !== `Bot ${this.botToken}`) {
      throw new DiscordError(401, 0, "401: Unauthorized");
    }
    const route = `${request.method} ${path.join("/").replace(APPLICATION_ID, "id")}`;
    if (route === "GET @me") return Response.json(this.#json());
    if (route === "PATCH @me") return Response.json(await this.#edit(request));
    if (route === "GET id/emojis") return Response.json({ items: this.emoji.map(emojiJson) });
    if (route === "POST id/emojis") return Response.json(await this.#addEmoji(request), { status: 201 });
    if (route === "PUT id/commands") return Response.json(await this.#replaceGlobalCommands(request));
    if (route === "GET id/commands") return this.#listCommands(request);
    if (route === `PUT id/guilds/${GUILD_ID}/commands`) {
      return Response.json((this.guildCommands = await this.#commands(request)));
    }
    throw route.startsWith("PUT id/guilds/") ? new DiscordError(403, 50001, "Missing Access") : notFound();
  }

  #json(): object {
    return {
      id: APPLICATION_ID,
      name: "Dice Cup",
      verify_key: this.#options.signer.publicKey,
      ...this.settings,
      ...this.portal,
    };
  }

  /** Discord leaves out the translations unless they are asked for. */
  #listCommands(request: Request): Response {
    const translated = new URL(request.url).searchParams.get("with_localizations") === "true";
    const json = JSON.stringify(this.#globalCommands(), (key, value: unknown) =>
      translated || !key.endsWith("_localizations") ? value : undefined,
    );
    return new Response(json, { headers: { "content-type": "application/json" } });
  }

  async #edit(request: Request): Promise<object> {
    const changes = checked(settingsForm, (await readBody(request)).json);
    const endpoint = changes.interactions_endpoint_url;
    if (endpoint) await verifyEndpoint(endpoint, this.#options);
    this.settings = { ...this.settings, ...changes };
    return this.#json();
  }

  async #addEmoji(request: Request): Promise<object> {
    const emoji = newEmoji((await readBody(request)).json, this.emoji);
    this.emoji.push(emoji);
    return emojiJson(emoji);
  }

  #globalCommands(): object[] {
    return this.entryPoint ? [...this.commands, this.entryPoint] : this.commands;
  }

  async #replaceGlobalCommands(request: Request): Promise<object[]> {
    const sent = checked(z.array(z.unknown()), (await readBody(request)).json);
    const entryPoint = sent.find(isEntryPoint);
    if (this.entryPoint && !entryPoint)
      throw new DiscordError(400, 50240, "A bulk update cannot remove the Entry Point command");
    const commands = checked(
      commandsForm,
      sent.filter((command) => command !== entryPoint),
    );
    const allowed = this.settings.integration_types_config;
    const installTypes = commands.flatMap(({ integration_types }) => integration_types ?? []);
    if (allowed && installTypes.some((type) => !(type in allowed)))
      throw new DiscordError(400, 50035, "The application does not allow a command's integration type");
    this.commands = withoutEqualTranslations(commands);
    this.entryPoint = entryPoint;
    return this.#globalCommands();
  }

  async #commands(request: Request): Promise<Command[]> {
    return withoutEqualTranslations(checked(commandsForm, (await readBody(request)).json));
  }
}
