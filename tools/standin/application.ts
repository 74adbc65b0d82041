import { DiscordError, notFound } from "./errors.ts";
import { checked, type Command, commandsForm, readBody } from "./forms.ts";
import { APPLICATION_ID, GUILD_ID } from "./world.ts";

/** The routes under `/applications`, which take the bot token. */
export class Application {
  readonly botToken: string = `standin.${crypto.randomUUID()}`;
  commands: Command[] = [];
  guildCommands: Command[] = [];
  readonly #publicKey: string;

  constructor(publicKey: string) {
    this.#publicKey = publicKey;
  }

  async answer(request: Request, path: string[]): Promise<Response> {
    if (request.headers.get("authorization") !== `Bot ${this.botToken}`) {
      throw new DiscordError(401, 0, "401: Unauthorized");
    }
    const route = `${request.method} ${path.join("/").replace(APPLICATION_ID, "id")}`;
    if (route === "GET @me")
      return Response.json({ id: APPLICATION_ID, name: "Dice Cup", verify_key: this.#publicKey });
    if (route === "PUT id/commands") return Response.json((this.commands = await this.#commands(request)));
    if (route === `PUT id/guilds/${GUILD_ID}/commands`) {
      return Response.json((this.guildCommands = await this.#commands(request)));
    }
    throw route.startsWith("PUT id/guilds/") ? new DiscordError(403, 50001, "Missing Access") : notFound();
  }

  async #commands(request: Request): Promise<Command[]> {
    return checked(commandsForm, (await readBody(request)).json);
  }
}
