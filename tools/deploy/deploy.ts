import { connect, lookUpApplication } from "../../commands/client.ts";
import { COMMAND_LIST, registerCommands } from "../../commands/register.ts";
import { inviteLinks, setEndpoint, setInstallSettings } from "./application.ts";
import { uploadFaces } from "./emoji.ts";
import type { Job } from "./job.ts";
import { checkLogin } from "./login.ts";
import { publish } from "./publish.ts";
import { begin, note } from "./steps.ts";
import { waitForWorker } from "./waiting.ts";

/**
 * Every step can be repeated, so a failed run needs no record of how far it got. The first two change nothing,
 * and the commands come last so that nobody sees one before it works.
 */
export async function deploy(job: Job, token: string): Promise<void> {
  const rest = connect(token, job.environment);

  begin(job, "application");
  const application = await lookUpApplication(rest);
  note(job, `${application.name} (${application.id})`);

  begin(job, "login");
  note(job, await checkLogin(job, token));

  begin(job, "emoji");
  const faces = await uploadFaces(rest, application.id);
  note(job, faces.added > 0 ? `Uploaded ${faces.added}.` : "All six are there already.");

  begin(job, "worker");
  const address = await publish(job, token, {
    DISCORD_PUBLIC_KEY: application.verify_key,
    DICE_EMOJI: faces.setting,
  });
  note(job, address);

  begin(job, "answer");
  await waitForWorker(job, address);
  note(job, "It answers.");

  begin(job, "endpoint");
  await setEndpoint(job, rest, address);
  const before = application.interactions_endpoint_url;
  note(
    job,
    before && before !== address ? `Discord accepted it, in place of ${before}` : "Discord accepted it.",
  );

  begin(job, "install");
  await setInstallSettings(rest, application);
  note(job, "Servers and people can install it.");

  begin(job, "commands");
  await registerCommands(rest, application.id);
  note(job, COMMAND_LIST);

  job.say(`\n${application.name} is ready. ${inviteLinks(application.id)}\nThen type /mexico 10 5.`);
}
