import { randomBytes } from "node:crypto";
import { parseArgs } from "node:util";
import { Failure } from "../commands/failure.ts";
import { splitTags } from "../src/discord/interaction.ts";
import { fromHex, SEED_BYTES, seededDice, seededLuck } from "../src/engine/dice.ts";
import { dailyTranscript } from "../src/features/daily/game.ts";
import { rulesOf } from "../src/features/help.ts";
import { MOST_PARTY_SEATS, MOST_SEATS } from "../src/games/game.ts";
import { findGame, GAMES } from "../src/games/list.ts";
import { mexico } from "../src/games/mexico/index.ts";
import { playOut, type Printout } from "../src/games/transcript.ts";
import { readSetup, variantNamedIn } from "../src/setup/parse.ts";
import { readPlayers, variantOf } from "../src/setup/setup.ts";
import { tokensOf } from "../src/setup/tokens.ts";
import { HOUSE_NAMES } from "../src/table/flow/game.ts";
import { en } from "../src/text/en.ts";
import { cleanName, distinctNames } from "../src/text/names.ts";
import { explain, isRefusal, type Refusal, refuse } from "../src/text/refusal.ts";
import { readDice, traceDice, withDiceJoined } from "./chosen-dice.ts";
import { npmKeptNegativeNumber } from "./npm-flags.ts";

function failure(refusal: Refusal): Failure {
  const cause = explain(refusal, en);
  return new Failure(refusal.example ? `${cause}\nTry: ${refusal.example.slice(1)}` : cause);
}

function namesFrom(players: string, mostSeats: number): string[] {
  const names = readPlayers(players).map(cleanName);
  if (names.length < 2 || names.length > mostSeats || names.includes("")) {
    throw new Failure(`--players takes 2 to ${mostSeats} names with commas between them, such as Ana,Ben.`);
  }
  return distinctNames(names);
}

/** `newSeed` is one that was made up for this game. */
function print(printout: Printout, newSeed: string | undefined): void {
  if (typeof printout !== "string") throw new Failure(printout.refused);
  process.stdout.write(printout);
  if (newSeed && process.stderr.isTTY) console.error(`\nPlay it again with --seed ${newSeed}`);
}

export function run(args: string[]): void {
  const { values, positionals } = parseArgs({
    // A leading space stops a negative amount from being read as a flag.
    args: withDiceJoined(args).map((arg) => arg.replace(/^-(?=[\d.])/, " -")),
    options: {
      seed: { type: "string" },
      dice: { type: "string" },
      players: { type: "string" },
      moves: { type: "string" },
      rules: { type: "string" },
    },
    allowPositionals: true,
  });
  const { moves } = values;
  const [name = "", ...words] = positionals;
  const game = findGame(name.toLowerCase().replace(/^\//, ""));
  if (!game)
    throw new Failure(`Name a game: ${GAMES.map((one) => one.name).join(" or ")}.\nTry: mexico 10 5`);
  if (npmKeptNegativeNumber()) {
    // No game takes a negative amount, and the words that are left would ask for another game.
    throw failure(game === mexico ? refuse("insufficientFunds") : game.setup.usage);
  }
  if (values.dice !== undefined && values.seed !== undefined)
    throw new Failure("--dice and --seed both choose the dice, so give only one.");
  const chosen = values.dice === undefined ? undefined : readDice(values.dice);
  const seed = values.seed ?? randomBytes(SEED_BYTES).toString("hex");
  if (!fromHex(seed, SEED_BYTES)) throw new Failure("--seed takes the 64 hex digits that Verify shows.");

  const rules = words.join(" ").toLowerCase();
  if (game.name === "fivedice" && (rules === "card" || rules === "daily")) {
    if (chosen || values.players !== undefined || values.rules !== undefined)
      throw new Failure("A daily takes only --seed and --moves.");
    return print(dailyTranscript({ rules, seed }, moves), values.seed === undefined ? seed : undefined);
  }
  const isParty = tokensOf(words.join(" ")).some(({ word }) => word === "party");
  const names =
    values.players === undefined
      ? HOUSE_NAMES.slice(0, isParty ? undefined : game.setup.fewestSeats)
      : namesFrom(values.players, isParty ? MOST_PARTY_SEATS : MOST_SEATS);
  const typed = splitTags([...words, moves === undefined || isParty ? "" : "live"].join(" "));
  const request = readSetup(game, typed, { seats: names.length });
  if (request === "help")
    return console.log(
      rulesOf(game, variantNamedIn(game, typed.text), en)
        .lines.join("\n")
        .replace(/[*`]|### /g, ""),
    );
  if (isRefusal(request)) throw failure(request);
  if (request.friends.length > 0)
    throw new Failure("The terminal has no tags. Name the seats with --players A,B,C.");

  const asked = variantOf(request.setup);
  const known = game.variants.filter(({ kind }) => kind === asked.kind);
  const variant = known.find(({ rules }) => rules.id === (values.rules ?? asked.rules.id));
  if (!variant)
    throw new Failure(
      `--rules takes ${known.map(({ rules }) => rules.id).join(" or ")} for a ${asked.kind} game.`,
    );
  const printout = chosen
    ? traceDice(variant, request.setup.stakes, { names, moves }, chosen)
    : playOut(variant, request.setup.stakes, {
        names,
        dice: seededDice(seed),
        luck: seededLuck(seed),
        moves,
      });
  print(printout, !chosen && values.seed === undefined ? seed : undefined);
}
