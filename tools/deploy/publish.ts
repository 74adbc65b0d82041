import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { type Environment, workerSettings } from "../../commands/environment.ts";
import { Failure } from "../../commands/failure.ts";
import { codeDigest } from "../code-digest.ts";
import { copyConfig } from "../config.ts";
import type { DeployContext } from "./context.ts";
import type { Target } from "./target.ts";
import { wranglerEnvironment } from "./wrangler.ts";

/** Neither is confidential. They go as secrets because a later `wrangler deploy` keeps only those. */
export interface Secrets {
  readonly DISCORD_PUBLIC_KEY: string;
  readonly DICE_EMOJI: string;
}

const deployed = z.object({ type: z.literal("deploy"), targets: z.array(z.string()) });

/**
 * Settings go as variables, so that one taken out of `.env` returns to its default. So does the digest, which
 * must not outlast its code.
 */
function variables(environment: Environment): Record<string, string> {
  const api = environment.DISCORD_API_URL?.trim();
  return {
    ...workerSettings(environment),
    ...(api ? { DISCORD_API_URL: api } : {}),
    CODE_DIGEST: codeDigest(),
  };
}

function deployArguments(
  { folder, environment }: DeployContext,
  name: string | undefined,
  secrets: Secrets,
): string[] {
  const secretsFile = join(folder, "secrets.json");
  writeFileSync(secretsFile, JSON.stringify(secrets));
  return [
    "deploy",
    `--config=${copyConfig(folder)}`,
    `--secrets-file=${secretsFile}`,
    ...(name ? [`--name=${name}`] : []),
    ...Object.entries(variables(environment)).map(([key, value]) => `--var=${key}:${value}`),
  ];
}

/** wrangler's report holds one JSON record a line. */
function addressesIn(report: string): string[] {
  return (report.match(/.+/g) ?? []).flatMap(
    (line) => deployed.safeParse(JSON.parse(line)).data?.targets ?? [],
  );
}

export async function publish(
  context: DeployContext,
  token: string,
  target: Target,
  secrets: Secrets,
): Promise<void> {
  const report = join(context.folder, "report.ndjson");
  writeFileSync(report, "");
  const env = {
    ...wranglerEnvironment(context.environment, token),
    CLOUDFLARE_ACCOUNT_ID: target.account.id,
    WRANGLER_OUTPUT_FILE_PATH: report,
  };
  const { ok } = await context.wrangler({
    args: deployArguments(context, target.name, secrets),
    cwd: context.folder,
    env,
    shown: true,
  });
  if (!ok) {
    throw new Failure(
      "wrangler could not deploy the Worker; its reason is above. A new Cloudflare account needs a verified " +
        "email address. Then run this again.",
    );
  }
  if (addressesIn(readFileSync(report, "utf8")).includes(target.workersDev)) return;
  throw new Failure(
    `wrangler did not deploy to ${target.workersDev}, so Discord was left as it is. Keep workers_dev = true in wrangler.toml, answer yes to its questions, and run this again.`,
  );
}

/** Builds the Worker as `publish` would, and uploads nothing. */
export async function build(
  context: DeployContext,
  token: string | undefined,
  secrets: Secrets,
): Promise<void> {
  const env = {
    ...wranglerEnvironment(context.environment, token),
    // Without these, wrangler would leave a log and its preferences in the home folder.
    WRANGLER_LOG_PATH: context.folder,
    XDG_CONFIG_HOME: context.folder,
    WRANGLER_SEND_METRICS: "false",
  };
  const args = [...deployArguments(context, context.name, secrets), "--dry-run"];
  const { ok } = await context.wrangler({ args, cwd: context.folder, env, shown: true });
  if (!ok) throw new Failure("wrangler could not build the Worker; its reason is above.");
}
