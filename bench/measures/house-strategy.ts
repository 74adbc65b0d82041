import { SEED_BYTES, seededDice } from "../../src/engine/dice.ts";
import { Match } from "../../src/engine/match.ts";
import type { Choice, Move } from "../../src/engine/rules.ts";
import { advise, MOST_THROWS } from "../../src/games/fivedice/strategy.ts";
import { MOST_SEATS } from "../../src/games/game.ts";
import { gameNamed } from "../../src/games/list.ts";
import { STAND, THROW } from "../../src/games/throw-or-stand.ts";
import { readSetup } from "../../src/setup/parse.ts";
import { isRefusal } from "../../src/text/refusal.ts";
import { at, sum } from "../../src/util/lists.ts";
import { exactDuel } from "../harness/exact-race.ts";
import { formatNumber, times } from "../harness/numbers.ts";
import { isGoodEnough } from "../harness/player-strategy.ts";
import type { Row } from "../measure.ts";

const GAMES = 100_000;
const Z_95 = 1.96;
const MAX_DECISION_MS = 5;

/** Chooses a move. It is not asked about a turn's first throw, which is forced. */
type Policy = (choice: Choice, throwsMade: number) => Move;

const alwaysStand: Policy = () => STAND;
const until61: Policy = ({ dice }) => (isGoodEnough(dice) ? STAND : THROW);
const forPoints: Policy = ({ dice }, throwsMade) => advise(dice, MOST_THROWS - throwsMade).move;

/** Returns a function that plays the game with seed `index` and returns the winning seats. */
function gameRunner(
  name: string,
  stakes: string,
  seats: number,
): (index: number, policy: Policy) => readonly number[] {
  const game = gameNamed(name);
  const order = readSetup(game, { text: `${stakes} live` }, { seats });
  if (order === "help" || isRefusal(order)) throw new Error(`/${name} ${stakes} live is not a game`);
  return (index: number, policy: Policy): readonly number[] => {
    const dice = seededDice(index.toString(16).padStart(2 * SEED_BYTES, "0"));
    const match = new Match(variantOf(order.setup).rules, order.setup.stakes, seats, dice);
    let throwsMade = 0;
    while (match.choice) {
      throwsMade = match.choice.dice.length === 0 ? 0 : throwsMade + 1;
      const move = throwsMade === 0 ? THROW : policy(match.choice, throwsMade);
      if (!match.advance(move)) throw new Error(`The move ${move} is illegal`);
    }
    return match.state.winners;
  };
}

function winRateRow(name: string, stakes: string, opponentName: string, opponent: Policy): Row {
  const play = gameRunner(name, stakes, 2);
  const shares = times(GAMES, (index) => {
    const house = index % 2;
    const winners = play(index, (choice, throwsMade) =>
      choice.seat === house ? choice.best() : opponent(choice, throwsMade),
    );
    return winners.includes(house) ? 1 / winners.length : 0;
  });
  const mean = sum(shares) / GAMES;
  const margin = Z_95 * Math.sqrt(sum(shares.map((share) => (share - mean) ** 2)) / (GAMES - 1) / GAMES);
  return {
    measure: `House against "${opponentName}", \`/${name} ${stakes}\``,
    target: "95% interval above 50%",
    result: `wins ${formatNumber(100 * mean, 1)}% (${formatNumber(100 * (mean - margin), 1)} to ${formatNumber(100 * (mean + margin), 1)})`,
    met: mean - margin > 0.5,
  };
}

function exactRow(target: number, wanted: string): Row {
  const wins = `${(100 * exactDuel(target)).toFixed(3)}%`;
  return {
    measure: `The same duel, exactly, \`/fivedice ${target}\``,
    target: wanted,
    result: `wins ${wins}`,
    met: wins === wanted,
  };
}

function decisionRow(name: string, stakes: string, games: number): Row {
  const play = gameRunner(name, stakes, MOST_SEATS);
  for (let index = 0; index < games; index++) play(index, (choice) => choice.best());
  const spent: number[] = [];
  const timed: Policy = (choice) => {
    const began = performance.now();
    const move = choice.best();
    spent.push(performance.now() - began);
    return move;
  };
  for (let index = 0; index < games; index++) play(games + index, timed);
  spent.sort((a, b) => a - b);
  const high = at(spent, Math.floor(spent.length * 0.999));
  return {
    measure: `House's decision, \`/${name} ${stakes}\`, ten seats`,
    target: `< ${MAX_DECISION_MS} ms, 99.9th percentile`,
    result: `${formatNumber(high, 3)} ms; worst ${formatNumber(at(spent, -1), 2)} of ${formatNumber(spent.length)}`,
    met: high < MAX_DECISION_MS,
  };
}

export async function strategy(): Promise<Row[]> {
  return [
    winRateRow("mexico", "15 5", "always stand", alwaysStand),
    winRateRow("mexico", "15 5", "until 61", until61),
    winRateRow("fivedice", "20", "always stand", alwaysStand),
    winRateRow("fivedice", "50", "play for points", forPoints),
    exactRow(50, "51.777%"),
    exactRow(200, "50.800%"),
    decisionRow("mexico", "10 5", 100),
    decisionRow("fivedice", "200", 100),
    decisionRow("fivedice", "1000", 10),
  ];
}
