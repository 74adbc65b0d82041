import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import Encoding from "encoding-japanese";
import { MAX_TURN_SECONDS } from "../src/util/settings.ts";
import { Failure } from "./failure.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

export const TOKEN_HELP = "Get it at https://discord.com/developers/applications under Bot, Reset Token.";

/** cmd.exe's `echo "NAME=value" > .env` keeps the quotes round the whole line. */
const QUOTED_LINE = /^\ufeff?"(\w+=[^"\r\n]*)"[ \t]*$/gm;
/** The last line for a name wins, so the example's empty one would cancel a value pasted above it. */
const EMPTY_SETTING = /^[ \t]*\w+[ \t]*=[ \t]*(?:""|'')?[ \t]*$/gm;

function readFile(path: string): Environment {
  if (!existsSync(path)) return {};
  try {
    // Windows PowerShell and Notepad can save UTF-16, which this library tells from UTF-8 even with no BOM.
    const text = Encoding.convert(readFileSync(path), { from: "AUTO", to: "UNICODE", type: "string" });
    return parse(text.replace(QUOTED_LINE, "$1").replace(EMPTY_SETTING, ""));
  } catch {
    throw new Failure(`${path} cannot be read. It must be a text file that you may open.`);
  }
}

/** `.env` in the current folder, overridden by whatever the environment sets. */
export function readEnvironment(): Environment {
  const set = Object.entries(process.env).filter(([, value]) => value?.trim());
  return { ...readFile(".env"), ...Object.fromEntries(set) };
}

/** What to do when no token was found. */
export function tokenAdvice(): string {
  return existsSync(".env")
    ? `${TOKEN_HELP} If it is in .env already, write that file again as UTF-8: PowerShell's >> adds UTF-16, and a mix of the two cannot be read.`
    : TOKEN_HELP;
}

/** Strips the quotes, spaces and "Bot" prefix that get pasted with a token. Errors never include the token. */
export function cleanToken(pasted: string | undefined): string {
  const token = (pasted ?? "").replace(/^[\s\p{Cf}"'“”‘’<]*(?:Bot\s+)?["']?|[\s\p{Cf}"'“”‘’>;,]*$/giu, "");
  if (token === "") {
    const misnamed = existsSync(".env.txt") ? " There is a .env.txt here: rename it to .env." : "";
    throw new Failure(
      `DISCORD_TOKEN is not set. Put a line DISCORD_TOKEN=your-bot-token in .env.${misnamed} ${tokenAdvice()}`,
    );
  }
  if (/^[0-9a-f]{64}$|^\d{17,20}$/i.test(token)) {
    throw new Failure(
      `DISCORD_TOKEN holds the application's public key or id, not the bot token. ${TOKEN_HELP}`,
    );
  }
  if (!/^[\w.-]+$/.test(token)) {
    throw new Failure(
      `DISCORD_TOKEN has a space or another character that no token has. Paste it again. ${TOKEN_HELP}`,
    );
  }
  return token;
}

const PACE_SETTINGS: readonly string[] = ["ROUND_SECONDS", "TURN_SECONDS"];

const LONGEST_CONTACT = 500;

function contactSetting({ PRIVACY_CONTACT }: Environment): Record<string, string> {
  const contact = PRIVACY_CONTACT?.trim();
  if (contact && contact.length > LONGEST_CONTACT)
    throw new Failure(`PRIVACY_CONTACT can have ${LONGEST_CONTACT} characters at most.`);
  return contact ? { PRIVACY_CONTACT: contact } : {};
}

/** The settings that are passed on to the Worker. The token is not among them. */
export function workerSettings(environment: Environment): Record<string, string> {
  const set = PACE_SETTINGS.flatMap((name): [string, string][] => {
    const value = environment[name]?.trim();
    if (value && !(Number(value) > 0 && Number.isFinite(Number(value)))) {
      throw new Failure(`${name} must be a number of seconds above 0, such as 2 or 0.5.`);
    }
    return value ? [[name, value]] : [];
  });
  return { ...Object.fromEntries(set), ...contactSetting(environment) };
}

/** Warns of a setting that the Worker will not follow as it is written. */
export function warnOfCappedSettings({ TURN_SECONDS }: Environment): void {
  if (Number(TURN_SECONDS) > MAX_TURN_SECONDS)
    console.error(
      `TURN_SECONDS is capped at ${MAX_TURN_SECONDS}, so a throw gets ${MAX_TURN_SECONDS} seconds.`,
    );
}
