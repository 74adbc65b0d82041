import type { REST } from "@discordjs/rest";
import type { APIApplication } from "discord.js";
import { connect, lookUpApplication } from "../../commands/discord-client.ts";
import { Failure } from "../../commands/failure.ts";
import { COMMAND_LIST, registerCommands } from "../../commands/register.ts";
import { PRIVACY_PATH } from "../../src/status.ts";
import { failedChecks, type Findings, linesOf, PRIVACY_LINK, runChecks } from "../doctor/checks.ts";
import { inviteLinks, setEndpoint, setInstallSettings } from "./application-settings.ts";
import { readAccount } from "./cloudflare-accounts.ts";
import { checkLogin, loginHeaders } from "./cloudflare-login.ts";
import type { DeployContext } from "./context.ts";
import { uploadFaces } from "./emoji.ts";
import { printDetail, printStep } from "./progress.ts";
import { publish } from "./publish.ts";
import { chooseTarget, type Target } from "./target.ts";
import { waitForWorker } from "./wait-for-worker.ts";

const CHECK_TRIES = 4;
const CHECK_PAUSE_MS = 5000;

/** Only the operator can give Discord a privacy link, and the bot plays without one. */
function faultsIn(findings: Findings): string[] {
  return failedChecks(findings).filter((check) => check !== PRIVACY_LINK);
}

/** Tries again after a fault, because the Worker's previous version may answer for some seconds more. */
async function checkWithRetries(context: DeployContext, rest: REST): Promise<Findings> {
  for (let tries = 1; ; tries++) {
    const findings = await runChecks(() => rest);
    if (tries === CHECK_TRIES || faultsIn(findings).length === 0) return findings;
    await context.pause(CHECK_PAUSE_MS);
  }
}

async function findTarget(
  context: DeployContext,
  application: APIApplication,
  token: string,
): Promise<Target> {
  const accounts = await checkLogin(context, token);
  const headers = await loginHeaders(context, token);
  const contents = await Promise.all(accounts.map((account) => readAccount(context, headers, account)));
  return chooseTarget(context, application, contents);
}

/**
 * Every step can be repeated, so a failed run needs no record of how far it got. The first two change nothing,
 * and the commands are the last change, so that nobody sees one before it works.
 */
export async function deploy(context: DeployContext, token: string): Promise<void> {
  const rest = connect(token, context.environment);

  printStep(context, "application");
  const application = await lookUpApplication(rest);
  printDetail(context, `${application.name} (${application.id})`);

  printStep(context, "login");
  const target = await findTarget(context, application, token);
  printDetail(
    context,
    `Will ${target.exists ? "upgrade" : "create"} ${target.name} in ${target.account.name}.`,
  );

  printStep(context, "emoji");
  const faces = await uploadFaces(rest, application.id);
  printDetail(context, faces.added > 0 ? `Uploaded ${faces.added}.` : "All six are there already.");

  printStep(context, "worker");
  const { address } = target;
  await publish(context, token, target, {
    DISCORD_PUBLIC_KEY: application.verify_key,
    DICE_EMOJI: faces.setting,
  });
  printDetail(context, address);

  printStep(context, "answer");
  await waitForWorker(context, address);
  printDetail(context, "It answers.");

  printStep(context, "endpoint");
  await setEndpoint(context, rest, address);
  const before = application.interactions_endpoint_url;
  printDetail(
    context,
    before && before !== address ? `Discord accepted it, in place of ${before}` : "Discord accepted it.",
  );

  printStep(context, "install");
  printDetail(context, await setInstallSettings(rest, application));

  printStep(context, "commands");
  await registerCommands(rest, application);
  printDetail(context, COMMAND_LIST);

  printStep(context, "checks");
  const findings = await checkWithRetries(context, rest);
  for (const line of linesOf(findings)) printDetail(context, line);
  const faults = faultsIn(findings);
  if (faults.length > 0)
    throw new Failure(`The bot is deployed, but these checks failed: ${faults.join(", ")}.`);
  if (failedChecks(findings).length > 0)
    printDetail(context, "The bot plays without a privacy link, but add one soon.");
  printDetail(context, `Its privacy policy is at ${new URL(PRIVACY_PATH, address).href}`);
  if (!context.environment.PRIVACY_CONTACT?.trim())
    printDetail(context, "That page names no contact. Set PRIVACY_CONTACT in .env, and deploy again.");

  context.say(`\n${application.name} is ready. ${inviteLinks(application)}\nThen type /mexico 10 5.`);
}
