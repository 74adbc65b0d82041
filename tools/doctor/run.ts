import { parseArgs } from "node:util";
import { connect } from "../../commands/discord-client.ts";
import { cleanToken, readEnvironment } from "../../commands/environment.ts";
import { Failure } from "../../commands/failure.ts";
import { useProxy } from "../../commands/proxy.ts";
import { failedChecks, linesOf, runChecks } from "./checks.ts";

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  const environment = readEnvironment();
  useProxy(environment);
  const findings = await runChecks(() => connect(cleanToken(environment.DISCORD_TOKEN), environment));
  console.log(linesOf(findings).join("\n"));
  const failures = failedChecks(findings);
  if (failures.length > 0) throw new Failure(`\nTo mend: ${failures.join(", ")}.`);
  console.log("\nAll is well.");
}
