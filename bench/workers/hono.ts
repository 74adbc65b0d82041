import { DiscordHono } from "discord-hono";

export default new DiscordHono().command("mexico", (context) => context.res("Hello from discord-hono."));
