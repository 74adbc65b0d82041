import { Failure } from "../commands/failure.ts";
import { GAMES } from "../src/games/list.ts";
import { en, listed } from "../src/text/en.ts";
import { codeDigest } from "./code-digest.ts";
import { flagsKeptByNpm } from "./npm-flags.ts";
import manifest from "../package.json" with { type: "json" };

const GAME_USAGES: readonly string[] = GAMES.map(({ name, setup }) =>
  [name, ...setup.labels.map((label) => `[${label.toUpperCase()}]`)].join(" "),
);

interface Subcommand {
  readonly usage: string;
  /** Loaded only when asked for: wrangler and discord.js each take a second. */
  load(): Promise<{ run(args: string[]): Promise<void> | void }>;
}

const SUBCOMMANDS: ReadonlyMap<string, Subcommand> = new Map([
  [
    "play",
    {
      usage: `dicecup play [--port N]
    Play in your browser: the real bot behind a local stand-in for Discord. Needs no account.`,
      load: () => import("./playground/play.ts"),
    },
  ],
  [
    "simulate",
    {
      usage: `dicecup simulate ${GAME_USAGES.join(" | ")}
    Print a whole game between house players. With the word party, a knockout.
    fivedice card prints the house's daily, or with --moves a person's.
    --json           print the game as data
    --games N        play that many, and print the wins by seat and the games' lengths
    --seed HEX       replay the game with this seed, as given by Verify, or any whole number
    --dice 5,2,3,5   trace these dice, in the order thrown
    --players A,B,C  name the seats
    --moves TEXT     a live game's choices, as given by Verify; the word live alone lets the house choose
    --rules ID       the rule set, where Verify names one`,
      load: () => import("./simulate.ts"),
    },
  ],
  [
    "deploy",
    {
      usage: `dicecup deploy [--dry-run] [--name NAME] [--move] [--overwrite]
    Put the bot on your Cloudflare account, connect it to Discord and print its invite link. Run again, it upgrades the Worker that Discord points at.
    Reads DISCORD_TOKEN from .env or the environment, or asks for it.
    --dry-run    build the Worker and show the steps, changing nothing; needs no account
    --name NAME  name the Worker, to keep a second bot in the same account
    --move       agree to move Discord to another Worker, leaving games, records and settings behind
    --overwrite  agree to overwrite a Worker that serves another application, or is not Dice Cup`,
      load: () => import("./deploy/run.ts"),
    },
  ],
  [
    "doctor",
    {
      usage: `dicecup doctor
    Check the deployed bot and say how to mend what is wrong. Changes nothing.
    Reads DISCORD_TOKEN from .env or the environment.`,
      load: () => import("./doctor/run.ts"),
    },
  ],
  [
    "register",
    {
      usage: `dicecup register [--guild ID] [--remove]
    Register the slash commands, everywhere or in one server. Reads DISCORD_TOKEN from .env or the environment.
    --remove  take away that server's own set, which shows twice beside the global one`,
      load: () => import("../commands/register.ts"),
    },
  ],
]);

const HELP = `Dice Cup: ${listed(GAMES.map(({ view }) => view.text(en).title))} for Discord.

${Array.from(SUBCOMMANDS.values(), ({ usage }) => usage).join("\n\n")}

dicecup --version
    Print the version, and the digest of the code that doctor compares with the Worker's.`;

function isMisuse(error: unknown): error is Error {
  return error instanceof Error && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
}

function stopWriting(error: NodeJS.ErrnoException): never {
  // A reader such as `head` may close the pipe early, which is no failure.
  if (error.code === "EPIPE") process.exit();
  console.error(`Could not write the output: ${error.message}`);
  process.exit(1);
}

export async function main([name = "--help", ...args]: string[]): Promise<void> {
  process.stdout.on("error", stopWriting);
  const subcommand = SUBCOMMANDS.get(name);
  try {
    if (["--help", "-h", "help"].includes(name)) console.log(HELP);
    else if (["--version", "-v", "version"].includes(name))
      console.log(`${manifest.version} (code ${codeDigest()})`);
    else if (!subcommand) throw new Failure(`There is no command "${name}".\n\n${HELP}`);
    else if (args.includes("--help") || args.includes("-h")) console.log(subcommand.usage);
    else await (await subcommand.load()).run([...flagsKeptByNpm(name, subcommand.usage), ...args]);
  } catch (error) {
    if (error instanceof Failure) console.error(error.message);
    else if (isMisuse(error)) console.error(`${error.message.split(". ")[0]}.\n\n${subcommand?.usage}`);
    else throw error;
    process.exitCode = 1;
  }
}
