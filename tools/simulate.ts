import { randomBytes } from "node:crypto";
import { parseArgs } from "node:util";
import { Failure } from "../commands/failure.ts";
import { fromHex, SEED_BYTES, seededDice } from "../src/engine/dice.ts";
import { MOST_SEATS } from "../src/games/game.ts";
import { findGame, GAMES } from "../src/games/list.ts";
import { cleanName, distinctNames, HOUSE_NAMES } from "../src/games/names.ts";
import { isRefusal, type Refusal } from "../src/games/refusal.ts";
import { readPlayers } from "../src/games/replay.ts";
import { readSetup } from "../src/games/setup.ts";

function failure({ refused, example }: Refusal): Failure {
  return new Failure(example ? `${refused}\nTry: ${example.slice(1)}` : refused);
}

function namesFrom(players: string): string[] {
  const names = readPlayers(players).map(cleanName);
  if (names.length < 2 || names.length > MOST_SEATS || names.includes("")) {
    throw new Failure(`--players takes 2 to ${MOST_SEATS} names with commas between them, such as Ana,Ben.`);
  }
  return distinctNames(names);
}

export function run(args: string[]): void {
  const { values, positionals } = parseArgs({
    // A leading space stops a negative amount from being read as a flag.
    args: args.map((arg) => arg.replace(/^-(?=[\d.])/, " -")),
    options: { seed: { type: "string" }, players: { type: "string" }, moves: { type: "string" } },
    allowPositionals: true,
  });
  const { moves } = values;
  const [name = "", ...words] = positionals;
  const game = findGame(name.toLowerCase().replace(/^\//, ""));
  if (!game)
    throw new Failure(`Name a game: ${GAMES.map((one) => one.name).join(" or ")}.\nTry: mexico 10 5`);
  const seed = values.seed ?? randomBytes(SEED_BYTES).toString("hex");
  if (!fromHex(seed, SEED_BYTES)) throw new Failure("--seed takes the 64 hex digits that Verify shows.");

  const names =
    values.players === undefined ? HOUSE_NAMES.slice(0, game.fewestSeats) : namesFrom(values.players);
  const order = readSetup(game, [...words, moves === undefined ? "" : "live"].join(" "), {
    seats: names.length,
  });
  if (order === "help") return console.log(game.help.lines.join("\n").replace(/[*`]|### /g, ""));
  if (isRefusal(order)) throw failure(order);
  if (order.friends.length > 0)
    throw new Failure("The terminal has no tags. Name the seats with --players A,B,C.");

  const { stakes, mode } = order.setup;
  const text = game.play(stakes, { mode, names, dice: seededDice(seed), moves });
  if (typeof text !== "string") throw failure(text);
  process.stdout.write(text);
  if (values.seed === undefined && process.stderr.isTTY) console.error(`\nPlay it again with --seed ${seed}`);
}
