import { createInterface } from "node:readline/promises";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import {
  cleanToken,
  missingTokenAdvice,
  readEnvironment,
  warnOfCappedSettings,
  workerSettings,
} from "../../commands/environment.ts";
import { Failure } from "../../commands/failure.ts";
import { useProxy } from "../../commands/proxy.ts";
import { exitOnSignals, tempFolder } from "../temp-folder.ts";
import type { DeployContext } from "./context.ts";
import { deploy } from "./deploy.ts";
import { dryRun } from "./dry-run.ts";
import { runWrangler } from "./wrangler.ts";
import password from "@inquirer/password";

async function askForToken(): Promise<string> {
  console.error(`DISCORD_TOKEN is not set. ${missingTokenAdvice()}`);
  try {
    // On stderr, so that the question shows even when the steps are sent to a file.
    return await password({ message: "Paste the bot token:" }, { output: process.stderr });
  } catch {
    throw new Failure("Stopped. Nothing was changed.");
  }
}

async function ask(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl+C and Ctrl+D close it with no answer.
  const closed = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
  const answer = await Promise.race([terminal.question(question).catch(() => ""), closed]);
  terminal.close();
  return answer;
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      "dry-run": { type: "boolean" },
      name: { type: "string" },
      move: { type: "boolean" },
      overwrite: { type: "boolean" },
    },
  });
  if (values.name !== undefined && !/^[a-z0-9]([a-z0-9-]{0,52}[a-z0-9])?$/.test(values.name)) {
    throw new Failure("--name takes up to 54 lower-case letters, digits and dashes, such as dicecup-test.");
  }
  const environment = readEnvironment();
  useProxy(environment);
  // A mistyped setting must stop the run before it changes anything.
  workerSettings(environment);
  warnOfCappedSettings(environment);
  exitOnSignals(1);
  const context: DeployContext = {
    environment,
    name: values.name,
    move: values.move,
    overwrite: values.overwrite,
    folder: tempFolder(),
    interactive: process.stdin.isTTY && process.stdout.isTTY,
    ask,
    wrangler: runWrangler,
    say: console.log,
    pause: setTimeout,
  };
  const given = environment.DISCORD_TOKEN?.trim();
  if (values["dry-run"]) {
    return dryRun(context, given ? cleanToken(given) : undefined);
  }
  return deploy(context, cleanToken(!given && process.stdin.isTTY ? await askForToken() : given));
}
