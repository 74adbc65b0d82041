import { DiscordAPIError, HTTPError, RateLimitError, REST } from "@discordjs/rest";
import { type APIApplication, Routes } from "discord.js";
import { apiUrl } from "../src/discord/settings.ts";
import { type Environment, WHERE_TOKEN } from "./environment.ts";
import { Failure } from "./failure.ts";

const LONGEST_WAIT_MS = 30_000;
const MOST_WAITS = 10;

/** No answer came at all. */
export class Unreachable extends Failure {}

export function connect(token: string, environment: Environment): REST {
  let waits = 0;
  return new REST({
    api: apiUrl({ DISCORD_API_URL: environment.DISCORD_API_URL }),
    retries: 1,
    // Left alone, the client waits out a limit of hours in silence, and spins on one with no length.
    rejectOnRateLimit: ({ retryAfter }): boolean => retryAfter > LONGEST_WAIT_MS || ++waits > MOST_WAITS,
  }).setToken(token);
}

/** Makes a call to Discord. `advice` says what to do about particular error codes. */
export async function calling<T>(
  doing: string,
  call: Promise<unknown>,
  advice: Readonly<Record<number | string, string>> = {},
): Promise<T> {
  try {
    return (await call) as T;
  } catch (error) {
    if (error instanceof DiscordAPIError) {
      if (error.status === 401)
        throw new Failure(`Discord does not accept this DISCORD_TOKEN. ${WHERE_TOKEN}`);
      throw new Failure(advice[error.code] ?? `Discord refused to ${doing}: ${error.message}`);
    }
    if (error instanceof RateLimitError) {
      const minutes = Math.max(1, Math.ceil(error.retryAfter / 60_000));
      throw new Failure(`Discord is rate-limiting this bot. Wait ${minutes} min, then run this again.`);
    }
    if (error instanceof HTTPError) {
      throw new Failure(
        `Discord failed to ${doing} (HTTP ${error.status}). Run this again in a few minutes.`,
      );
    }
    throw new Unreachable(
      `Could not reach Discord to ${doing}. Check your connection, and DISCORD_API_URL if you set it.`,
    );
  }
}

export async function lookUpApplication(rest: REST): Promise<APIApplication> {
  const application = await calling<APIApplication>(
    "look up the application",
    rest.get(Routes.currentApplication()),
  );
  if (!application.verify_key) throw new Failure("That answer was not Discord's. Check DISCORD_API_URL.");
  return application;
}
