import { existsSync, readFileSync, statSync } from "node:fs";
import { parse } from "dotenv";
import { MAX_TURN_SECONDS } from "../src/config.ts";
import { Failure } from "./failure.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

const TOKEN_SOURCE = "Get it at https://discord.com/developers/applications under Bot, Reset Token.";
const SAVE_AS_UTF_8 =
  "write that file again as UTF-8. PowerShell's >> adds UTF-16, and a mix of the two cannot be read.";

/** cmd.exe's `echo "NAME=value" > .env` keeps the quotes round the whole line. */
const QUOTED_LINE = /^"(\w+=[^"\r\n]*)"[ \t]*$/gm;

/** Notes apps and web pages curl the quotes round a value. */
const CURLY_QUOTES = /^([ \t]*\w+[ \t]*=[ \t]*)[“„‘](.*)[”“’][ \t]*(?:#.*)?$/gm;
/** In a contact, `#help` and `page#part` are text, so only a `#` that stands alone starts a comment. */
const UNQUOTED_CONTACT =
  /^([ \t]*PRIVACY_CONTACT[ \t]*=[ \t]*)([^\s"'`#].*?)[ \t]*(?:[ \t]#(?:[ \t].*)?)?$/gm;

/** The last line for a name wins, so the example's empty one would cancel a value pasted above it. */
function isEmptySetting(line: string): boolean {
  return Object.values(parse(line)).some((value) => /^[\s\p{Cf}“”‘’]*$/u.test(value));
}

/** Python's virtual environments are often folders named `.env`. */
function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}

/** Windows PowerShell and Notepad can save UTF-16, which they begin with one of these marks. */
const UTF_16_MARKS: Readonly<Record<string, string>> = { fffe: "utf-16le", feff: "utf-16be" };

function readText(path: string): string {
  try {
    const bytes = readFileSync(path);
    return new TextDecoder(UTF_16_MARKS[bytes.toString("hex", 0, 2)]).decode(bytes);
  } catch {
    throw new Failure(`${path} cannot be read. It must be a text file that you may open.`);
  }
}

function readFile(path: string): Environment {
  if (!isFile(path)) return {};
  const text = readText(path);
  if (text.includes("\0")) throw new Failure(`${path} has UTF-16 with no byte-order mark: ${SAVE_AS_UTF_8}`);
  const lines = text
    .replace(QUOTED_LINE, "$1")
    .replace(CURLY_QUOTES, "$1`$2`")
    .replace(UNQUOTED_CONTACT, "$1`$2`")
    .split(/\r\n?|\n/);
  return parse(lines.filter((line) => !isEmptySetting(line)).join("\n"));
}

/** Strips the quotes, spaces and "Bot" prefix that get pasted with a value. */
function bare(pasted: string = ""): string {
  return pasted.replace(/^[\s\p{Cf}"'“”‘’<]*(?:Bot\s+)?["']?|[\s\p{Cf}"'“”‘’>;,]*$/giu, "");
}

/** The settings in a file to which the environment gives another value. */
function overriddenIn(file: Environment): string[] {
  return Object.keys(file).filter(
    (name) => process.env[name]?.trim() && bare(process.env[name]) !== bare(file[name]),
  );
}

/** `.env` in the current folder, overridden by whatever the environment sets. Each override is named. */
export function readEnvironment(): Environment {
  const file = readFile(".env");
  for (const name of overriddenIn(file)) console.error(`Using ${name} from the environment, not from .env.`);
  const set = Object.entries(process.env).filter(([, value]) => value?.trim());
  return { ...file, ...Object.fromEntries(set) };
}

/** What to do about a wrong token. A new one in `.env` would not help while the environment overrides it. */
export function wrongTokenAdvice(): string {
  return overriddenIn(readFile(".env")).includes("DISCORD_TOKEN")
    ? "It comes from the environment, which overrides the one in .env. Run `unset DISCORD_TOKEN` (in PowerShell, `$env:DISCORD_TOKEN = $null`), then run this again."
    : TOKEN_SOURCE;
}

/** What to do when no token was found. */
export function missingTokenAdvice(): string {
  if (isFile(".env")) return `${TOKEN_SOURCE} If it is in .env already, ${SAVE_AS_UTF_8}`;
  if (existsSync(".env"))
    return `Here .env is a folder, so set it in the environment instead. ${TOKEN_SOURCE}`;
  return existsSync(".env.txt")
    ? `There is a .env.txt here: rename it to .env. ${TOKEN_SOURCE}`
    : TOKEN_SOURCE;
}

/** Errors never include the token. */
export function cleanToken(pasted: string | undefined): string {
  const token = bare(pasted);
  if (token === "") {
    throw new Failure(
      `DISCORD_TOKEN is not set. Put a line DISCORD_TOKEN=your-bot-token in .env. ${missingTokenAdvice()}`,
    );
  }
  if (/^[0-9a-f]{64}$|^\d{17,20}$/i.test(token)) {
    throw new Failure(
      `DISCORD_TOKEN holds the application's public key or id, not the bot token. ${wrongTokenAdvice()}`,
    );
  }
  if (!/^[\w.-]+$/.test(token)) {
    throw new Failure(
      `DISCORD_TOKEN has a space or another character that no token has. Paste it again. ${wrongTokenAdvice()}`,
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
  if (contact?.includes("\ufffd"))
    throw new Failure("PRIVACY_CONTACT has a letter that cannot be read. Save .env as UTF-8.");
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
