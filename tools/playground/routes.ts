import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import type { ChatMessage } from "../standin/chat.ts";
import type { Answer, StandIn } from "../standin/standin.ts";
import { type Member, PEOPLE, peopleIn, type Place, PLACES } from "../standin/world.ts";
import { chatter } from "./chatter.ts";
import type { Clock } from "./clock.ts";
import { Crowd } from "./crowd.ts";
import { Feed, mayDelete } from "./feed.ts";
import { CROWD_SIZES, offeredLocale, SKIPS } from "./view.ts";

const LONGEST_COMMAND = 6000;
const LONGEST_MESSAGE = 2000;

const interactionBody = z.union([
  z.object({ typed: z.string(), file: z.object({ name: z.string(), base64: z.base64() }).optional() }),
  z.object({ command: z.string(), target: z.string() }),
  z.object({ message: z.string(), select: z.string(), values: z.array(z.string()) }),
  z.object({ message: z.string(), button: z.string() }),
  z.object({ modal: z.string(), value: z.string().optional() }),
]);
const crowdBody = z.object({ people: z.literal(CROWD_SIZES) });
const skipBody = z.object({ ms: z.literal(Object.values(SKIPS)) });

async function bodyOf<T>({ req }: Context, form: z.ZodType<T>): Promise<T> {
  const body = form.safeParse(await req.json().catch(() => undefined));
  if (!body.success) throw new Error("The playground could not read that request. Reload the page.");
  return body.data;
}

function checkLength(text: string, what: string, longest: number): void {
  if (text.length <= longest) return;
  throw new Error(
    `That ${what} is too long. Discord takes ${longest.toLocaleString("en")} characters at most.`,
  );
}

/** Someone who is not in the place looks through the eyes of the first person who is. */
function who({ req }: Context): [Member, Place] {
  const place = Object.values(PLACES).find(({ id }) => id === req.query("in")) ?? PLACES.channel;
  const people = peopleIn(place);
  const member = people.find(({ id }) => id === req.query("as")) ?? people[0] ?? PEOPLE.ana;
  return [{ ...member, locale: offeredLocale(req.query("locale")) }, place];
}

function pagePath(name: string): string {
  return fileURLToPath(new URL(`page/${name}`, import.meta.url));
}

async function pageScript(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [pagePath("main.ts")],
    bundle: true,
    format: "esm",
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** The playground's page and its routes, beside the stand-in's API. */
export async function playgroundRoutes(
  discord: StandIn,
  clock: Clock,
  isReady: () => boolean,
): Promise<Hono> {
  const script = await pageScript();
  const feed = new Feed(discord);
  const crowd = new Crowd(discord, clock);
  const findMessage = (context: Context, id: string): ChatMessage | undefined => {
    const [viewer, place] = who(context);
    return discord.chat.seen(place, viewer).find((one) => one.id === id);
  };
  const seenMessage = (context: Context, id: string): ChatMessage => {
    const message = findMessage(context, id);
    if (!message) throw new HTTPException(404, { message: "That message has been deleted." });
    return message;
  };

  return new Hono()
    .onError((error, context) =>
      context.text(error.message, error instanceof HTTPException ? error.status : 400),
    )
    .use(async (context, next) => {
      // Another site open in the same browser must not be able to play, or read, as these people.
      const { origin, hostname } = new URL(context.req.url);
      if (
        !["127.0.0.1", "localhost"].includes(hostname) ||
        (context.req.header("origin") ?? origin) !== origin
      ) {
        throw new HTTPException(403, { message: "The playground answers only its own page." });
      }
      await next();
    })
    .all("/api/*", ({ req }) => discord.fetch(req.raw))
    .get("/", (context) => context.html(readFileSync(pagePath("index.html"), "utf8")))
    .get("/page.js", (context) => context.body(script, 200, { "content-type": "text/javascript" }))
    .get("/page.css", (context) =>
      context.body(readFileSync(pagePath("page.css"), "utf8"), 200, { "content-type": "text/css" }),
    )
    .use(async (_, next) => {
      if (!isReady()) throw new HTTPException(503, { message: "The playground is still starting." });
      await next();
    })
    .get("/view", (context) => {
      const update = feed.since(context.req.query("since") ?? "", ...who(context), clock.ahead);
      context.header("cache-control", "no-store");
      return update ? context.json(update) : context.body(null, 204);
    })
    .get("/suggestions", async (context) =>
      context.json(await discord.suggestions(...who(context), context.req.query("typed") ?? "")),
    )
    .get("/emoji/:id", (context) => {
      const emoji = discord.application.emoji.find(({ id }) => id === context.req.param("id"));
      const headers = { "content-type": "image/png", "cache-control": "max-age=3600" };
      return emoji ? new Response(emoji.png, { headers }) : context.notFound();
    })
    .get("/files/:message/:name", (context) => {
      const { message, name } = context.req.param();
      const file = seenMessage(context, message).files.find((one) => one.name === name);
      const type = name.endsWith(".png") ? "image/png" : "text/plain; charset=utf-8";
      return file ? new Response(file.bytes, { headers: { "content-type": type } }) : context.notFound();
    })
    .delete("/messages/:message", (context) => {
      const message = findMessage(context, context.req.param("message"));
      // It has gone already, which is what was asked for.
      if (!message) return context.body(null, 204);
      if (!mayDelete(message, who(context)[0]))
        throw new HTTPException(403, { message: "Only a moderator can delete that message." });
      discord.chat.remove(message.id);
      return context.body(null, 204);
    })
    .post("/chatter", (context) => {
      const [member, place] = who(context);
      chatter(discord.chat, place, member);
      return context.body(null, 204);
    })
    .post("/crowd", async (context) => {
      const { people } = await bodyOf(context, crowdBody);
      await clock.betweenSkips(() => crowd.join(who(context)[1], people));
      return context.body(null, 204);
    })
    .post("/skip", async (context) => {
      await clock.skip((await bodyOf(context, skipBody)).ms);
      feed.clockMoved();
      return context.body(null, 204);
    })
    .post("/interactions", async (context) => {
      const [member, place] = who(context);
      const body = await bodyOf(context, interactionBody);
      feed.acted(member, place);
      const answer = await clock.betweenSkips(async (): Promise<Answer | undefined> => {
        if ("button" in body) {
          return discord.send(discord.press(member, seenMessage(context, body.message), body.button));
        } else if ("select" in body) {
          return discord.send(
            discord.select(member, seenMessage(context, body.message), body.select, body.values),
          );
        } else if ("modal" in body) {
          const modal = discord.modals.last(member, body.modal);
          if (!modal) throw new Error("There is no such modal.");
          return discord.send(discord.submit(member, modal, body.value));
        } else if ("target" in body) {
          const target = discord.members.find(({ id }) => id === body.target);
          if (!target) throw new Error("There is no such person.");
          return discord.send(discord.userCommand(member, place, body.command, target));
        } else if (body.typed.trimStart().startsWith("/")) {
          checkLength(body.typed, "command", LONGEST_COMMAND);
          const file = body.file && { name: body.file.name, bytes: Buffer.from(body.file.base64, "base64") };
          return discord.send(discord.command(member, place, body.typed, file));
        } else {
          checkLength(body.typed, "message", LONGEST_MESSAGE);
          discord.chat.say({ member, place }, body.typed.trim());
          return undefined;
        }
      });
      // A modal is in no feed, so only the page that pressed gets it.
      return answer?.modal ? context.json(answer.modal) : context.body(null, 204);
    });
}
