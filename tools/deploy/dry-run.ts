import type { APIApplication } from "discord.js";
import { connect, lookUpApplication, Unreachable } from "../../commands/discord-client.ts";
import { COMMAND_LIST } from "../../commands/register.ts";
import { FACE_IMAGES } from "../dice-images.ts";
import type { DeployContext } from "./context.ts";
import { build } from "./publish.ts";
import { printStep, printDetail } from "./progress.ts";

/** A token that Discord rejects still stops the run: finding that out is what a dry run is for. */
async function tryLookUp(
  context: DeployContext,
  token: string | undefined,
): Promise<APIApplication | string> {
  if (token === undefined) return "Skipped: DISCORD_TOKEN is not set.";
  try {
    return await lookUpApplication(connect(token, context.environment));
  } catch (error) {
    if (error instanceof Unreachable) return `Skipped. ${error.message}`;
    throw error;
  }
}

/**
 * `--dry-run`: reads the application if it can, builds the Worker, and prints what the other steps would
 * do.
 */
export async function dryRun(context: DeployContext, token: string | undefined): Promise<void> {
  printStep(context, "application");
  const found = await tryLookUp(context, token);
  printDetail(context, typeof found === "string" ? found : `${found.name} (${found.id})`);
  const endpoint = typeof found === "string" ? undefined : found.interactions_endpoint_url;

  // Even `wrangler whoami` can write: it renews a stored login.
  printStep(context, "login");
  printDetail(context, "Skipped: a dry run does not contact Cloudflare.");

  printStep(context, "emoji");
  const names = FACE_IMAGES.map(({ name }) => name);
  printDetail(context, `Would upload whichever are missing of ${names.join(", ")}.`);

  printStep(context, "worker");
  await build(context, token, { DISCORD_PUBLIC_KEY: "unset", DICE_EMOJI: "unset" });
  printDetail(context, "It builds. Would upload it.");

  printStep(context, "answer");
  printDetail(context, "Would wait for its address.");

  printStep(context, "endpoint");
  printDetail(
    context,
    endpoint
      ? `Would keep Discord on the Worker at ${endpoint}, or ask before moving it.`
      : "Would point Discord at that address.",
  );

  printStep(context, "install");
  printDetail(context, "Would let servers and people install it, unless it is private.");

  printStep(context, "commands");
  printDetail(context, `Would replace all its commands with ${COMMAND_LIST}.`);

  printStep(context, "checks");
  printDetail(context, "Would run the checks of `dicecup doctor`.");

  context.say("\nThis was a dry run: nothing was changed.");
}
