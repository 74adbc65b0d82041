import type { REST } from "@discordjs/rest";
import { lookUpApplication } from "../../commands/discord-client.ts";
import { Failure } from "../../commands/failure.ts";
import { checkEmoji, checkInstall, checkPrivacyLink } from "./application-checks.ts";
import { checkCommands } from "./command-check.ts";
import { failed, type Finding, passed, skipped } from "./finding.ts";
import { checkWorker } from "./worker-checks.ts";

/** By the name of the check, in the order they are shown. */
export type Findings = Readonly<Record<string, Finding>>;

export const PRIVACY_LINK = "Privacy link";

function asFinding(error: unknown): Finding {
  if (error instanceof Failure) return failed(error.message);
  throw error;
}

/** Only reads. Every other check needs the application, so a token that fails is the only finding. */
export async function runChecks(connect: () => REST): Promise<Findings> {
  try {
    const rest = connect();
    const application = await lookUpApplication(rest);
    const { id, name, interactions_endpoint_url: address, verify_key: key } = application;
    const { findings, status } = await checkWorker(address, key);
    return {
      Token: passed(`${name} (${id})`),
      ...findings,
      // Registering this copy's commands for other code would break a bot that works.
      Commands:
        findings.Version.verdict === "FAIL"
          ? skipped("Needs the Worker and this copy to be the same code.")
          : await checkCommands(rest, application).catch(asFinding),
      Emoji: await checkEmoji(rest, id, status).catch(asFinding),
      Install: checkInstall(application),
      [PRIVACY_LINK]: checkPrivacyLink(application),
    };
  } catch (error) {
    return { Token: asFinding(error) };
  }
}

export function failedChecks(findings: Findings): string[] {
  return Object.entries(findings).flatMap(([check, { verdict }]) => (verdict === "FAIL" ? [check] : []));
}

export function linesOf(findings: Findings): string[] {
  return Object.entries(findings).map(
    ([check, { verdict, detail }]) => `${verdict.padEnd(4)}  ${check}: ${detail}`,
  );
}
