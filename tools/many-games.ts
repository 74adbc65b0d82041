import { Failure } from "../commands/failure.ts";
import { newMatch, type Table } from "../library/match.ts";
import { bar } from "../src/cards.ts";
import { commitment } from "../src/engine/dice.ts";
import { readAmount } from "../src/setup/amounts.ts";
import { counted, grouped, oneDecimal } from "../src/text/en.ts";
import { at, range, sum } from "../src/util.ts";

// `simulate --games N`.

const MOST_GAMES = 1_000_000_000;
const MOST_BARS = 15;
const BAR_WIDTH = 30;
const REDRAW_EVERY_MS = 100;

export interface Summary {
  readonly games: number;
  /** The first game's. Each later one's is the SHA-256 of the one before. */
  readonly seed: string;
  readonly players: readonly string[];
  /** By seat. A shared win is split. */
  readonly wins: readonly number[];
  /** How many games took each number of rounds. */
  readonly lengths: Readonly<Record<number, number>>;
}

export function readGames(typed: string): number {
  const hundredths = readAmount(typed.replace(/[\s_]/g, ""));
  // `100.000` could be a hundred or a hundred thousand, and is too fine.
  const games = typeof hundredths === "number" ? hundredths / 100 : 0;
  if (!Number.isInteger(games) || games < 1 || games > MOST_GAMES)
    throw new Failure(`--games takes a whole number from 1 to ${grouped(MOST_GAMES)}, such as 100000.`);
  return games;
}

export function playMany(table: Table, firstSeed: string, games: number): Summary {
  const wins = table.players.map(() => 0);
  const lengths: Record<number, number> = {};
  let [seed, drawnAt] = [firstSeed, Date.now()];
  for (let played = 1; played <= games; played++) {
    const match = newMatch(table, seed);
    match.housePlays();
    const { rounds, state } = match;
    for (const seat of state.winners) wins[seat] = at(wins, seat) + 1 / state.winners.length;
    lengths[rounds.length] = (lengths[rounds.length] ?? 0) + 1;
    seed = commitment(seed);
    if (process.stderr.isTTY && Date.now() > drawnAt + REDRAW_EVERY_MS) {
      drawnAt = Date.now();
      process.stderr.write(`\r${bar(played / games, BAR_WIDTH)} ${grouped(played)} of ${grouped(games)}`);
    }
  }
  // This erases the bar.
  if (process.stderr.isTTY) process.stderr.write("\r\u001b[K");
  return { games, seed: firstSeed, players: table.players, wins, lengths };
}

/** A line a row, with its share of the games, and a bar that is full for the largest. */
function chart(rows: readonly (readonly [label: string, count: number])[], games: number): string[] {
  const width = Math.max(...rows.map(([label]) => label.length));
  const largest = Math.max(...rows.map(([, count]) => count));
  return rows.map(([label, count]) =>
    [
      label.padEnd(width),
      grouped(count).padStart(grouped(games).length + 2),
      `${oneDecimal((100 * count) / games)}%`.padStart(6),
      bar(count / largest, BAR_WIDTH),
    ].join("  "),
  );
}

export function summaryText({ games, players, wins, lengths }: Summary): string {
  const seen = Object.keys(lengths).map(Number);
  const [shortest, longest] = [at(seen, 0), at(seen, -1)];
  const gamesOf = (rounds: readonly number[]): number => sum(rounds.map((length) => lengths[length] ?? 0));
  const median = seen.find((_, index) => gamesOf(seen.slice(0, index + 1)) >= games / 2);
  const mean = sum(seen.map((length) => length * gamesOf([length]))) / games;
  const step = Math.ceil((longest - shortest + 1) / MOST_BARS);
  const spread = range(Math.ceil((longest - shortest + 1) / step)).map((index) => {
    const rounds = range(step).map((more) => shortest + index * step + more);
    return [step === 1 ? `${at(rounds, 0)}` : `${at(rounds, 0)}-${at(rounds, -1)}`, gamesOf(rounds)] as const;
  });
  return [
    `Wins in ${counted(games, "game")}`,
    ...chart(
      players.map((name, seat) => [name, at(wins, seat)]),
      games,
    ),
    "",
    `Rounds: from ${shortest} to ${longest}, median ${median}, mean ${oneDecimal(mean)}`,
    ...chart(spread, games),
    "",
  ].join("\n");
}
