import { DiscordAPIError, HTTPError, RateLimitError, REST } from "@discordjs/rest";
import { type APIApplication, Routes } from "discord.js";
import { apiUrl } from "../src/config.ts";
import { type Environment, wrongTokenAdvice } from "./environment.ts";
import { Failure } from "./failure.ts";

const LONGEST_WAIT_MS = 30_000;
const MAX_WAITS = 10;

/** Discord could not be reached: there was no HTTP response. */
export class Unreachable extends Failure {}

export function connect(token: string, environment: Environment): REST {
  let waits = 0;
  return new REST({
    api: apiUrl({ DISCORD_API_URL: environment.DISCORD_API_URL }),
    retries: 1,
    // By default the client silently waits out a rate limit of hours, and retries forever on one with no
    // duration.
    rejectOnRateLimit: ({ retryAfter }): boolean => retryAfter > LONGEST_WAIT_MS || ++waits > MAX_WAITS,
  }).setToken(token);
}

/**
 * Awaits a call to Discord and turns any error into a `Failure`. `advice` gives the message for particular
 * error codes.
 */
export async function callDiscord<T>(
  action: string,
  call: Promise<unknown>,
  advice: Readonly<Record<number | string, string>> = {},
): Promise<T> {
  try {
    return (await call) as T;
  } catch (error) {
    if (error instanceof DiscordAPIError) {
      if (error.status === 401)
        throw new Failure(`Discord does not accept this DISCORD_TOKEN. ${wrongTokenAdvice()}`);
      throw new Failure(advice[error.code] ?? `Discord refused to ${action}: ${error.message}`);
    }
    if (error instanceof RateLimitError) {
      const minutes = Math.max(1, Math.ceil(error.retryAfter / 60_000));
      throw new Failure(`Discord is rate-limiting this bot. Wait ${minutes} min, then run this again.`);
    }
    if (error instanceof HTTPError) {
      throw new Failure(
        `Discord failed to ${action} (HTTP ${error.status}). Run this again in a few minutes.`,
      );
    }
    throw new Unreachable(
      `Could not reach Discord to ${action}. Check your connection, HTTPS_PROXY if your network needs a proxy, and DISCORD_API_URL if you set it.`,
    );
  }
}

export async function lookUpApplication(rest: REST): Promise<APIApplication> {
  const application = await callDiscord<APIApplication>(
    "look up the application",
    rest.get(Routes.currentApplication()),
  );
  if (!application.verify_key) throw new Failure("That answer was not Discord's. Check DISCORD_API_URL.");
  return application;
}
