import { parseArgs } from "node:util";
import { Failure } from "../commands/failure.ts";
import { gameData, newMatch, seedFrom, type Table } from "../library/match.ts";
import { splitTags } from "../src/discord/interaction.ts";
import { type Die, fromHex, SEED_BYTES, seededDice, seededLuck } from "../src/engine/dice.ts";
import { dailyTranscript } from "../src/features/daily/game.ts";
import { rulesOf } from "../src/features/help.ts";
import { type Game, HOUSE_NAMES, MOST_PARTY_SEATS, MOST_SEATS } from "../src/games/game.ts";
import { findGame, GAMES } from "../src/games/list.ts";
import { mexico } from "../src/games/mexico/index.ts";
import { playOut, type Printout } from "../src/games/transcript.ts";
import { readSetup, variantNamedIn } from "../src/setup/parse.ts";
import { readPlayers, variantOf } from "../src/setup/setup.ts";
import { tokensOf } from "../src/setup/tokens.ts";
import { en } from "../src/text/en.ts";
import { cleanName, distinctNames } from "../src/text/names.ts";
import { explain, isRefusal, type Refusal, refuse } from "../src/text/refusal.ts";
import { transcriptText } from "../src/text/transcript.ts";
import { readDice, traceDice, withDiceJoined } from "./chosen-dice.ts";
import { playMany, readGames, summaryText } from "./many-games.ts";
import { npmKeptNegativeNumber } from "./npm-flags.ts";

const OPTIONS = {
  seed: { type: "string" },
  dice: { type: "string" },
  players: { type: "string" },
  moves: { type: "string" },
  rules: { type: "string" },
  games: { type: "string" },
  json: { type: "boolean" },
} as const;

type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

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

/** What the words after a game's name ask for. */
function readTable(game: Game, words: string, { players, moves, rules, dice }: Flags): Table | "help" {
  const id = words.toLowerCase();
  if (game.name === "fivedice" && (id === "card" || id === "daily")) {
    if ((dice ?? players ?? rules) !== undefined)
      throw new Failure("A daily takes no --dice, --players or --rules.");
    return {
      game,
      id,
      players: [moves === undefined ? transcriptText.house : transcriptText.player],
      stakes: {},
    };
  }
  const isParty = tokensOf(words).some(({ word }) => word === "party");
  const names =
    players === undefined
      ? HOUSE_NAMES.slice(0, isParty ? undefined : game.setup.fewestSeats)
      : namesFrom(players, isParty ? MOST_PARTY_SEATS : MOST_SEATS);
  const typed = splitTags(moves === undefined || isParty ? words : `${words} live`);
  const request = readSetup(game, typed, { seats: names.length });
  if (request === "help") return request;
  if (isRefusal(request)) throw failure(request);
  if (request.friends.length > 0)
    throw new Failure("The terminal has no tags. Name the seats with --players A,B,C.");

  const asked = variantOf(request.setup);
  const known = game.variants.filter(({ kind }) => kind === asked.kind);
  const variant = known.find((one) => one.rules.id === (rules ?? asked.rules.id));
  if (!variant)
    throw new Failure(
      `--rules takes ${known.map((one) => one.rules.id).join(" or ")} for a ${asked.kind} game.`,
    );
  return { game, variant, id: variant.rules.id, players: names, stakes: request.setup.stakes };
}

function asText(
  { variant, id, stakes, players: names }: Table,
  seed: string,
  { moves, dice }: Flags,
): Printout {
  if (!variant) return dailyTranscript({ rules: id === "card" ? "card" : "daily", seed }, moves);
  return dice === undefined
    ? playOut(variant, stakes, { names, dice: seededDice(seed), luck: seededLuck(seed), moves })
    : traceDice(variant, stakes, { names, moves }, readDice(dice));
}

function json(data: object): string {
  return `${JSON.stringify(data)}\n`;
}

function asData(table: Table, seed: string, { moves, dice }: Flags): Printout {
  const chosen = dice === undefined ? undefined : readDice(dice);
  const nextChosen = (): Die => {
    const die = chosen?.shift();
    if (die === undefined) throw new Failure("The dice ran out. Add more to --dice, or leave out --json.");
    return die;
  };
  const match = newMatch(table, seed, chosen && nextChosen);
  if (moves === undefined) match.housePlays();
  else if (!match.replay(moves)) return { refused: transcriptText.illegalMove(match.moves.length + 1) };
  return json({ ...gameData(table, seed, match), seed: chosen ? undefined : seed });
}

function printoutOf(table: Table, seed: string, flags: Flags): Printout {
  if (flags.games === undefined) return (flags.json ? asData : asText)(table, seed, flags);
  if ((flags.moves ?? flags.dice) !== undefined)
    throw new Failure("--moves and --dice are one game's, so they cannot go with --games.");
  return (flags.json ? json : summaryText)(playMany(table, seed, readGames(flags.games)));
}

export function run(args: string[]): void {
  const { values: flags, positionals } = parseArgs({
    // A leading space stops a negative amount from being read as a flag.
    args: withDiceJoined(args).map((arg) => arg.replace(/^-(?=[\d.])/, " -")),
    options: OPTIONS,
    allowPositionals: true,
  });
  const [name = "", ...rest] = positionals;
  const words = rest.join(" ");
  const game = findGame(name.toLowerCase().replace(/^\//, ""));
  if (!game)
    throw new Failure(`Name a game: ${GAMES.map((one) => one.name).join(" or ")}.\nTry: mexico 10 5`);
  if (npmKeptNegativeNumber()) {
    // No game takes a negative amount, and the words that are left would ask for another game.
    throw failure(game === mexico ? refuse("insufficientFunds") : game.setup.usage);
  }
  if (flags.dice !== undefined && flags.seed !== undefined)
    throw new Failure("--dice and --seed both choose the dice, so give only one.");
  const seed = /^\d{1,15}$/.test(flags.seed ?? "")
    ? seedFrom(Number(flags.seed))
    : (flags.seed ?? seedFrom());
  if (!fromHex(seed, SEED_BYTES))
    throw new Failure("--seed takes the 64 hex digits that Verify shows, or a whole number.");

  const table = readTable(game, words, flags);
  if (table === "help") {
    const { lines } = rulesOf(game, variantNamedIn(game, words), en);
    return console.log(lines.join("\n").replace(/[*`]|### /g, ""));
  }
  const printout = printoutOf(table, seed, flags);
  if (typeof printout !== "string") throw new Failure(printout.refused);
  process.stdout.write(printout);
  if ((flags.seed ?? flags.dice) === undefined && process.stderr.isTTY)
    console.error(`\nPlay it again with --seed ${seed}`);
}
