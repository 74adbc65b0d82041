import type { APIApplication } from "discord.js";
import { connect, lookUpApplication, Unreachable } from "../../commands/client.ts";
import { COMMAND_LIST } from "../../commands/register.ts";
import { drawFaces } from "../faces.ts";
import type { Job } from "./job.ts";
import { build } from "./publish.ts";
import { begin, note } from "./steps.ts";

/** A token that Discord rejects still stops the run: finding that out is what a dry run is for. */
async function tryLookUp(job: Job, token: string | undefined): Promise<APIApplication | string> {
  if (token === undefined) return "Skipped: DISCORD_TOKEN is not set.";
  try {
    return await lookUpApplication(connect(token, job.environment));
  } catch (error) {
    if (error instanceof Unreachable) return `Skipped. ${error.message}`;
    throw error;
  }
}

/** `--dry-run`: reads the application if it can, builds the Worker, and tells the rest. */
export async function rehearse(job: Job, token: string | undefined): Promise<void> {
  begin(job, "application");
  const found = await tryLookUp(job, token);
  note(job, typeof found === "string" ? found : `${found.name} (${found.id})`);
  const endpoint = typeof found === "string" ? undefined : found.interactions_endpoint_url;

  // Even `wrangler whoami` can write: it renews a stored login.
  begin(job, "login");
  note(job, "Skipped: a dry run does not contact Cloudflare.");

  begin(job, "emoji");
  const names = drawFaces().map(({ name }) => name);
  note(job, `Would upload whichever are missing of ${names.join(", ")}.`);

  begin(job, "worker");
  await build(job, token, { DISCORD_PUBLIC_KEY: "unset", DICE_EMOJI: "unset" });
  note(job, "It builds. Would upload it.");

  begin(job, "answer");
  note(job, "Would wait for its workers.dev address.");

  begin(job, "endpoint");
  note(job, `Would point Discord at that address.${endpoint ? ` It now points at ${endpoint}` : ""}`);

  begin(job, "install");
  note(job, "Would let servers and people install it.");

  begin(job, "commands");
  note(job, `Would replace all its commands with ${COMMAND_LIST}.`);

  job.say("\nThis was a dry run: nothing was changed.");
}
